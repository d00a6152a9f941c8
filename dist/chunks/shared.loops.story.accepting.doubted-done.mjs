import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runEnding
} from "./shared.plan.standing.wording.mjs";
import {
  recordedStory
} from "./shared.loops.story.judging.neighbours.mjs";
import {
  isAboutStory,
  markValue
} from "./shared.engine.records.evidence.mjs";
import {
  commandTarget,
  placeOfStory,
  wordForTerminal
} from "./shared.base.at-most.mjs";
import {
  EpicycleError
} from "./shared.base.errors.mjs";

// src/loops/story/accepting/doubted-done.ts
function overstepWith(ledger, matches) {
  return ledger.unsettled().flatMap(({ oversteps }) => oversteps).find(({ marks }) => marks.some(matches));
}
function convergeCommand({ epic, story }) {
  return wordForTerminal({ kind: "converge", story: commandTarget(epic, story) });
}
function doubtAbout(ledger, loaded) {
  const name = recordedStory(loaded);
  const newest = ledger.newest(name);
  if (newest?.doubtsDone) return runEnding(newest);
  const entry = markValue(loaded.story.fingerprint);
  const overstep = overstepWith(ledger, (mark) => isAboutStory(mark, name) && mark.value === entry);
  return overstep && `run ${overstep.runId} set it so, which was an overstep`;
}
function doubtedDoneRefusal(ledger, loaded) {
  const doubt = doubtAbout(ledger, loaded);
  if (doubt === void 0) return void 0;
  return new EpicycleError({
    code: "ALREADY_DONE",
    exitCode: 1,
    message: `step ${loaded.story.step} already says DONE, but ${doubt}`,
    fix: `Run \`${convergeCommand(loaded)}\` to have that DONE judged, or make it your own with --force.`,
    ...placeOfStory(loaded.epic, loaded.story)
  });
}

export {
  doubtAbout,
  doubtedDoneRefusal
};

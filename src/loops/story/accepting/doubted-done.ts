// An agent can write DONE into a tracker. Where a run stopped on that, `done` says so.
import { EpicycleError } from '../../../base/errors.js';
import { markValue } from '../../../engine/records/evidence.js';
import { isAboutStory, type Ledger } from '../../../engine/records/ledger.js';
import type { Mark, Overstep } from '../../../engine/records/record.js';
import { placeOfStory } from '../../../plan/epic.js';
import type { LoadedStory } from '../../../plan/gate/decide.js';
import { commandTarget, wordForTerminal } from '../../../plan/gate/next-action.js';
import { runEnding } from '../../../plan/standing/wording.js';
import { recordedStory } from '../judging/story-facts.js';

function overstepWith(ledger: Ledger, matches: (mark: Mark) => boolean): Overstep | undefined {
  return ledger
    .unsettled()
    .flatMap(({ oversteps }) => oversteps)
    .find(({ marks }) => marks.some(matches));
}

function convergeCommand({ epic, story }: LoadedStory): string {
  return wordForTerminal({ kind: 'converge', story: commandTarget(epic, story) });
}

/** Why a story's DONE is not believed. Undefined when no run casts doubt on it. */
export function doubtAbout(ledger: Ledger, loaded: Omit<LoadedStory, 'file'>): string | undefined {
  const name = recordedStory(loaded);
  const newest = ledger.newest(name);
  if (newest?.doubtsDone) return runEnding(newest);

  const entry = markValue(loaded.story.fingerprint);
  const overstep = overstepWith(ledger, (mark) => isAboutStory(mark, name) && mark.value === entry);
  return overstep && `run ${overstep.runId} set it so, which was an overstep`;
}

/** The refusal of a story that says DONE against what a run saw, if it does. */
export function doubtedDoneRefusal(ledger: Ledger, loaded: LoadedStory): EpicycleError | undefined {
  const doubt = doubtAbout(ledger, loaded);
  if (doubt === undefined) return undefined;

  return new EpicycleError({
    code: 'ALREADY_DONE',
    exitCode: 1,
    message: `step ${loaded.story.step} already says DONE, but ${doubt}`,
    fix: `Run \`${convergeCommand(loaded)}\` to have that DONE judged, or make it your own with --force.`,
    ...placeOfStory(loaded.epic, loaded.story),
  });
}

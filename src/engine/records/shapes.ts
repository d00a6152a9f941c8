// What each stored document must have before it is used. One that was edited by hand then gets a named error.
import {
  having,
  isBoolean,
  isNumber,
  isObject,
  isText,
  listOf,
  mapOf,
  orAbsent,
  orNull,
  type Shape,
  texts,
} from '../../base/shape.js';

const snapshot = mapOf(having({ tree: isText, head: orNull(isText) }));
const marks = listOf(having({ kind: isText, target: isText, value: isText }));
const oversteps = listOf(having({ runId: isText, who: isText, what: isText, paths: texts, marks }));
const open = orNull(having({ actor: isText, who: isText, since: isNumber, checkpoint: snapshot }));
const passes = listOf(
  having({
    number: isNumber,
    cycle: isNumber,
    pass: isText,
    checkpoint: snapshot,
    changed: orNull(texts),
    lost: texts,
  }),
);

const ofStory = { id: isText, epic: isText, step: isText, slug: isText, oversteps };
const essentials = {
  ...ofStory,
  startedAt: isText,
  reason: isText,
  approved: isBoolean,
  doubtsDone: isBoolean,
  decisions: orNull(texts),
  files: listOf(having({ path: isText })),
};

const cost = orNull(isNumber);

const work = having({
  summary: orNull(isText),
  files: listOf(having({ path: isText, added: orNull(isNumber), removed: orNull(isNumber) })),
  acceptance: listOf(having({ id: orNull(isText), text: isText, proof: orNull(isText) })),
  suggestions: texts,
});

/** What `epicycle runs` prints of a report. */
const report = having({
  result: isText,
  step: isText,
  spec: isText,
  cyclesUsed: isNumber,
  maxCycles: isNumber,
  finalStatus: orNull(isText),
  durationMs: isNumber,
  costUsd: cost,
  trace: listOf(having({ cycle: isNumber, passes: texts, outcome: isText, durationMs: isNumber, costUsd: cost })),
  board: having({ entries: isNumber, added: isNumber, hotspots: texts, reused: texts, refreshed: texts }),
  commit: having({ summary: isText, commands: listOf(having({ command: isText, warnings: texts })) }),
  notes: texts,
  followUps: texts,
  nextAction: isText,
  work,
  stories: orAbsent(listOf(having({ step: isText, title: isText, plan: isText, depends: texts }))),
});

const heldStory = { step: isText, slug: isText };

export const SHAPES = {
  essentials: having(essentials),
  run: having({ ...essentials, root: isText, passes, open, foreign: texts, carried: isObject, report }),
  unsettled: having({ ...ofStory, root: isText, open }),
  restore: having({ id: isText, startedAt: isText, root: isText, checkpoint: snapshot }),
  hold: having({
    runId: isText,
    isWhole: isBoolean,
    stories: listOf(having(heldStory)),
    texts: orAbsent(listOf(having({ ...heldStory, text: isText, runId: isText }))),
  }),
} satisfies Record<string, Shape>;

import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isMapping
} from "./shared.base.is-mapping.mjs";

// src/base/shape.ts
var isText = (value) => typeof value === "string";
var isNumber = (value) => typeof value === "number";
var isBoolean = (value) => typeof value === "boolean";
function listOf(shape) {
  return (value) => Array.isArray(value) && value.every(shape);
}
function mapOf(shape) {
  return (value) => isMapping(value) && Object.values(value).every(shape);
}
function orNull(shape) {
  return (value) => value === null || shape(value);
}
function orAbsent(shape) {
  return (value) => value === void 0 || shape(value);
}
function having(keys) {
  const shapes = Object.entries(keys);
  return (value) => typeof value === "object" && value !== null && shapes.every(([key, shape]) => shape(value[key]));
}
var isObject = having({});
var texts = listOf(isText);

// src/engine/records/shapes.ts
var snapshot = mapOf(having({ tree: isText, head: orNull(isText) }));
var marks = listOf(having({ kind: isText, target: isText, value: isText }));
var oversteps = listOf(having({ runId: isText, who: isText, what: isText, paths: texts, marks }));
var open = orNull(having({ actor: isText, who: isText, since: isNumber, checkpoint: snapshot }));
var passes = listOf(
  having({
    number: isNumber,
    cycle: isNumber,
    pass: isText,
    checkpoint: snapshot,
    changed: orNull(texts),
    lost: texts
  })
);
var ofStory = { id: isText, epic: isText, step: isText, slug: isText, oversteps };
var essentials = {
  ...ofStory,
  startedAt: isText,
  reason: isText,
  approved: isBoolean,
  doubtsDone: isBoolean,
  decisions: orNull(texts),
  files: listOf(having({ path: isText }))
};
var cost = orNull(isNumber);
var work = having({
  summary: orNull(isText),
  files: listOf(having({ path: isText, added: orNull(isNumber), removed: orNull(isNumber) })),
  acceptance: listOf(having({ id: orNull(isText), text: isText, proof: orNull(isText) })),
  suggestions: texts
});
var report = having({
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
  stories: orAbsent(listOf(having({ step: isText, title: isText, plan: isText, depends: texts })))
});
var heldStory = { step: isText, slug: isText };
var SHAPES = {
  essentials: having(essentials),
  run: having({ ...essentials, root: isText, passes, open, foreign: texts, carried: isObject, report }),
  unsettled: having({ ...ofStory, root: isText, open }),
  restore: having({ id: isText, startedAt: isText, root: isText, checkpoint: snapshot }),
  hold: having({
    runId: isText,
    isWhole: isBoolean,
    stories: listOf(having(heldStory)),
    texts: orAbsent(listOf(having({ ...heldStory, text: isText, runId: isText })))
  })
};

export {
  isText,
  isNumber,
  isBoolean,
  listOf,
  orAbsent,
  having,
  isObject,
  texts,
  SHAPES
};

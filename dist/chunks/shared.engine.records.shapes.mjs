import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/engine/records/shapes.ts
var isText = (value) => typeof value === "string";
var isNumber = (value) => typeof value === "number";
var isBoolean = (value) => typeof value === "boolean";
function listOf(shape) {
  return (value) => Array.isArray(value) && value.every(shape);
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
var marks = listOf(having({ kind: isText, target: isText, value: isText }));
var oversteps = listOf(having({ runId: isText, who: isText, what: isText, paths: texts, marks }));
var open = orNull(having({ actor: isText, who: isText, since: isNumber, checkpoint: isObject }));
var passes = listOf(having({ number: isNumber, pass: isText, changed: orNull(texts), lost: texts }));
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
var heldStory = { step: isText, slug: isText };
var SHAPES = {
  essentials: having(essentials),
  run: having({ ...essentials, root: isText, passes, open, foreign: texts, carried: isObject, report: isObject }),
  unsettled: having({ ...ofStory, root: isText, open }),
  restore: having({ id: isText, startedAt: isText, root: isText, checkpoint: isObject }),
  hold: having({
    runId: isText,
    isWhole: isBoolean,
    stories: listOf(having(heldStory)),
    texts: orAbsent(listOf(having({ ...heldStory, text: isText, runId: isText })))
  })
};

export {
  SHAPES
};

// What each stored document must have before it is used. One that was edited by hand then gets a named error.

/** Whether a value is of the expected form. A key that was added to the format later is not asked for. */
export type Shape = (value: unknown) => boolean;

const isText: Shape = (value) => typeof value === 'string';
const isNumber: Shape = (value) => typeof value === 'number';
const isBoolean: Shape = (value) => typeof value === 'boolean';

function listOf(shape: Shape): Shape {
  return (value) => Array.isArray(value) && value.every(shape);
}

function orNull(shape: Shape): Shape {
  return (value) => value === null || shape(value);
}

function orAbsent(shape: Shape): Shape {
  return (value) => value === undefined || shape(value);
}

function having(keys: Record<string, Shape>): Shape {
  const shapes = Object.entries(keys);
  return (value) =>
    typeof value === 'object' &&
    value !== null &&
    shapes.every(([key, shape]) => shape((value as Record<string, unknown>)[key]));
}

const isObject = having({});
const texts = listOf(isText);

const marks = listOf(having({ kind: isText, target: isText, value: isText }));
const oversteps = listOf(having({ runId: isText, who: isText, what: isText, paths: texts, marks }));
const open = orNull(having({ actor: isText, who: isText, since: isNumber, checkpoint: isObject }));
const passes = listOf(having({ number: isNumber, pass: isText, changed: orNull(texts), lost: texts }));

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

const heldStory = { step: isText, slug: isText };

export const SHAPES = {
  essentials: having(essentials),
  run: having({ ...essentials, root: isText, passes, open, foreign: texts, carried: isObject, report: isObject }),
  unsettled: having({ ...ofStory, root: isText, open }),
  restore: having({ id: isText, startedAt: isText, root: isText, checkpoint: isObject }),
  hold: having({
    runId: isText,
    isWhole: isBoolean,
    stories: listOf(having(heldStory)),
    texts: orAbsent(listOf(having({ ...heldStory, text: isText, runId: isText }))),
  }),
} satisfies Record<string, Shape>;

// What an epic's stored state must have before it is used. One that was edited by hand then gets a named error.
import {
  having,
  isBoolean,
  isNumber,
  isObject,
  isText,
  listOf,
  orAbsent,
  type Shape,
  texts,
} from '../../base/shape.js';

const ticket = { number: isNumber, request: isNumber, issuedAt: isText, commit: isText };
const setback = { reason: isText, detail: isText };

const progress = having({
  slug: isText,
  selector: isText,
  stage: isText,
  contract: isText,
  used: having({ cycles: isNumber, ms: isNumber, cost: isNumber, tokens: isNumber }),
  given: isObject,
  ticket: orAbsent(having({ ...ticket, budgets: isObject })),
  conflicts: orAbsent(texts),
  setback: orAbsent(having({ ...setback, notice: isText })),
});

export const hasStateShape: Shape = having({
  thread: isNumber,
  board: isNumber,
  request: isNumber,
  requestedAt: isText,
  handled: listOf(isNumber),
  chosen: texts,
  target: isText,
  sources: listOf(having({ branch: isText })),
  taken: listOf(having({ branch: isText, commit: isText })),
  doneElsewhere: listOf(having({ epic: isText, story: isText })),
  inPulls: orAbsent(listOf(having({ slug: isText, pull: isNumber }))),
  tickets: isNumber,
  ticketsAtRequest: isNumber,
  spent: orAbsent(isNumber),
  stories: listOf(progress),
  check: orAbsent(having({ ...ticket, subject: having({ kind: isText }), onto: isText })),
  halt: orAbsent(having(setback)),
  isOver: isBoolean,
});

import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  valueKey
} from "./shared.markdown.fields.mjs";
import {
  remembered
} from "./shared.base.remembered.mjs";

// src/plan/statuses.ts
var STATUS_EMOJI = {
  TODO: "\u26AA",
  "IN PROGRESS": "\u{1F504}",
  "IN REVIEW": "\u{1F7E3}",
  "IN PR": "\u{1F535}",
  DONE: "\u2705",
  BLOCKED: "\u26D4"
};
var PLAN_EMOJI = {
  "PLAN DRAFT": "\u{1F7E1}",
  "PLAN IN REVIEW": "\u{1F7E3}",
  "PLAN CHANGES REQUESTED": "\u{1F7E0}",
  "PLAN APPROVED": "\u{1F7E2}",
  "PLAN BLOCKED": "\u26D4"
};
var STATUSES = Object.keys(STATUS_EMOJI);
var PLANS = Object.keys(PLAN_EMOJI);
function statusLabel(status) {
  return `${STATUS_EMOJI[status]} ${status}`;
}
function planLabel(plan) {
  return `${PLAN_EMOJI[plan]} ${plan}`;
}
function valueAtStart(text, values) {
  const words = `${valueKey(text)} `;
  return values.find((value) => words.startsWith(`${value.toLowerCase().replaceAll("_", " ")} `));
}
function isTransition(text, values) {
  const [before = "", after] = text.split(/→|[-=]>/, 2);
  if (after === void 0 || before.includes("(")) return false;
  return valueKey(before) !== "" && valueAtStart(after, values) !== void 0;
}
function leadingValue(text, values) {
  return isTransition(text, values) ? void 0 : valueAtStart(text, values);
}
var readStatus = remembered((text) => leadingValue(text, STATUSES));
var readPlan = remembered((text) => leadingValue(text, PLANS));
function awaitsAcceptance(status) {
  return status === "IN REVIEW" || status === "IN PR";
}

export {
  STATUSES,
  PLANS,
  statusLabel,
  planLabel,
  leadingValue,
  readStatus,
  readPlan,
  awaitsAcceptance
};

import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  inputError
} from "./shared.base.errors.mjs";

// src/layouts/size-limits.ts
var LIMITS = {
  boxes: 5e4,
  /** Each story's contract holds the whole task list. */
  "stories in one task list": 1e3,
  "lines of statuses": 2e4,
  "characters of YAML": 64 * 1024,
  "lines of text": 5e5
};
function planTooLarge(what, file, line) {
  const message = `the file has over ${LIMITS[what]} ${what}`;
  return inputError({ code: "PLAN_TOO_LARGE", message, fix: "Split the plan into several smaller ones.", file, line });
}
function refuseOver(what, amount, file, line) {
  if (amount > LIMITS[what]) throw planTooLarge(what, file, line);
}

export {
  refuseOver
};

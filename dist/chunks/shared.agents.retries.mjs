import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isPassing
} from "./shared.agents.agent.mjs";

// src/agents/retries.ts
var BACKOFF_FACTOR = 4;
var LONGEST_BACKOFF_MS = 5 * 6e4;
var LIMIT_MARGIN_MS = 1e3;
var LATE_LIMIT_WAITS_MS = [2e3, 1e4, 5e4, 12e4];
function backoff({ retries, retryDelayMs }, earlier) {
  const used = earlier.filter(({ cause }) => cause === "failure").length;
  if (used >= retries) return void 0;
  const longest = Math.max(LONGEST_BACKOFF_MS, retryDelayMs);
  return { cause: "failure", ms: Math.min(retryDelayMs * BACKOFF_FACTOR ** used, longest) };
}
function limitWait(msToReset, earlier) {
  if (msToReset > 0) return { cause: "limit", ms: msToReset + LIMIT_MARGIN_MS };
  const sinceReset = earlier.slice(earlier.findLastIndex(({ cause }) => cause === "limit") + 1);
  const ms = LATE_LIMIT_WAITS_MS[sinceReset.filter(({ cause }) => cause === "late-limit").length];
  return ms === void 0 ? void 0 : { cause: "late-limit", ms };
}
function waitAfter({ kind, resetsAt }, patience, earlier, date) {
  if (isPassing(kind)) return backoff(patience, earlier);
  const canWait = kind === "usage-limit" && patience.waitForLimit && resetsAt !== void 0;
  return canWait ? limitWait(resetsAt - date, earlier) : void 0;
}

export {
  waitAfter
};

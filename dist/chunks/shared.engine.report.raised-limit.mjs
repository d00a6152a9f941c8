import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  DEFAULT_IDLE_TIMEOUT_MS
} from "./shared.agents.turn-watch.mjs";
import {
  mapStrings
} from "./shared.base.map-strings.mjs";
import {
  formatDuration
} from "./shared.base.duration.mjs";
import {
  redactSecrets
} from "./shared.base.secrets.mjs";
import {
  remembered
} from "./shared.base.at-most.mjs";

// src/engine/report/report.ts
var NO_WORK = {
  summary: null,
  files: [],
  checksChanged: [],
  lost: [],
  acceptance: [],
  findings: [],
  suggestions: []
};
function exitCodeOf({ result }) {
  return result === "APPROVED" || result === "DONE" ? 0 : 1;
}
var redactSentence = remembered(redactSecrets, 500);
function redactReport(report) {
  return mapStrings(report, redactSentence);
}

// src/engine/report/raised-limit.ts
function twiceAsLong(ms) {
  return formatDuration(Math.max(2 * ms, 1e3));
}
function raisedLimit({ reason, failure }, { passTimeoutMs, timeoutMs, idleTimeoutMs = DEFAULT_IDLE_TIMEOUT_MS, maxCost, maxTokens }, finishedWork) {
  if (reason === "PASS_TIMEOUT") return { "pass-timeout": twiceAsLong(passTimeoutMs) };
  if (reason === "RUN_TIMEOUT") return { timeout: twiceAsLong(timeoutMs) };
  if (failure === "silence") return { "idle-timeout": twiceAsLong(idleTimeoutMs) };
  if (finishedWork) return void 0;
  if (reason === "COST_BUDGET" && maxCost) return { "max-cost": 2 * maxCost };
  if (reason === "TOKEN_BUDGET" && maxTokens) return { "max-tokens": 2 * maxTokens };
  return void 0;
}

// src/engine/report/remedies.ts
function raisePassTimeout(_, { limit, again }) {
  if (limit === "doubled") return `If nothing hangs, give each pass twice as long by running ${again}`;
  return `Raise \`converge.pass-timeout\` if a pass needs longer, and continue with ${again}`;
}
function renewTime(_, { limit, again }) {
  if (limit === "doubled") return `Continue, with twice the time, by running ${again}`;
  return `Raise \`converge.timeout\` if one pass needs longer than that. A new time budget starts with ${again}`;
}
function spendMore({ limit, again }) {
  const raise = limit === "in-config" ? " If one pass needs more than the budget, raise it under `converge` in the config." : "";
  const budget = limit === "doubled" ? "A budget twice as large" : "A new budget";
  return `Decide whether to spend more.${raise} ${budget} starts with ${again}`;
}
var REMEDIES = {
  answer: (_, { answer }) => answer,
  "fix-then-continue": ({ fix }, { again }) => `${fix ?? ""} Then run ${again}`,
  "undo-overstep": ({ undo = [] }, surface) => `Inspect the changes named in the notes. Either undo them ${surface.undo(undo)} and then run ${surface.again}, or keep them by running ${surface.acceptChanges}`,
  "wait-for-limit": ({ resetsAt }, { again }) => `Wait until the agent's usage limit resets${resetsAt ? ` at ${resetsAt}` : ""}, then run ${again}`,
  "raise-pass-timeout": raisePassTimeout,
  "renew-time": renewTime,
  "renew-money": (_, surface) => spendMore(surface),
  "raise-board-limit": (_, { again }) => `Raise \`converge.board-limit\`, or start with an empty board by running ${again}`,
  continue: (_, { again }) => `Continue with ${again}`,
  "continue-if-ended": (_, { again }) => `If the run is no longer going, continue with ${again}`
};
var REMEDY_FOR_REASON = {
  OVERSTEP: "undo-overstep",
  TRACKER_UNREADABLE: "fix-then-continue",
  AGENT_FAILED: "fix-then-continue",
  USAGE_LIMIT: "wait-for-limit",
  PASS_TIMEOUT: "raise-pass-timeout",
  RUN_TIMEOUT: "renew-time",
  COST_BUDGET: "renew-money",
  TOKEN_BUDGET: "renew-money",
  OPERATOR_ABSENT: "answer",
  OPERATOR_DECLINED: "answer",
  BOARD_FULL: "raise-board-limit",
  INTERRUPTED: "continue",
  COORDINATOR_FAILED: "fix-then-continue",
  UNFINISHED: "continue-if-ended"
};

export {
  spendMore,
  REMEDIES,
  REMEDY_FOR_REASON,
  twiceAsLong,
  raisedLimit,
  NO_WORK,
  exitCodeOf,
  redactReport
};

import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  mapStrings
} from "./shared.base.map-strings.mjs";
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

// src/engine/report/remedies.ts
var REMEDIES = {
  answer: (_, { answer }) => answer,
  "fix-then-continue": ({ fix }, { again }) => `${fix ?? ""} Then run ${again}`,
  "undo-overstep": ({ undo = [] }, surface) => `Inspect the changes named in the notes. Either undo them ${surface.undo(undo)} and then run ${surface.again}, or keep them by running ${surface.acceptChanges}`,
  "wait-for-limit": ({ resetsAt }, { again }) => `Wait until the agent's usage limit resets${resetsAt ? ` at ${resetsAt}` : ""}, then run ${again}`,
  "raise-pass-timeout": (_, { passTimeout, again }) => `Raise ${passTimeout} if a pass needs longer, and continue with ${again}`,
  "renew-time": (_, { again }) => `Continue, with a new time budget, by running ${again}`,
  "renew-money": (_, { again }) => `Decide whether to spend more. A new budget starts with ${again}`,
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
  REMEDIES,
  REMEDY_FOR_REASON,
  NO_WORK,
  exitCodeOf,
  redactReport
};

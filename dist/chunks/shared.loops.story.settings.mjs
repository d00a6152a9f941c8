import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  parseDuration
} from "./shared.base.duration.mjs";
import {
  MOST_CYCLES
} from "./shared.base.limits.mjs";
import {
  usageError
} from "./shared.base.errors.mjs";

// src/loops/story/settings.ts
var LONGEST_MS = 2 ** 31 - 1;
function agentName(flag, value) {
  if (value === void 0 || value === "claude" || value === "codex") return value;
  throw usageError(`--${flag} ${value} is not a known agent`, "Use claude or codex, or --agent-command for any other.");
}
function duration(flag, value) {
  const ms = parseDuration(value);
  if (ms !== void 0) return Math.min(ms, LONGEST_MS);
  throw usageError(`--${flag} ${value} is not a duration`, "Give a number with its unit, such as 90s, 30m or 1h30m.");
}
function readCycles(value) {
  if (/^\d+$/.test(String(value)) && Number(value) >= 1 && Number(value) <= MOST_CYCLES) return Number(value);
  throw usageError(`MAX_CYCLES=${value} is not allowed`, `Give a whole number from 1 to ${MOST_CYCLES}.`);
}
function cost(value) {
  if (value === void 0) return void 0;
  const isAmount = typeof value === "number" || /^(\d{1,9}(\.\d{1,9})?|\.\d{1,9})$/.test(value);
  if (isAmount && Number(value) > 0) return Number(value);
  throw usageError(`--max-cost ${value} is not an amount`, "Give US dollars above zero, such as 5 or 0.50.");
}
function verifyCommand(value) {
  if (value?.trim() !== "") return value;
  throw usageError("--verify is blank", "Give the command that runs the project's tests, or leave it out.");
}
function worktree(value) {
  if (/^[^=/\\"\p{Cc}]+=[^"\p{Cc}]+$/u.test(value)) return value;
  const fix = 'Write WORKTREE="<basename>=<path>", such as WORKTREE="shop=../shop-coupons".';
  throw usageError(`WORKTREE=${JSON.stringify(value)} is not a repository's name and a path`, fix);
}
function implementerChoice(given, config) {
  if (given.agent && given["agent-command"]) {
    throw usageError("--agent and --agent-command both name the agent", "Leave one of them out.");
  }
  const command = given.agent ? void 0 : given["agent-command"] ?? config["agent-command"];
  const name = command ? void 0 : agentName("agent", given.agent ?? config.agent);
  const isOtherAgent = config.agent !== void 0 && config.agent !== name;
  return { name, command, model: given.model ?? (isOtherAgent ? void 0 : config.model) };
}
function reviewerChoice(given, config, implementer) {
  const name = agentName("reviewer", given.reviewer ?? config.reviewer) ?? implementer.name;
  const configuredName = config.reviewer ?? config.agent;
  const isOtherAgent = configuredName !== void 0 && configuredName !== name;
  const model = given["reviewer-model"] ?? (isOtherAgent ? void 0 : config["reviewer-model"]);
  if (name === implementer.name) return { ...implementer, model: model ?? implementer.model };
  return { name, command: void 0, model };
}
function resolveSettings(inputs, config) {
  const present = Object.entries(inputs).filter(([, value]) => value !== void 0 && value !== "");
  const given = Object.fromEntries(present);
  const implementer = implementerChoice(given, config);
  return {
    implementer,
    reviewer: reviewerChoice(given, config, implementer),
    verify: verifyCommand(given.verify ?? config.verify),
    maxCycles: readCycles(given["max-cycles"] ?? config["max-cycles"]),
    passTimeoutMs: duration("pass-timeout", given["pass-timeout"] ?? config["pass-timeout"]),
    timeoutMs: duration("timeout", given.timeout ?? config.timeout),
    maxCost: cost(given["max-cost"] ?? config["max-cost"]),
    note: (given.note ?? config.note)?.trim() || void 0,
    answer: (given.answer ?? config.answer)?.trim() || void 0,
    requireReview: given["require-review"] ?? config["require-review"],
    acceptChanges: given["accept-changes"] ?? false,
    dryRun: given["dry-run"] ?? config["dry-run"],
    boardLimit: config["board-limit"],
    worktrees: (given.worktrees ?? []).map(worktree),
    given
  };
}

export {
  readCycles,
  resolveSettings
};

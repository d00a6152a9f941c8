import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  usageError
} from "./chunk-3JZSNOSP.mjs";

// src/base/duration.ts
var UNIT_MS = { h: 36e5, m: 6e4, s: 1e3, ms: 1 };
function parseDuration(text) {
  if (!/^(\d{1,6}(\.\d{1,3})?(ms|s|m|h)){1,4}$/.test(text)) return void 0;
  let total = 0;
  for (const [, amount, unit] of text.matchAll(/([\d.]+)(ms|s|m|h)/g))
    total += Number(amount) * (UNIT_MS[unit ?? ""] ?? 0);
  return Math.round(total) || void 0;
}
function formatDuration(ms) {
  if (ms < 9950) return `${Number((ms / 1e3).toFixed(1))}s`;
  const seconds = Math.round(ms / 1e3);
  const parts = { h: Math.floor(seconds / 3600), m: Math.floor(seconds / 60) % 60, s: seconds % 60 };
  return Object.entries(parts).map(([unit, amount]) => amount > 0 ? `${amount}${unit}` : "").join("");
}

// src/converge/settings.ts
var MOST_CYCLES = 50;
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
  const amount = typeof value === "number" || /^(\d{1,9}(\.\d{1,9})?|\.\d{1,9})$/.test(value) ? Number(value) : 0;
  if (amount > 0) return amount;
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
function agentChoices(given, config) {
  if (given.agent && given["agent-command"]) {
    throw usageError("--agent and --agent-command both name the agent", "Leave one of them out.");
  }
  const command = given.agent ? void 0 : given["agent-command"] ?? config["agent-command"];
  const name = command ? void 0 : agentName("agent", given.agent ?? config.agent);
  const model = given.model ?? (config.agent && config.agent !== name ? void 0 : config.model);
  const reviewer = agentName("reviewer", given.reviewer ?? config.reviewer);
  const configuredFor = config.reviewer ?? config.agent;
  const reviewerModel = given["reviewer-model"] ?? (configuredFor && configuredFor !== (reviewer ?? name) ? void 0 : config["reviewer-model"]);
  return {
    implementer: { name, command, model },
    reviewer: reviewer && reviewer !== name ? { name: reviewer, command: void 0, model: reviewerModel } : { name, command, model: reviewerModel ?? model }
  };
}
function resolveSettings(inputs, config) {
  const present = Object.entries(inputs).filter(([, value]) => value !== void 0 && value !== "");
  const given = Object.fromEntries(present);
  return {
    ...agentChoices(given, config),
    verify: verifyCommand(given.verify ?? config.verify),
    maxCycles: readCycles(given["max-cycles"] ?? config["max-cycles"]),
    passTimeoutMs: duration("pass-timeout", given["pass-timeout"] ?? config["pass-timeout"]),
    timeoutMs: duration("timeout", given.timeout ?? config.timeout),
    maxCost: cost(given["max-cost"] ?? config["max-cost"]),
    note: (given.note ?? config.note)?.trim() || void 0,
    answer: (given.answer ?? config.answer)?.trim() || void 0,
    requireReview: given["require-review"] ?? config["require-review"],
    dryRun: given["dry-run"] ?? config["dry-run"],
    boardLimit: config["board-limit"],
    worktrees: (given.worktrees ?? []).map(worktree),
    given
  };
}

export {
  parseDuration,
  formatDuration,
  MOST_CYCLES,
  readCycles,
  resolveSettings
};

import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  parseDuration
} from "./shared.base.duration.mjs";
import {
  AGENT_CHOICES,
  AGENT_NAMES
} from "./shared.agents.table.mjs";
import {
  MOST_CYCLES,
  MOST_RETRIES,
  usageError
} from "./shared.base.errors.mjs";

// src/engine/passes/agent-settings.ts
var IMPLEMENTER_KEYS = ["agent-command", "agent-acp", "agent"];
var REVIEWER_KEYS = ["reviewer-command", "reviewer"];
var FIRST_ON_PATH = { name: void 0, command: void 0 };
function whoIs(key, value) {
  if (key === "agent-acp") return { ...FIRST_ON_PATH, acp: value };
  if (key === "agent-command" || key === "reviewer-command") return { name: void 0, command: value };
  if (AGENT_NAMES.includes(value)) return { name: value, command: void 0 };
  const others = key === "agent" ? "--agent-acp or --agent-command" : "--reviewer-command";
  throw usageError(`--${key} ${value} is not a known agent`, `Use ${AGENT_CHOICES}, or ${others} for any other.`);
}
function pick(keys, given, config) {
  const flags = keys.filter((key2) => given[key2] !== void 0);
  if (flags.length > 1) {
    const [first, second] = flags.toSorted();
    throw usageError(`--${first} and --${second} both name the agent`, "Leave one of them out.");
  }
  const source = flags.length > 0 ? given : config;
  const key = keys.find((candidate) => source[candidate] !== void 0);
  return key && whoIs(key, source[key] ?? "");
}
function isOtherWorker(worker, config) {
  if (config.agent !== void 0) return config.agent !== worker.name;
  const namesAcp = config["agent-acp"] !== void 0 && config["agent-command"] === void 0;
  return namesAcp && config["agent-acp"] !== worker.acp;
}
function isOtherReviewer({ name }, config) {
  if (config["reviewer-command"]) return name !== void 0;
  const configured = config.reviewer ?? config.agent;
  return configured !== void 0 && configured !== name;
}
function resolveAgentChoices(given, config) {
  const worker = pick(IMPLEMENTER_KEYS, given, config) ?? FIRST_ON_PATH;
  const implementer = { ...worker, model: given.model ?? (isOtherWorker(worker, config) ? void 0 : config.model) };
  const named = pick(REVIEWER_KEYS, given, config);
  const isSame = !named || named.name !== void 0 && named.name === worker.name;
  const model = given["reviewer-model"] ?? (isOtherReviewer(named ?? worker, config) ? void 0 : config["reviewer-model"]);
  return { implementer, reviewer: isSame ? { ...worker, model: model ?? implementer.model } : { ...named, model } };
}

// src/engine/settings.ts
var LONGEST_MS = 2 ** 31 - 1;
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
  if (value === void 0 || value === "none") return void 0;
  const isAmount = typeof value === "number" || /^(\d{1,9}(\.\d{1,9})?|\.\d{1,9})$/.test(value);
  if (isAmount && Number(value) > 0) return Number(value);
  throw usageError(`--max-cost ${value} is not an amount`, "Give US dollars above zero, such as 5 or 0.50, or `none`.");
}
function tokens(value) {
  if (value === void 0 || value === "none") return void 0;
  if (/^[1-9]\d{0,14}$/.test(String(value))) return Number(value);
  throw usageError(
    `--max-tokens ${value} is not a count`,
    "Give a whole number above zero, such as 2000000, or `none`."
  );
}
function retries(value) {
  if (/^\d+$/.test(String(value)) && Number(value) <= MOST_RETRIES) return Number(value);
  throw usageError(`--retries ${value} is not allowed`, `Give a whole number from 0 to ${MOST_RETRIES}.`);
}
function idleTimeout(value) {
  if (value === void 0) return void 0;
  return value === "none" ? 0 : duration("idle-timeout", value);
}
function resolveLoopSettings(inputs, config) {
  const present = Object.entries(inputs).filter(([, value]) => value !== void 0 && value !== "");
  const given = Object.fromEntries(present);
  return {
    ...resolveAgentChoices(given, config),
    maxCycles: readCycles(given["max-cycles"] ?? config["max-cycles"]),
    passTimeoutMs: duration("pass-timeout", given["pass-timeout"] ?? config["pass-timeout"]),
    timeoutMs: duration("timeout", given.timeout ?? config.timeout),
    maxCost: cost(given["max-cost"] ?? config["max-cost"]),
    maxTokens: tokens(given["max-tokens"] ?? config["max-tokens"]),
    idleTimeoutMs: idleTimeout(given["idle-timeout"] ?? config["idle-timeout"]),
    retries: retries(given.retries ?? config.retries),
    retryDelayMs: duration("retry-delay", config["retry-delay"]),
    waitForLimit: given["wait-for-limit"] ?? config["wait-for-limit"],
    note: (given.note ?? config.note)?.trim() || void 0,
    answer: (given.answer ?? config.answer)?.trim() || void 0,
    acceptChanges: given["accept-changes"] ?? false,
    dryRun: given["dry-run"] ?? config["dry-run"],
    boardLimit: config["board-limit"],
    given
  };
}

export {
  readCycles,
  resolveLoopSettings
};

import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  redactSecrets
} from "./shared.base.secrets.mjs";

// src/base/one-line.ts
var COLOR_CODE = /\u001B\[[0-9;?]{0,30}[A-Za-z]/g;
var CONTROL_CHARACTER = /[^\P{Cc}\n\r\t]/gu;
var REDACTION_REACH = 16384;
function safeToShow(text) {
  const redacted = redactSecrets(text.replace(COLOR_CODE, ""));
  const printable = redacted.replace(CONTROL_CHARACTER, "");
  return printable === redacted ? redacted : redactSecrets(printable);
}
function shorten(line, limit) {
  if (line.length <= limit) return line;
  return `${line.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, "")}\u2026`;
}
function flatten(text) {
  return safeToShow(text).replace(/\s+/g, " ").trim();
}
function oneLine(text, limit = 300) {
  const readLength = limit + 2 * REDACTION_REACH;
  const start = flatten(text.slice(0, readLength));
  const startIsEnough = text.length <= readLength || start.length > limit + REDACTION_REACH;
  return shorten(startIsEnough ? start : flatten(text), limit);
}

// src/process/environment.ts
import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
var GITHUB_CREDENTIALS = [
  "GITHUB_TOKEN",
  "GH_TOKEN",
  "GH_ENTERPRISE_TOKEN",
  "GITHUB_ENTERPRISE_TOKEN",
  "GITHUB_PAT",
  "GITHUB_PERSONAL_ACCESS_TOKEN"
];
var RUNNER_COMMAND_FILES = ["GITHUB_ENV", "GITHUB_OUTPUT", "GITHUB_PATH", "GITHUB_STATE", "GITHUB_STEP_SUMMARY"];
var PASS_VARIABLES = ["EPICYCLE_PASS", "EPICYCLE_SESSION_ID", "EPICYCLE_ANSWER", "EPICYCLE_MODEL"];
var WITHHELD_NAMES = /* @__PURE__ */ new Set([...GITHUB_CREDENTIALS, ...RUNNER_COMMAND_FILES, ...PASS_VARIABLES]);
var WITHHELD_PREFIXES = ["INPUT_", "ACTIONS_"];
function scrubEnvironment(env) {
  const kept = Object.entries(env).filter((entry) => {
    const name = entry[0].toUpperCase();
    return entry[1] !== void 0 && !WITHHELD_NAMES.has(name) && !WITHHELD_PREFIXES.some((p) => name.startsWith(p));
  });
  return Object.fromEntries(kept);
}
function homeFolder(env) {
  return env.HOME || env.USERPROFILE || homedir();
}
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
function findProgram(name, env) {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  return (env.PATH ?? env.Path ?? "").split(delimiter).filter((folder) => isAbsolute(folder)).map((folder) => join(folder, file)).find(isProgram);
}

export {
  safeToShow,
  shorten,
  oneLine,
  scrubEnvironment,
  homeFolder,
  findProgram
};

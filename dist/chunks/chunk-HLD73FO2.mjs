import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/agents/environment.ts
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
  scrubEnvironment,
  homeFolder,
  findProgram
};

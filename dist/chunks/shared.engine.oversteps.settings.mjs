import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  CONFIG_PATH,
  keyOf,
  loadConfig,
  readText
} from "./shared.base.at-most.mjs";
import {
  EpicycleError
} from "./shared.base.errors.mjs";

// src/engine/oversteps/settings.ts
function instructionPaths({ instructions }) {
  const pathFor = (pass) => instructions[pass] ?? `.claude/skills/epic-story-${pass}/SKILL.md`;
  return { claim: pathFor("claim"), resume: pathFor("resume"), review: pathFor("review") };
}
async function readSettings(files, config) {
  const unreadable = (error) => {
    if (error instanceof EpicycleError) return error.code;
    throw error;
  };
  const settings = /* @__PURE__ */ new Map([[CONFIG_PATH, await loadConfig(files).then(JSON.stringify, unreadable)]]);
  for (const path of Object.values(instructionPaths(config))) {
    settings.set(path, await readText(files, path).then((text) => keyOf(text ?? ""), unreadable));
  }
  return settings;
}
function settingsAtCheckpoint(inCheckpoint, now, changed) {
  return new Map([...now].map(([path, says]) => [path, changed.has(path) ? inCheckpoint.get(path) ?? "" : says]));
}

export {
  instructionPaths,
  readSettings,
  settingsAtCheckpoint
};

import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isCalendarDate
} from "./shared.memory.errors.mjs";
import {
  usageError
} from "./shared.base.errors.mjs";

// src/memory/settings.ts
function runDate(date, { SOURCE_DATE_EPOCH: epoch }) {
  if (date !== void 0) {
    if (isCalendarDate(date)) return date;
    throw usageError(`the date ${JSON.stringify(date)} is not a day of the calendar`, "Write it as YYYY-MM-DD.");
  }
  if (!epoch) return void 0;
  if (/^\d{1,11}$/.test(epoch)) return new Date(Number(epoch) * 1e3).toISOString().slice(0, 10);
  throw usageError(`SOURCE_DATE_EPOCH is ${JSON.stringify(epoch)}`, "Set it to whole seconds since 1970, or unset it.");
}
function memorySettings(config, overrides = {}, env = {}) {
  return {
    ...config.memory,
    epicsDir: overrides.epicsDir ?? config["epics-dir"],
    outDir: overrides.outDir ?? config["out-dir"],
    trackersDir: config["trackers-dir"],
    date: runDate(overrides.date, env)
  };
}
function howToSet(key, configOnly = false) {
  return configOnly ? `set \`${key}\` in the config` : `pass --${key}`;
}

export {
  memorySettings,
  howToSet
};

import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isCalendarDate
} from "./shared.memory.errors.mjs";
import {
  fold
} from "./shared.base.at-most.mjs";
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
    layouts: config.layouts,
    date: runDate(overrides.date, env)
  };
}
function howToSet(key, configOnly = false) {
  return configOnly ? `set \`${key}\` in the config` : `pass --${key}`;
}

// src/memory/extract/facts/slug.ts
function kebab(text, maxWords = Number.POSITIVE_INFINITY) {
  return (fold(text).match(/[a-z0-9]+/g) ?? []).slice(0, maxWords).join("-");
}
var ENUMERATOR = new RegExp("^[*_]{0,2}(?:Alt\\p{L}*|Op(?:tion|\xE7\xE3o)|Decis\\p{L}+|D)[ -]?(?:\\d{1,3}|[A-Z])\\b[\\s*_:.\u2014\u2013-]*", "u");
var FILLER = /(?<![\w-])(?:a|an|the|of|as|to|for|and|in|on|o|os|um|uma|de|do|da|dos|das|e|em|na|para|por|que)(?![\w-])/g;
function shortId(name) {
  const words = fold(name.replace(ENUMERATOR, "").replace(/\]\([^()]*\)/g, "]"));
  return kebab(words.replace(FILLER, " "), 6).slice(0, 60).replace(/-$/, "");
}

export {
  memorySettings,
  howToSet,
  kebab,
  shortId
};

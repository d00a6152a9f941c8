import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readCycles
} from "./shared.engine.settings.mjs";
import {
  usageError
} from "./shared.base.errors.mjs";

// src/loops/story/command-words.ts
var HOW_TO_WRITE = 'After the epic and the story, give only MAX_CYCLES=n and WORKTREE="<basename>=<path>".';
var SETTING = /^(MAX_CYCLES|WORKTREE)=(.*)$/s;
function splitStory(words) {
  const [first, ...others] = words;
  const isStory = first !== void 0 && !SETTING.test(first);
  return isStory ? { story: first, settingWords: others } : { story: void 0, settingWords: [...words] };
}
function parseSettingWords(words) {
  const worktrees = [];
  let maxCycles;
  for (const word of words) {
    const [, name, written = ""] = SETTING.exec(word) ?? [];
    if (!name) throw usageError(`${JSON.stringify(word)} is not a known argument`, HOW_TO_WRITE);
    const value = written.replace(/^"(.*)"$/s, "$1");
    if (name === "WORKTREE") {
      worktrees.push(value);
      continue;
    }
    if (maxCycles !== void 0) throw usageError("MAX_CYCLES is given twice", HOW_TO_WRITE);
    maxCycles = readCycles(value);
  }
  return { "max-cycles": maxCycles, worktrees };
}

export {
  splitStory,
  parseSettingWords
};

import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  StoryForEpicError
} from "./shared.base.at-most.mjs";

// src/cli/named-story.ts
async function namedStory(plans, words) {
  if (words.story !== void 0) return words;
  const outcome = await plans.load(words.epic).catch((error) => error);
  return outcome instanceof StoryForEpicError ? { epic: outcome.epic, story: outcome.story } : words;
}

export {
  namedStory
};

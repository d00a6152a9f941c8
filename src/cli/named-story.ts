import type { Plans } from '../plan/plans.js';
import { StoryForEpicError } from '../plan/unresolved.js';

interface StoryWords {
  epic: string;
  story: string | undefined;
}

/** The story that a command's words name. One word may be a story's id, as in `epicycle gate TASK-7`. */
export async function namedStory(plans: Plans, words: StoryWords): Promise<StoryWords> {
  if (words.story !== undefined) return words;

  // The command reads the plan again, and reports any other fault itself.
  const outcome: unknown = await plans.load(words.epic).catch((error) => error);
  return outcome instanceof StoryForEpicError ? { epic: outcome.epic, story: outcome.story } : words;
}

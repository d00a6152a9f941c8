// A story is known by its two numbers. BMAD makes the rest of a key from the title, and makes it anew when that changes.
import { looseStep } from '../../plan/story-names.js';

export interface StoryNumbers {
  /** `2`, or `1a` or `se1`, which BMAD's own script skips. */
  epic: string;
  /** `2.3`, `2.6a` or `1.8.1`. */
  step: string;
  /** What follows the numbers. */
  words: string;
}

const NUMBERS = /^(?:spec-)?(?:story[-_ ])?([a-z\d]{1,20})[-._](\d{1,9}(?:\.\d{1,9}){0,3}[a-z]?)(?:[-._ ](.*))?$/i;

/** The numbers in a key or a file's name: `2-3-login`, `spec-2-3-login` and `story-2.3` all have the step `2.3`. */
export function numbersOf(name: string): StoryNumbers | undefined {
  const [, written, story, words = ''] = NUMBERS.exec(name) ?? [];
  if (!written || !story || /^epic$/i.test(written)) return undefined;

  const epic = looseStep(written);
  return { epic, step: `${epic}.${looseStep(story)}`, words };
}

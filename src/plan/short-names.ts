// Finds an epic by a part of its name, as people type it.
import { fold, keyOf } from '../base/text.js';
import { looseStep } from './story-names.js';

const wordsOf = (text: string): string => ` ${looseStep(keyOf(text))} `;

/**
 * The names that `part` could stand for. Whole words win over pieces of one, so `cart` means `big-cart` although there
 * is also `cartons`. A number is always whole: `5` finds `epic-0005-coupons`, and never `epic-0015-search`.
 */
export function namesWithPart(names: readonly string[], part: string): string[] {
  if (keyOf(part) === '') return [];

  const byWords = names.filter((name) => wordsOf(name).includes(wordsOf(part)));
  if (byWords.length > 0 || /\d/.test(part)) return byWords;

  return names.filter((name) => fold(name).includes(fold(part)));
}

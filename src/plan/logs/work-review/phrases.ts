// Finds the phrases of languages.ts in a text.
import { remembered } from '../../../base/remembered.js';
import { fold } from '../../../base/text.js';
import { LANGUAGES, type Language } from './languages.js';

type PhraseList = Exclude<keyof Language, 'isUnspaced'>;

const BEYOND_ASCII = /[\u0080-\uFFFF]/;

/** Lower case without accents. Unlike `keyOf`, it keeps Japanese and Korean syllables whole. */
function foldLetters(text: string): string {
  if (!BEYOND_ASCII.test(text)) return text.toLowerCase();
  return fold(text).normalize('NFKC').replaceAll('ı', 'i').replaceAll('ł', 'l').replaceAll('đ', 'd');
}

/** The words of `text`, one space apart, in the form that phrases are matched against. */
export const remarkWordsOf: (text: string) => string = remembered((text) => {
  const spelledOut = foldLetters(text)
    .replace(/\b(?:can['’]?t|can not|won['’]t)\b/g, 'cannot')
    .replace(/n['’]t\b|(?<=\bdo|\bdoes|\bis)nt\b/g, ' not');

  // Unicode's classes are slow to set up, and most text does not need them.
  const gaps = BEYOND_ASCII.test(spelledOut) ? /[^\p{L}\p{N}]+/gu : /[^a-z0-9]+/g;
  return spelledOut.replace(gaps, ' ').trim();
});

/** A full stop ends a sentence only before a space, so that `cart.ts` and `1.5` stay whole. */
export function remarkSentencesOf(text: string): string[] {
  return text.split(/[.!?] |[。！？\n]/);
}

/** The words of each clause of `text`. */
export function clausesOf(text: string): string[] {
  const clauses = text.split(/[.!?] |[,;:()[\]|‒–—―→、。，；：！？（）\n]| [-/−]{1,2} |--|=>|->/);
  return clauses.map(remarkWordsOf).filter(Boolean);
}

function sourceOf(language: Language, list: PhraseList, asciiOnly: boolean): string[] {
  const phrases = language[list];
  const isInLatinScript = /[a-z]/.test(language.labels);
  if (!phrases || (asciiOnly && !isInLatinScript)) return [];

  const choices = foldLetters(phrases)
    .split(/,\s+/)
    .join('|')
    .replaceAll('*', '[^ ]{0,20}')
    .replace(/\((?!\?)/g, '(?:');
  return [language.isUnspaced ? `(?:${choices})` : `(?<![^ ])(?:${choices})(?![^ ])`];
}

const patterns = new Map<string, RegExp>();

/** Building a pattern takes milliseconds, so it waits for its first use, and Latin text skips the other scripts. */
function patternFor(words: string, list: PhraseList): RegExp {
  const asciiOnly = !BEYOND_ASCII.test(words);
  const name = `${list} ${asciiOnly}`;
  const known = patterns.get(name);
  if (known) return known;

  const anyPhrase = LANGUAGES.flatMap((language) => sourceOf(language, list, asciiOnly)).join('|');
  const pattern = new RegExp(list === 'openings' ? `^(?:${anyPhrase})` : anyPhrase, 'g');
  patterns.set(name, pattern);
  return pattern;
}

/** Whether `words`, as `remarkWordsOf` gives them, hold a phrase of one of the lists in any language. */
export function holds(words: string, ...lists: PhraseList[]): boolean {
  return words !== '' && lists.some((list) => words.search(patternFor(words, list)) >= 0);
}

export function withoutPhrases(words: string, list: PhraseList): string {
  // Searching is much cheaper than replacing on a pattern's first use.
  if (!holds(words, list)) return words;
  return words.replace(patternFor(words, list), ' ').replace(/ +/g, ' ').trim();
}

/** Whether some clause of `text` holds a phrase of the list, other than in a reassurance such as `no changes required`. */
export function says(text: string, list: PhraseList): boolean {
  return clausesOf(text).some((clause) => holds(clause, list) && holds(withoutPhrases(clause, 'reassurances'), list));
}

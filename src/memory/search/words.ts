// Turns English and Portuguese text into the stems that search and recall compare.
import { fold } from '../../base/text.js';

const STOP_WORDS = new Set(
  (
    'a about after all also an and any are as at be because been before but by can could did do does each for from had ' +
    'has have how if in into is it its may more must no not of on once one only or our should so than that the their ' +
    'them then there these they this those to under was we were what when where which while who why will with without would you ' +
    'antes ao aos apenas apos as ate cada com como da das de deve devem do dos e ela ele em entre era essa esse esta este ' +
    'foi ha isso ja mais mas mesmo na nao nas nem no nos o onde os ou para pela pelo pode por porque quais qual quando ' +
    'que quem sao se sem ser seu so sobre sua tem ter toda todas todo todos um uma'
  ).split(' '),
);

/** Longest first. One is removed. */
const SUFFIXES = (
  'amentos imentos amento imento amente ations acoes ation mente ings acao ando endo indo amos emos imos ados adas idos idas ' +
  'coes ado ada ido ida cao ing ies ied ar er ir am em ou os as es ed ly a e o s y'
).split(' ');
const MIN_STEM_LENGTH = 4;

export function stemOf(word: string): string {
  const suffix = SUFFIXES.find((ending) => word.length - ending.length >= MIN_STEM_LENGTH && word.endsWith(ending));

  // `servers` and `server` must end as the same stem, so a plural may lose one more ending.
  if (suffix === 's' && !word.endsWith('ss')) return stemOf(word.slice(0, -1));
  if (suffix) return word.slice(0, -suffix.length);
  return word.length > 2 && /[^s]s$/.test(word) ? word.slice(0, -1) : word;
}

/** Scripts that put no spaces between words. Korean does, but joins its particles to them. */
const UNSPACED =
  /\p{sc=Han}+|[\p{sc=Katakana}ー]+|\p{sc=Hiragana}+|[\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+/gu;
const BEYOND_LATIN = /[\u0E00-\u1FFF\u3000-\uD7FF]/;

export function isUnspaced(text: string): boolean {
  return BEYOND_LATIN.test(text) && text.search(UNSPACED) >= 0;
}

/** Text as it is compared. Folding takes syllables apart, so those are put together again. */
export function comparable(text: string): string {
  const folded = fold(text);
  return BEYOND_LATIN.test(folded) ? folded.normalize('NFC') : folded;
}

/** `text`, and then the words inside each of its identifiers: `buildNpmPackage` is also found by `npm`. */
export function withInnerWords(text: string): string {
  const inner = text.match(/(?<=[a-z])[A-Z][a-z]{2,}/g);
  return inner ? `${text} ${inner.join(' ')}` : text;
}

/** With no spaces to go by, each pair of neighbouring characters counts as a word. Hiragana is mostly grammar. */
function pairsOf(run: string): string {
  if (/\p{sc=Hiragana}/u.test(run)) return ' ';

  const characters = [...run];
  const pairs = characters.slice(1).map((character, index) => `${characters[index]}${character}`);
  return ` ${pairs.join(' ') || run} `;
}

export function wordsOf(text: string): string[] {
  return comparable(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** The stems of the words that carry meaning, in order and with repeats. */
export function stemsOf(text: string): string[] {
  return wordsOf(isUnspaced(text) ? text.normalize('NFC').replace(UNSPACED, pairsOf) : text)
    .filter((word) => !STOP_WORDS.has(word))
    .map(stemOf);
}

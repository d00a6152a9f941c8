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

/** Longest first. At most one is removed. */
const SUFFIXES = (
  'amentos imentos amento imento amente ations acoes ation mente ings acao ando endo indo amos emos imos ados adas idos idas ' +
  'coes ado ada ido ida cao ing ies ied ar er ir am em ou os as es ed ly a e o s y'
).split(' ');
const MIN_STEM_LENGTH = 4;

export function stemOf(word: string): string {
  const suffix = SUFFIXES.find((ending) => word.length - ending.length >= MIN_STEM_LENGTH && word.endsWith(ending));
  if (suffix) return word.slice(0, -suffix.length);
  return word.length > 2 && /[^s]s$/.test(word) ? word.slice(0, -1) : word;
}

export function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The stems of the words that carry meaning, in order and with repeats. */
export function stemsOf(text: string): string[] {
  return wordsOf(text)
    .filter((word) => !STOP_WORDS.has(word))
    .map(stemOf);
}

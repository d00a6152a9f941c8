import { maskCodeSpans } from '../../markdown/code-spans.js';

const SENTENCE_END =
  /(?<!\b(?:e\.g|i\.e|ex|vs|cf|etc|approx|aprox|art|sr|sra|dr|fig|p))[.!?…][*_"”')\]]{0,4}(?= (?!\p{Ll})|$)/gu;

export function sentencesOf(text: string): string[] {
  const ends = [...maskCodeSpans(text, 'X').matchAll(SENTENCE_END)].map((match) => match.index + match[0].length);
  return [0, ...ends].map((start, index) => text.slice(start, ends[index]).trim()).filter(Boolean);
}

/** `text` up to the first end of a sentence at or after the offset `from`. */
export function throughSentenceEnd(text: string, from = 0): string {
  for (const match of maskCodeSpans(text, 'X').matchAll(SENTENCE_END)) {
    const end = match.index + match[0].length;
    if (end >= from) return text.slice(0, end);
  }
  return text;
}

// Turns what a user typed into terms, and finds those in a text.
import { synonymsOf } from './synonyms.js';
import { comparable, isUnspaced, stemOf, stemsOf, wordsOf } from './words.js';

const MAX_TERMS = 64;

/** Words that ask about a decision, and do not say which one. */
const ASKING = new Set(
  stemsOf(
    'decide decided decision choose chose chosen pick picked consider considered reject use used using happen happens ' +
      'get gets ever instead many much kind way decidimos decisao escolhemos usamos usar acontece posso quantas quantos',
  ),
);

export interface Query {
  terms: string[];
  /** Every occurrence of a term in `text`, which must have been made `comparable`. */
  termsIn(text: string): string[];
}

/** A short or numeric term must be a whole word. Any other may be a word's beginning. */
function patternOf(term: string): string {
  if (!/^\w/.test(term)) return term;

  const isWhole = term.length < 4 || /\d$/.test(term);
  return `(?<![a-z\\d])${term}${isWhole ? '(?=s?(?![a-z\\d]))' : ''}`;
}

export function parseQuery(text: string): Query {
  const meaningful = stemsOf(text);
  const subject = meaningful.filter((stem) => !ASKING.has(stem));
  const stems = [subject, meaningful].find((found) => found.length > 0) ?? wordsOf(comparable(text)).map(stemOf);

  // Maps each synonym back to the word of the query that it stands for.
  const termOf = new Map<string, string>();
  for (const stem of [...new Set(stems)].slice(0, MAX_TERMS)) {
    if (!termOf.has(stem)) for (const spelling of synonymsOf(stem)) termOf.set(spelling, stem);
  }

  // The pairs of characters that stand for words overlap, so one pattern would pass over every second one.
  const spellings = [...termOf.keys()];
  const pairs = spellings.filter(isUnspaced);
  const words = spellings.filter((word) => !isUnspaced(word)).sort((a, b) => b.length - a.length);
  const pattern = new RegExp(words.map(patternOf).join('|') || '(?!)', 'g');

  const termsIn = (content: string): string[] => [
    ...(content.match(pattern) ?? []).map((spelling) => termOf.get(spelling) ?? spelling),
    ...pairs.filter((pair) => content.includes(pair)),
  ];
  return { terms: [...new Set(termOf.values())], termsIn };
}

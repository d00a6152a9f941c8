import { closest, distance } from 'fastest-levenshtein';
import { remembered } from './remembered.js';

const BEYOND_ASCII = /[\u0080-\uFFFF]/;

/** Normalising sorts each run of combining marks, which is quadratic. Unicode's stream-safe form breaks runs after 30. */
function streamSafe(text: string): string {
  return text.replace(/[\u0300-\uFFFF]+/g, (run) =>
    run.length > 30 ? run.replace(/\p{M}{30}(?=\p{M})/gu, '$&\u034F') : run,
  );
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: this is how a colour code starts.
const COLOR_CODE = /\u001B\[[0-9;]{0,30}[mK]/g;

/** A run of signs beyond the Latin letters, with plain spaces. Working on runs takes one pass over a file, and not three. */
const normalizeRun: (run: string) => string = remembered((run) =>
  streamSafe(run.replace(/[\u00A0\u2007\u202F\u2028\u2029]/g, ' ').replace(/[\uFEFF\u200B]/g, '')),
);

/** Removes the differences that editors and systems add: line endings, Unicode form, unusual spaces and a terminal's colours. */
export function normalizeText(text: string): string {
  const plain = text.includes('\u001B') ? text.replace(COLOR_CODE, '') : text;
  const lines = plain.includes('\r') ? plain.replace(/\r\n?/g, '\n') : plain;
  if (!BEYOND_ASCII.test(lines)) return lines;
  return lines.replace(/[\u0300-\uFFFF\u00A0]+/g, normalizeRun).normalize('NFC');
}

/** Lower case without accents, for comparing what people type. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  return BEYOND_ASCII.test(lower)
    ? streamSafe(lower)
        .normalize('NFD')
        .replace(/[\u0300-\u036F]/g, '')
    : lower;
}

/** Folded words, one space apart: `**Decisão:**` and `decisao` have the same key. */
export const keyOf: (text: string) => string = remembered((text) => {
  const words = BEYOND_ASCII.test(text)
    ? fold(text).replace(/[^\p{L}\p{N}]+/gu, ' ')
    : text.toLowerCase().replace(/[^a-z0-9]+/g, ' ');
  return words.trim();
});

/** An order that no locale changes: that of the UTF-8 bytes. */
export function byteOrder(a: string, b: string): number {
  for (let i = 0; i < a.length && i < b.length; i++) {
    const difference = (a.codePointAt(i) ?? 0) - (b.codePointAt(i) ?? 0);
    if (difference !== 0) return difference;
  }
  return a.length - b.length;
}

export function sortedUnique(values: Iterable<string>): string[] {
  return [...new Set(values)].sort(byteOrder);
}

/** The candidate that `word` is most likely a slip for, if any is near enough. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  if (candidates.length === 0 || word.length > 200) return undefined;
  const best = closest(word, candidates);
  return distance(word, best) <= Math.max(2, word.length / 2) ? best : undefined;
}

/** `1 story`, `2 stories`. */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount} ${amount === 1 ? singular : plural}`;
}

/** The first `limit` items as `show` words them, then `and 3 more` if any were left out. */
export function firstFew<Item>(items: readonly Item[], limit: number, show: (item: Item) => string): string[] {
  const shown = items.slice(0, limit).map((item) => show(item));
  return items.length > limit ? [...shown, `and ${items.length - limit} more`] : shown;
}

/** One shell word that is safe to paste. */
export function shellQuote(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** A run of at least `least` backticks that none in `text` can close. */
export function backticksAround(text: string, least: number): string {
  let longest = least - 1;
  for (const [run] of text.matchAll(/`+/g)) longest = Math.max(longest, run.length);
  return '`'.repeat(longest + 1);
}

/** `$1.50`. An amount under a cent gets four decimals, so that it does not read as zero. */
export function dollars(amount: number): string {
  return `$${amount.toFixed(amount > 0 && amount < 0.01 ? 4 : 2)}`;
}

import type { MarkdownDocument } from '../markdown/document.js';
import { saysSomething } from './content.js';
import { type Item, markedName, plainWords, readItems, readRetirements, withoutFormLabel } from './summary.js';

export interface DroppedItem extends Item {
  /** The line under Retired that lists it, but gives no reason. */
  listedAt: number | undefined;
}

type Identity = (item: Item) => string;

const exactly: Identity = ({ kind, group, text }) => `${kind} ${group}: ${plainWords(text)}`;

/** From loosest to strictest. Items that share a name in the previous summary are told apart by a stricter one. */
const IDENTITIES: readonly Identity[] = [
  ({ kind, name }) => `${kind} ${name.toLowerCase()}`,
  ({ kind, name }) => `${kind} ${name}`,
  ({ kind, text }) => `${kind} ${plainWords(text)}`,
  exactly,
];

function missingItems(previous: readonly Item[], current: readonly Item[]): Item[] {
  const distinct = [...new Map(previous.map((item) => [exactly(item), item])).values()];
  const undecided = new Set(distinct);
  const missing = new Set<Item>();
  for (const identity of IDENTITIES) {
    if (undecided.size === 0) break;
    const owners = new Map<string, Item | undefined>();
    for (const item of distinct) {
      const key = identity(item);
      owners.set(key, owners.has(key) ? undefined : item);
    }
    const present = new Set(current.map(identity));
    for (const [key, item] of owners) if (item && undecided.delete(item) && !present.has(key)) missing.add(item);
  }
  return distinct.filter((item) => missing.has(item));
}

/** Where the name of a retired item may end, and its reason begin. */
const BEFORE_REASON = /\.?"?(?:[:;,] | [-(→]| (?:because|reason)\b|:?$)|\. /g;
/** Keeps a very long entry from costing its length squared. */
const MAX_CUTS = 50;

const KIND_LABEL = /^(?:entity|constraint)(?:: | (?="))/;

function comparable(text: string): string {
  const words = plainWords(text.replaceAll('~~', '')).toLowerCase();
  return withoutFormLabel(words.replace(KIND_LABEL, '')).replace(/^"/, '');
}

/**
 * What is said of each item that `summary` lists as retired. If an entry starts with several items' names, as `Cart
 * total` starts with `Cart`, the longest one is meant.
 */
function retirements(previous: readonly Item[], summary: MarkdownDocument): Map<string, Retirement> {
  const names = new Set(previous.flatMap(namesOf));
  const lengths = new Set([...names].map((name) => name.length));
  const found = new Map<string, Retirement>();
  for (const { text, line } of readRetirements(summary)) {
    const entry = comparable(text);
    // Its markup shows where a name ends, so the reason may follow with no punctuation.
    const marked = comparable(markedName(text) ?? '');
    const markedCut = names.has(marked) && entry.startsWith(marked) ? marked.length : undefined;
    const punctuatedCut = [...entry.matchAll(BEFORE_REASON)]
      .flatMap(({ index, 0: mark }) => (/^\.?"/.test(mark) ? [index, index + 1] : [index]))
      .filter((index) => lengths.has(index))
      .slice(-MAX_CUTS)
      .findLast((index) => names.has(entry.slice(0, index)));
    const cut = Math.max(markedCut ?? 0, punctuatedCut ?? 0);
    if (cut === 0 || found.get(entry.slice(0, cut))?.hasReason) continue;
    const reason = entry.slice(cut).replace(/^[^\p{L}\p{N}[<]*(?:reason|because)\b/u, '');
    found.set(entry.slice(0, cut), { line, hasReason: saysSomething(` - ${reason}`) });
  }
  return found;
}

interface Retirement {
  line: number;
  hasReason: boolean;
}

/** An entity's whole text is among them, so that copying its description does not pass for a reason. */
function namesOf({ name, text }: Item): string[] {
  return [comparable(name), comparable(text)];
}

/** The entities and constraints of `previous` that `summary` neither keeps nor retires with a reason. */
export function droppedItems(summary: MarkdownDocument, previous: MarkdownDocument): DroppedItem[] {
  const inherited = readItems(previous);
  const missing = missingItems(inherited, readItems(summary));
  if (missing.length === 0) return [];
  const retired = retirements(inherited, summary);
  return missing.flatMap((item) => {
    const listings = namesOf(item).flatMap((name) => retired.get(name) ?? []);
    return listings.some(({ hasReason }) => hasReason) ? [] : [Object.assign(item, { listedAt: listings[0]?.line })];
  });
}

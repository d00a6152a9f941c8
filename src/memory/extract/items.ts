// Decisions and alternatives as the one-line items of a summary.
import { keyOf } from '../../base/text.js';
import type { Alternative, Decision } from './records.js';
import { throughSentenceEnd } from './sentences.js';
import { ANTI_PATTERN_WORDS, PATTERN_WORDS } from './vocabulary.js';

export interface Item {
  /** The whole line. */
  text: string;
  /** Its subject alone. */
  name: string;
  /** The key of the authors' own words in it, without our labels and cross-references. */
  words: string;
  /** Counts the epic's records from 0. */
  record: number;
  /** A link to the file that it came from. */
  link: string;
}

export type Wording = Omit<Item, 'record' | 'link'>;

function bold(text: string): string {
  const inner = text.replaceAll('**', '').trim();
  return inner && `**${inner}**`;
}

function line(head: string, body: string, valuesByLabel: Record<string, string>): string {
  const tail = Object.entries(valuesByLabel).map(([label, value]) => value && `**${label}:** ${value}`);
  return [[bold(head), body].filter(Boolean).join(' — '), ...tail].filter(Boolean).join(' ');
}

/** The words before the first full stop, dash or reason. */
function leadOf(text: string): string {
  const boldLead = /^\*\*([^*]+[^*:])\*\*/.exec(text)?.[1];
  return boldLead ?? throughSentenceEnd(text).split(/ [—–] | \*\*|,? (?:because|porque) /, 1)[0] ?? text;
}

/** `story` names the story that it came from, if any. */
export function decisionItem({ subject, choice, why, consequence }: Decision, story: string): Wording {
  const isOnlyAnId = !/\p{L}{3}/u.test(subject.replace(/\b(?:decis\S+|ADR)/giu, ''));
  return {
    text: line(subject, choice, { Why: why, Consequence: consequence, Story: story }),
    name: isOnlyAnId && choice ? leadOf(choice) : subject,
    words: keyOf([subject, choice, why, consequence].join(' ')),
  };
}

export function alternativeItem({ name, text, displacedBy }: Alternative, story: string): Wording {
  return {
    text: line(name, text, { Under: displacedBy.replaceAll('**', ''), Story: story }),
    name: name || leadOf(text),
    words: keyOf(`${name} ${text}`),
  };
}

/** The first of each set of items that read the same. */
export function distinct(items: readonly Item[], keyOfItem: (item: Item) => string = ({ text }) => text): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(keyOfItem(item)) && seen.add(keyOfItem(item)));
}

/** Only decisions qualify: a convention that the epic rejected is not one that it produced. */
export function patternsAmong(decisions: readonly Item[]): Item[] {
  return distinct(
    decisions.filter(({ words }) => PATTERN_WORDS.test(words)),
    ({ words }) => words,
  );
}

export function antiPatternsAmong(decisions: readonly Item[], alternatives: readonly Item[]): Item[] {
  const byName = alternatives.map((item) => ({ ...item, text: item.name }));
  return distinct([...decisions, ...byName].filter(({ words }) => ANTI_PATTERN_WORDS.test(words)));
}

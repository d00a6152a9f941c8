// Recognises a Review Log entry after its file has been edited. An entry may have been moved or redated since.

import { shortHash } from '../../base/short-hash.js';
import { keyOf } from '../../base/text.js';
import { without } from '../../base/without.js';
import { approvesWithEvidence, type LogEntry } from '../logs/entries.js';

const TIMES = /\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:Z| ?UTC|[+-]\d\d:?\d\d)?)?/gi;

/** The words of `text`, without its times and markup. */
export function timelessKey(text: string): string {
  return keyOf(text.replace(TIMES, ' '));
}

const outcome = (entry: LogEntry): string => `${entry.verdict} ${approvesWithEvidence(entry)}`;
const timelessEntry = (entry: LogEntry): string => `${outcome(entry)} ${timelessKey(entry.text)}`;

export const exactEntry = (entry: LogEntry): string => `${outcome(entry)} ${keyOf(entry.text)}`;
export const datedOutcome = (entry: LogEntry): string => `${outcome(entry)} ${entry.timestamp}`;

/** An entry counts as the same after it was reformatted, remarked on or redated. The strictest test comes first. */
export const LIKENESSES: readonly ((entry: LogEntry) => string)[] = [exactEntry, datedOutcome, timelessEntry];

const HALF_PRINT = 6;

/**
 * What a record keeps of a decision: twelve characters, none of them the entry's own words. The first half survives a
 * rewording of the entry, and the second half a new date.
 */
export function printOf(entry: LogEntry): string {
  return shortHash(datedOutcome(entry), HALF_PRINT) + shortHash(timelessEntry(entry), HALF_PRINT);
}

/** An entry that states no decision is only a remark, and is left out. */
export function decisionsIn(entries: readonly LogEntry[]): LogEntry[] {
  return entries.filter(({ statedVerdict }) => statedVerdict !== undefined);
}

/** The decisions that are new since `known` was taken. Each known print accounts for one entry at most. */
export function decisionsSince(entries: readonly LogEntry[], known: readonly string[]): LogEntry[] {
  if (known.length === 0) return decisionsIn(entries);

  type Printed = { print: string; entry?: LogEntry };
  const likenesses = [
    ({ print }: Printed) => print,
    ({ print }: Printed) => print.slice(0, HALF_PRINT),
    ({ print }: Printed) => print.slice(HALF_PRINT),
  ];

  let fresh: Printed[] = decisionsIn(entries).map((entry) => ({ print: printOf(entry), entry }));
  let gone: Printed[] = known.map((print) => ({ print }));
  for (const likeness of likenesses) [fresh, gone] = [without(fresh, gone, likeness), without(gone, fresh, likeness)];

  return fresh.flatMap(({ entry }) => entry ?? []);
}

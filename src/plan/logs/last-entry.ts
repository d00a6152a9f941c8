// Finds the newest entry of a log in a skimmed story, without reading the others.
import type { Skim, Span } from '../../markdown/skim.js';
import { headingsTitled } from '../story-file/sections.js';
import { isPlainLog } from './work-review/retyped-log.js';

/** A bullet at the margin that starts with a time in UTC, and the lines that are indented under it. */
const ENTRY = /\n+- (\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d)?Z)[^\n]*(?:\n+ {2}[^\n]*)*/y;

/** Undefined unless the story has one such log, and no sub-heading in it. */
function bodyOfLog({ headings, text }: Skim, title: string): Span | undefined {
  const logs = headingsTitled(headings, title);
  const log = logs[0];
  if (!log || logs.length > 1) return undefined;

  const next = headings[headings.indexOf(log) + 1];
  if (next && next.level > log.level) return undefined;
  return { from: log.bodyAt, to: next?.at ?? text.length };
}

/** Where the last entry starts. Undefined unless the log holds only such entries, and each is later than the one above. */
function startOfLast(body: string): number | undefined {
  let start: number | undefined;
  let end = 0;
  let timeAbove = Number.NEGATIVE_INFINITY;

  ENTRY.lastIndex = 0;
  for (let entry = ENTRY.exec(body); entry; entry = ENTRY.exec(body)) {
    const time = Date.parse(entry[1] ?? '');
    if (!(time > timeAbove)) return undefined;

    timeAbove = time;
    start = entry.index;
    end = ENTRY.lastIndex;
  }

  const hasOtherText = body.slice(end).trim() !== '';
  return start === undefined || hasOtherText ? undefined : body.indexOf('\n-', start);
}

/** The log's newest entry. Undefined when the log is not as regular as agents write it. */
export function lastEntryOf(skim: Skim, title: string): Span | undefined {
  const log = bodyOfLog(skim, title);
  if (!log) return undefined;

  const body = skim.text.slice(log.from, log.to);
  if (title === 'Review Log' && !isPlainLog(body)) return undefined;

  const start = startOfLast(body);
  return start === undefined ? undefined : { from: log.from + start, to: log.to };
}

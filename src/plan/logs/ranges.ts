// Where a log's entries begin and end. What they say is in logs.ts.

import { logTooLong, MAX_LOG_ENTRIES } from '../../layouts/tracker/size-limit.js';
import { maskCodeSpans } from '../../markdown/code-spans.js';
import { indentOf } from '../../markdown/containers.js';
import type { LineRange, MarkdownDocument } from '../../markdown/document.js';
import { type Section, titleKey } from '../../markdown/outline.js';
import { LineKind } from '../../markdown/scan.js';
import { hasTitle, RUNTIME_SECTIONS, sectionsTitled } from '../story-file/sections.js';
import type { StoryFile } from '../story-file/story-file.js';

export interface EntryRange extends LineRange {
  /** Whether the line is in a `<details>` block of the entry, which may quote another review. */
  isFolded(line: number): boolean;
}

const OWN_SECTIONS = [...RUNTIME_SECTIONS, 'Plan Review Log'].map(titleKey);
const STARTS_WITH_DATE = /^(?:\d{1,9}[.)] )?\W{0,12}\d{4}-\d\d-\d\d/;

/** For each line, the first line of the closed `<details>` block that holds it, or 0. */
function detailsStarts({ visible }: MarkdownDocument): ArrayLike<number> {
  const blocks: LineRange[] = [];
  const open: number[] = [];
  for (let index = 0; index < visible.length; index++) {
    const text = visible[index] ?? '';
    if (!text.includes('<')) continue;
    for (const [, closing] of maskCodeSpans(text).matchAll(/<(\/?)details\b/gi)) {
      const start = closing ? open.pop() : undefined;
      if (!closing) open.push(index + 1);
      if (start === undefined) continue;
      while ((blocks.at(-1)?.start ?? 0) >= start) blocks.pop();
      blocks.push({ start, end: index + 2 });
    }
  }
  if (blocks.length === 0) return [];
  const starts = new Uint32Array(visible.length + 2);
  for (const { start, end } of blocks) starts.fill(start, start, end);
  return starts;
}

/** A report pasted into `<details>` brings its own headings, and those do not end the log. */
function logEnd(document: MarkdownDocument, log: Section, from: number, details: ArrayLike<number>): number {
  for (let index = from + 1; ; index++) {
    const next = document.sections[index];
    if (!next) return document.end;
    const isPasted = (details[next.line] ?? 0) > log.line && !OWN_SECTIONS.some((key) => hasTitle(next, key));
    if (next.level <= log.level && !isPasted) return next.line;
  }
}

function splitEntries(document: MarkdownDocument, log: LineRange, details: ArrayLike<number>): LineRange[] {
  const entries: LineRange[] = [];
  let current: LineRange | undefined;
  let underDatedHeading = false;
  for (let line = log.start; line < log.end; line++) {
    const isHeading = document.kinds[line - 1] === LineKind.heading && document.depths[line - 1] === 0;
    if (!isHeading && document.itemDepths[line - 1] !== 1) continue;
    const text = document.visible[line - 1] ?? '';
    const isDated = isHeading ? /\d{4}-\d\d-\d\d/.test(text) : STARTS_WITH_DATE.test(text);
    // An unindented block ends a list for markdown, but the indented bullets after it are still the entry's.
    const isIndented = indentOf(text) > indentOf(document.visible[(current?.start ?? line) - 1] ?? '');
    const isPart = details[line] || (!isHeading && (underDatedHeading || isIndented));
    if (current && !isDated && isPart) continue;
    if (current) current.end = line;
    current = isHeading && !isDated ? undefined : { start: line, end: log.end };
    if (current && entries.push(current) > MAX_LOG_ENTRIES) throw logTooLong(document.path, line);
    underDatedHeading = isHeading && isDated;
  }
  return entries;
}

/** The entries of the log with that title. Each starts at a top-level bullet, or at a sub-heading with a date. */
export function entryRanges(story: StoryFile, title: string): EntryRange[] {
  const { document } = story;
  const logs = new Set(sectionsTitled(story, title));
  if (logs.size === 0) return [];
  const details = detailsStarts(document);
  const ranges = document.sections.flatMap((log, index) =>
    logs.has(log)
      ? splitEntries(document, { start: log.start, end: logEnd(document, log, index, details) }, details)
      : [],
  );
  return ranges.map(({ start, end }) => ({ start, end, isFolded: (line) => (details[line] ?? 0) > start }));
}

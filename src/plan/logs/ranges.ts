// Where a log's entries begin and end. What they say is in entries.ts.

import { maskCodeSpans } from '../../markdown/code-spans.js';
import { indentOf } from '../../markdown/containers.js';
import type { LineRange, MarkdownDocument } from '../../markdown/document.js';
import { type Section, titleKey } from '../../markdown/outline.js';
import { LineKind } from '../../markdown/scan.js';
import { hasTitle, RUNTIME_SECTIONS, sectionsTitled } from '../story-file/sections.js';
import type { StoryFile } from '../story-file/story-file.js';
import { logTooLong, MAX_LOG_ENTRIES } from './size-limit.js';

export interface EntryRange extends LineRange {
  /** Whether the line is in a `<details>` block of the entry, which may quote another review. */
  isFolded(line: number): boolean;
}

const OWN_SECTIONS = [...RUNTIME_SECTIONS, 'Plan Review Log'].map(titleKey);
export const HOLDS_DATE = /\d{4}-\d\d-\d\d/;
const STARTS_WITH_DATE = /^(?:\d{1,9}[.)] )?\W{0,12}\d{4}-\d\d-\d\d/;

/** The outermost `<details>` blocks. One that is never closed is no block. */
function detailsBlocks({ visible }: MarkdownDocument): LineRange[] {
  const blocks: LineRange[] = [];
  const openedAt: number[] = [];

  for (let line = 1; line <= visible.length; line++) {
    const text = visible[line - 1] ?? '';
    if (!text.includes('<')) continue;

    for (const [, closes] of maskCodeSpans(text).matchAll(/<(\/?)details\b/gi)) {
      if (!closes) {
        openedAt.push(line);
        continue;
      }

      const start = openedAt.pop();
      if (start === undefined) continue;

      // This block takes the place of those inside it.
      while ((blocks.at(-1)?.start ?? 0) >= start) blocks.pop();
      blocks.push({ start, end: line + 1 });
    }
  }

  return blocks;
}

/** By line number: the first line of the `<details>` block that holds the line, or 0. */
export type Folds = ArrayLike<number>;

function foldsOf(document: MarkdownDocument): Folds {
  const blocks = detailsBlocks(document);
  if (blocks.length === 0) return [];

  const folds = new Uint32Array(document.visible.length + 2);
  for (const { start, end } of blocks) folds.fill(start, start, end);
  return folds;
}

/** A report pasted into `<details>` brings its own headings, and those do not end the log. */
function logEnd(document: MarkdownDocument, log: Section, logIndex: number, folds: Folds): number {
  for (let index = logIndex + 1; ; index++) {
    const next = document.sections[index];
    if (!next) return document.end;

    const isPasted = (folds[next.line] ?? 0) > log.line && !OWN_SECTIONS.some((key) => hasTitle(next, key));
    if (next.level <= log.level && !isPasted) return next.line;
  }
}

function splitEntries(document: MarkdownDocument, log: LineRange, folds: Folds): LineRange[] {
  const { kinds, depths, itemDepths, visible } = document;
  const entries: LineRange[] = [];
  let current: LineRange | undefined;
  let underDatedHeading = false;

  for (let line = log.start; line < log.end; line++) {
    const isHeading = kinds[line - 1] === LineKind.heading && depths[line - 1] === 0;
    const isTopBullet = itemDepths[line - 1] === 1;
    if (!isHeading && !isTopBullet) continue;

    const text = visible[line - 1] ?? '';
    const isDated = (isHeading ? HOLDS_DATE : STARTS_WITH_DATE).test(text);

    if (current && !isDated) {
      // An unindented block ends a list for markdown, but the indented bullets after it are still the entry's.
      const isIndented = indentOf(text) > indentOf(visible[current.start - 1] ?? '');
      const isBulletOfEntry = !isHeading && (underDatedHeading || isIndented);
      if (folds[line] || isBulletOfEntry) continue;
    }

    if (current) current.end = line;
    underDatedHeading = isHeading && isDated;

    // A heading without a date ends an entry and starts none.
    current = isHeading && !isDated ? undefined : { start: line, end: log.end };
    if (current) entries.push(current);
    if (entries.length > MAX_LOG_ENTRIES) throw logTooLong(document.path, line);
  }

  return entries;
}

/** The lines of each section with that title, and the `<details>` blocks of the story. */
export function logBodies(story: StoryFile, title: string): { bodies: LineRange[]; folds: Folds } {
  const logs = sectionsTitled(story, title);
  if (logs.length === 0) return { bodies: [], folds: [] };

  const { document } = story;
  const folds = foldsOf(document);
  let index = 0;
  const bodies = logs.map((log) => {
    // The logs are in file order, so each search goes on from the last.
    index = document.sections.indexOf(log, index);
    return { start: log.start, end: logEnd(document, log, index, folds) };
  });
  return { bodies, folds };
}

/** The entries of the log with that title. Each starts at a top-level bullet, or at a sub-heading with a date. */
export function entryRanges(story: StoryFile, title: string): EntryRange[] {
  const { bodies, folds } = logBodies(story, title);
  const ranges: EntryRange[] = [];

  for (const body of bodies) {
    for (const { start, end } of splitEntries(story.document, body, folds)) {
      ranges.push({ start, end, isFolded: (line) => (folds[line] ?? 0) > start });
    }
  }
  return ranges;
}

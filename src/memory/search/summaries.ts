// The summaries that may be searched, and the statements in one.
import { type Files, readText } from '../../base/files.js';
import { keyOf } from '../../base/text.js';
import type { MarkdownDocument } from '../../markdown/document.js';
import { withoutMarkers } from '../../markdown/fields.js';
import { LineKind } from '../../markdown/scan.js';
import { NO_DECISIONS, NONE_RECORDED } from '../conventions.js';
import { isEpicFault } from '../errors.js';
import type { IndexEntry } from '../index-entry.js';
import { entrySummaryPath } from '../stored-summary.js';

export interface Summary {
  epicId: string;
  path: string;
  text: string;
}

/** One line of a summary. */
export interface Statement {
  line: number;
  text: string;
  /** Whether it is a decision or a rejected alternative. */
  isRecord: boolean;
}

/** A summary that is missing or unreadable is a warning, and hides no other. */
export async function* readSummaries(
  files: Files,
  outDir: string,
  entries: readonly IndexEntry[],
  warn: (message: string) => void,
): AsyncGenerator<Summary> {
  for (const entry of new Map(entries.map((each) => [each.epicId, each])).values()) {
    try {
      const path = entrySummaryPath(outDir, entry);
      const text = await readText(files, path);
      if (text === undefined) warn(`the index lists ${entry.epicId}, but ${path} is missing`);
      else yield { epicId: entry.epicId, path, text };
    } catch (error) {
      if (!isEpicFault(error)) throw error;
      warn(`${entry.epicId} was not searched: ${error.message}`);
    }
  }
}

const RECORD_SECTIONS = /^(?:decis|alternativ)/;

export function statementsIn(document: MarkdownDocument): Statement[] {
  const statements: Statement[] = [];
  for (const { key, start, ownEnd, parent } of document.sections) {
    if (key === 'links') continue;
    const isRecord = RECORD_SECTIONS.test(key) || RECORD_SECTIONS.test(parent?.key ?? '');
    for (let line = start; line < ownEnd; line++) {
      const text = withoutMarkers(document.visible[line - 1] ?? '');
      const isFiller = text === NONE_RECORDED || text === NO_DECISIONS || keyOf(text) === '';
      if (document.kinds[line - 1] === LineKind.text && !isFiller) statements.push({ line, text, isRecord });
    }
  }
  return statements;
}

/** The heading without `Memory: EPIC-0061 —`. */
export function titleOf(document: MarkdownDocument): { title: string; line: number } {
  const heading = document.sections[0];
  return {
    title: heading?.title.replace(/^Memory: [a-z0-9-]+ — |^(?:Memory: ?)?EPIC-\d+[\s:—–-]*/i, '') ?? '',
    line: heading?.line ?? 1,
  };
}

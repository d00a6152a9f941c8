// The summaries that may be searched.
import { type Files, readText } from '../../base/files.js';
import { tooManyParts } from '../../base/limits.js';
import { isEpicFault } from '../errors.js';
import type { IndexEntry } from '../index/index-entry.js';
import { entrySummaryPath } from '../summary/stored-summary.js';

export interface Summary {
  epicId: string;
  path: string;
  text: string;
}

/** Ours have 200 lines at most. Search holds several objects for each line of every summary. */
const MAX_LINES = 50_000;

function refuseTooLong(text: string, path: string): void {
  const isTooLong = text.length > MAX_LINES && text.split(/\r\n?|\n/, MAX_LINES + 1).length > MAX_LINES;
  if (isTooLong) throw tooManyParts('lines', MAX_LINES, path);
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
      refuseTooLong(text ?? '', path);

      if (text === undefined) warn(`the index lists ${entry.epicId}, but ${path} is missing`);
      else yield { epicId: entry.epicId, path, text };
    } catch (error) {
      if (!isEpicFault(error)) throw error;
      warn(`${entry.epicId} was not searched: ${error.message}`);
    }
  }
}

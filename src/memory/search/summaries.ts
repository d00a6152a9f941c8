// The summaries that may be searched.
import { type Files, readText } from '../../base/files.js';
import { isEpicFault } from '../errors.js';
import type { IndexEntry } from '../index/index-entry.js';
import { entrySummaryPath } from '../summary/stored-summary.js';

export interface Summary {
  epicId: string;
  path: string;
  text: string;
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

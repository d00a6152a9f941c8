import type { Files } from '../../base/files.js';
import { indexPath } from '../conventions.js';
import { memoryError } from '../errors.js';
import { readEntries } from '../index/index-entries.js';
import { idAmong } from './filters.js';
import { readSummaries, type Summary } from './summaries.js';

const RETRO_SEED = 'Run `epicycle retro-seed` to summarise the complete epics.';

/** One epic's stored summary, by any form of its id. A summary that is kept out of search is kept out of this too. */
export async function readSummary(files: Files, outDir: string, epic: string): Promise<Summary> {
  const listed = await readEntries(files, outDir);
  if (!listed) throw memoryError('INDEX_NOT_FOUND', { message: `there is no ${indexPath(outDir)}`, fix: RETRO_SEED });

  const id = idAmong(listed, epic);
  const entries = listed.filter(({ epicId, indexable }) => epicId === id && indexable);
  let message = `${indexPath(outDir)} lists no summary of ${id} that may be searched`;
  const keepReason = (reason: string): void => {
    message = reason;
  };

  for await (const summary of readSummaries(files, outDir, entries, keepReason)) return summary;
  throw memoryError('EPIC_NOT_FOUND', { message, fix: `Search memory for the epic's id. ${RETRO_SEED}` });
}

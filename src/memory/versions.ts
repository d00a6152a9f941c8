// Keeps summaries of different template versions from mixing.
import type { EpicycleError } from '../base/errors.js';
import { isEpicFault, memoryError } from './errors.js';
import type { MemoryIndex } from './index/index-file.js';
import type { MemorySettings } from './settings.js';
import { listEpics } from './sources/epics.js';
import { readSources } from './sources/sources.js';
import { readExisting } from './summary/stored-summary.js';
import type { SummaryFormat } from './summary/summary-format.js';

export function versionMismatch(
  format: SummaryFormat,
  what: string,
  version: string,
  file: string,
  line?: number,
): EpicycleError {
  return memoryError('TEMPLATE_VERSION_MISMATCH', {
    message: `${format.template.path} has summary-version ${format.template.version}, but ${what} has ${version}`,
    fix: 'Run `epicycle retro-seed --regenerate` to bring every summary to one version.',
    file,
    line,
  });
}

/**
 * Finds an index entry of another version that `--regenerate` could rewrite. An entry that cannot be rewritten is
 * passed over, or it would block every later summary.
 */
export async function findOutdatedEntry(
  format: SummaryFormat,
  settings: MemorySettings,
  index: MemoryIndex,
): Promise<EpicycleError | undefined> {
  const others = index.entries.filter(
    ({ summaryVersion }) => summaryVersion && summaryVersion !== format.template.version,
  );
  const epics = others.length > 0 ? await listEpics(format.files, settings) : [];
  for (const entry of others) {
    const epic = epics.find(({ id }) => id === entry.epicId);
    if (!epic) continue;
    try {
      await readSources(format.files, epic);
      if ((await readExisting(format.files, settings.outDir, epic.id, entry)).stored?.origin === 'refined') continue;
      return versionMismatch(format, `the entry of ${epic.id}`, entry.summaryVersion ?? '', index.path, entry.line);
    } catch (error) {
      if (!isEpicFault(error)) throw error;
    }
  }
  return undefined;
}

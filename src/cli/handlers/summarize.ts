import { usageError } from '../../base/errors.js';
import { numberedId } from '../../memory/epic-id.js';
import type { MemoryOverrides } from '../../memory/settings.js';
import { type SummarizeOptions, type SummarizeResult, summarize } from '../../memory/summarize.js';
import type { Invocation } from '../command.js';
import { openMemory } from './memory-folders.js';

type Flags = MemoryOverrides & SummarizeOptions & { epicId?: string };

function epicIdOf(given: readonly (string | undefined)[]): string {
  const texts = given.filter((text) => text !== undefined);
  const [id, other] = new Set(texts.map((text) => numberedId(text) ?? text));
  if (!id) throw usageError('no epic was named', 'Name one, as in `epicycle summarize EPIC-0061`.');
  if (other) throw usageError(`both ${id} and ${other} were named`, 'Name one epic. `epicycle retro-seed` does many.');

  // As typed, because `epic-2` may be an epic's name.
  return texts[0] ?? id;
}

function describe({ status, changed, summaryPath, indexPath }: SummarizeResult): string {
  if (status !== 'unchanged') return `${status} ${summaryPath}`;
  return `${summaryPath} is current${changed ? `; updated its entry in ${indexPath}` : ''}`;
}

export async function runSummarize({ root, args, flags, print, warn, colors }: Invocation<Flags>): Promise<number> {
  const epicId = epicIdOf([args[0], flags.epicId]);
  const { disk, settings } = await openMemory(root, flags);
  const result = await summarize(disk, settings, epicId, flags);
  for (const warning of result.warnings) warn(warning);
  print({ ...result, dryRun: flags.dryRun === true }, () =>
    flags.dryRun ? result.summary : `${colors.green('OK')}: ${describe(result)}`,
  );
  return 0;
}

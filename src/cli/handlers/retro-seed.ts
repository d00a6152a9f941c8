import { errorFromJson, formatError } from '../../base/errors.js';
import { count } from '../../base/text.js';
import { type RetroSeedOptions, type RetroSeedResult, retroSeed, type SeededEpic } from '../../memory/retro-seed.js';
import type { MemoryOverrides } from '../../memory/settings.js';
import type { Invocation } from '../command.js';
import { type Colors, printable } from '../terminal.js';
import { textTable } from '../text-table.js';
import { openMemory } from './memory-folders.js';

const STATUS_COLORS = {
  created: 'green',
  updated: 'green',
  unchanged: 'dim',
  kept: 'yellow',
  skipped: 'dim',
  failed: 'red',
} as const;

function table({ epics }: RetroSeedResult, dryRun: boolean, colors: Colors): string {
  const row = ({ epicId, status, summaryPath, note, error }: SeededEpic): string[] => [
    epicId,
    colors[STATUS_COLORS[status]](status),
    summaryPath ?? '',
    error?.code ?? note ?? '',
  ];
  const totals = Object.keys(STATUS_COLORS).flatMap((status) => {
    const amount = epics.filter((epic) => epic.status === status).length;
    return amount > 0 ? `${amount} ${status}` : [];
  });
  if (epics.length === 0) return '0 epics.';
  const hint = epics.some(({ status }) => status === 'skipped') ? ' --all includes epics that are not complete.' : '';
  const footer = `${count(epics.length, 'epic')}: ${totals.join(', ')}.${dryRun ? ' Dry run: nothing was written.' : ''}${hint}`;
  return `${textTable([['Epic', 'Result', 'Summary', 'Note'].map((title) => colors.bold(title)), ...epics.map(row)])}\n\n${footer}`;
}

/** One line that rewrites itself on a terminal. Elsewhere, a plain line for every hundredth epic. */
function showProgress(done: number, total: number, epicId: string): void {
  const line = `Reading ${epicId} (${done + 1}/${total})`;
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
  else if (done % 100 === 0) process.stderr.write(`${line}\n`);
}

export async function runRetroSeed({
  root,
  flags,
  print,
  warn,
  colors,
}: Invocation<MemoryOverrides & RetroSeedOptions>): Promise<number> {
  const { disk, settings } = await openMemory(root, flags);
  const result = await retroSeed(disk, settings, { ...flags, onProgress: showProgress }).finally(() => {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  });
  for (const warning of result.warnings) warn(warning);
  for (const { epicId, error } of result.epics) {
    if (!error) continue;
    process.stderr.write(`${epicId}: ${printable(formatError(errorFromJson(error)))}\n`);
  }
  const dryRun = flags.dryRun === true;
  print({ ...result, dryRun }, () => table(result, dryRun, colors));
  return result.failed > 0 ? 1 : 0;
}

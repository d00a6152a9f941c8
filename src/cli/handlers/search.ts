import { loadConfig } from '../../base/config.js';
import { diskFiles } from '../../base/disk-files.js';
import { usageError } from '../../base/errors.js';
import { toRootRelative } from '../../base/paths.js';
import { plainText } from '../../markdown/plain-text.js';
import type { SearchFilters } from '../../memory/search/filters.js';
import { type SearchHit, searchMemory } from '../../memory/search/search.js';
import { shownAlone } from '../../memory/search/statements.js';
import type { Invocation } from '../command.js';
import { type Colors, printable } from '../terminal.js';

type Flags = SearchFilters & { includeArchived?: boolean; format?: string; limit?: string; outDir?: string };

const COMPACT_LENGTH = 320;

function describe(hits: readonly SearchHit[], full: boolean, colors: Colors): string {
  const lines = hits.flatMap(({ epicId, title, path, line, ...hit }, index) => [
    ...(hits[index - 1]?.epicId === epicId ? [] : ['', `${colors.bold(epicId)}  ${printable(plainText(title))}`]),
    `  ${printable(shownAlone(hit, full ? undefined : COMPACT_LENGTH, plainText))}`,
    `  ${colors.cyan(printable(`${path}:${line}`))}`,
  ]);
  return lines.slice(1).join('\n');
}

export async function runSearch({ root, args, flags, json, print, warn, colors }: Invocation<Flags>): Promise<number> {
  const { format = 'compact' } = flags;
  if (format !== 'compact' && format !== 'full')
    throw usageError(`--format ${format} is not known`, 'Use compact or full.');
  const given = flags.outDir && toRootRelative(root, flags.outDir);
  const files = diskFiles(root, given ? [given] : []);
  const config = await loadConfig(files);
  const { hits, warnings } = await searchMemory(files, given || config['out-dir'], {
    ...flags,
    query: args.join(' '),
    limit: flags.limit === undefined ? undefined : Number(flags.limit),
    allLines: format === 'full',
  });
  for (const warning of warnings) warn(warning);
  if (hits.length === 0 && !json) process.stderr.write('No summary matches.\n');
  print(hits, () => describe(hits, format === 'full', colors));
  return 0;
}

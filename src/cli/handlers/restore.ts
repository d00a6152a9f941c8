import { usageError } from '../../base/errors.js';
import { count, firstFew, shellQuote } from '../../base/text.js';
import { openRecords } from '../../engine/records/local-runs.js';
import { type RestoreResult, restoreRun } from '../../engine/records/restore-run.js';
import type { Handler } from '../command.js';
import { printable } from '../terminal.js';

const MAX_LISTED = 50;

function readPassNumber(flag: string | undefined): number | undefined {
  if (flag === undefined) return undefined;
  if (/^\d{1,6}$/.test(flag)) return Number(flag);

  throw usageError(`--before ${flag} is not the number of a pass`, 'Count from 1, as `epicycle runs show <id>` does.');
}

function restoreText({ written, removed }: RestoreResult, undo: string): string {
  const total = written.length + removed.length;
  if (total === 0) return 'Nothing was changed: the files are already as that checkpoint has them.';

  return [
    ...firstFew(written, MAX_LISTED, (path) => `Restored ${path}`),
    ...firstFew(removed, MAX_LISTED, (path) => `Removed ${path}`),
    '',
    `${count(total, 'file')} changed. To undo this, run: ${undo}`,
  ].join('\n');
}

export const restore: Handler<{ before?: string; lost?: boolean; root?: string }> = async ({
  root,
  args,
  flags,
  print,
}) => {
  const [id = '', ...paths] = args;
  const before = readPassNumber(flags.before);
  const result = await restoreRun(await openRecords(root, process.env), id, { before, paths, lost: flags.lost });

  // With the same paths, the undo leaves alone what has been done to other files since.
  const where = flags.root === undefined ? [] : ['--root', root];
  const undone = flags.lost ? [...result.written, ...result.removed] : paths;
  const undo = ['epicycle', 'restore', result.undoId, ...where, ...undone.map((path) => path.replace(/^-/, './-'))]
    .map(shellQuote)
    .join(' ');
  print(result, () => printable(restoreText(result, undo)));
  return 0;
};

// Finds what writing a file would destroy.
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type EpicycleError, inputError } from '../../base/errors.js';
import { toRootRelative } from '../../base/paths.js';
import { entryAt } from '../../git/index-entries.js';
import { pathOf } from '../../git/trees.js';

// Paths here are absolute, with one character for each byte.
const onDisk = (path: string): Buffer => Buffer.from(path, 'latin1');

export function cannotReplace(root: string, path: string, what: string): EpicycleError {
  return inputError({
    code: 'RESTORE_BLOCKED',
    message: `${what} is in the way of the checkpoint's files, and could not be brought back if it were replaced`,
    fix: 'Move it away and run the command again, or name only the other paths to restore. Nothing was changed.',
    file: toRootRelative(root, pathOf({ path })),
  });
}

function filesAtOrBelow(root: string, path: string): string[] {
  const stats = entryAt(onDisk(path));
  if (!stats) return [];
  if (stats.isFile() || stats.isSymbolicLink()) return [path];
  if (!stats.isDirectory()) throw cannotReplace(root, path, 'a special file');

  const names = readdirSync(onDisk(path), 'latin1');
  if (names.includes('.git')) throw cannotReplace(root, path, 'a repository');
  return names.flatMap((name) => filesAtOrBelow(root, join(path, name)));
}

/** The outermost file or link that stands where one of the folders above `path` should be. */
function falseFolderAbove(path: string): string | undefined {
  const folder = dirname(path);
  if (folder === path) return undefined;

  const isFalse = entryAt(onDisk(folder))?.isDirectory() === false;
  return falseFolderAbove(folder) ?? (isFalse ? folder : undefined);
}

/** The file at `path`, or the files in a folder of that name, or a file in place of one of its folders. */
export function filesInTheWay(root: string, path: string): string[] {
  return filesAtOrBelow(root, falseFolderAbove(path) ?? path);
}

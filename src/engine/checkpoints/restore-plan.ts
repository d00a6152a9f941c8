// Decides which files a restore writes and which it removes. It reads no disk.
import { resolve } from 'node:path';
import { inputError } from '../../base/errors.js';
import { isWithin, outsideRoot } from '../../base/paths.js';
import type { TreeEntry } from '../../git/trees.js';

/** A file of a snapshot. Its `path` is relative to `top`. */
export interface KeptFile extends TreeEntry {
  top: string;
}

/** By absolute path, with one character for each byte, because a file's name need not be valid text. */
export type KeptFiles = ReadonlyMap<string, KeptFile>;

export interface RestoreScope {
  root: string;
  /** The tops of the checkpoint's trees. */
  tops: readonly string[];
  /** Relative to the root. Empty for everything. */
  paths: readonly string[];
}

export const asBytes = (path: string): string => Buffer.from(path).toString('latin1');

/** Throws for a path that a restore could do nothing about. */
export function checkPaths({ root, tops, paths }: RestoreScope, wanted: KeptFiles, present: KeptFiles): void {
  const files = [...wanted.keys(), ...present.keys()];

  for (const path of paths) {
    const absolute = resolve(root, path);
    if (!tops.some((top) => isWithin(top, absolute))) throw outsideRoot(path);

    const named = asBytes(absolute);
    if (wanted.has(named) || present.has(named) || files.some((file) => isWithin(named, file))) continue;
    throw inputError({
      code: 'PATH_NOT_IN_CHECKPOINT',
      message: `the path ${JSON.stringify(path)} is neither in the checkpoint nor among the files that git follows now`,
      fix: 'Check the path, which is relative to the root. A checkpoint does not hold the files that git ignores.',
    });
  }
}

function inScope({ root, paths }: RestoreScope, files: KeptFiles): [string, KeptFile][] {
  const named = paths.map((path) => asBytes(resolve(root, path)));
  return [...files].filter(([file]) => named.length === 0 || named.some((path) => isWithin(path, file)));
}

export function filesToWrite(scope: RestoreScope, wanted: KeptFiles, present: KeptFiles): KeptFile[] {
  const differs = ([file, { id, mode }]: [string, KeptFile]): boolean =>
    present.get(file)?.id !== id || present.get(file)?.mode !== mode;

  return inScope(scope, wanted)
    .filter(differs)
    .map(([, file]) => file);
}

/**
 * The files that were created since the checkpoint. A repository or worktree that it does not know may be someone
 * else's, so its files stay unless a path inside it is named.
 */
export function filesCreated(scope: RestoreScope, wanted: KeptFiles, present: KeptFiles): KeptFile[] {
  const { root, tops, paths } = scope;
  const mayClear = (top: string): boolean =>
    tops.includes(top) || paths.some((path) => isWithin(top, resolve(root, path)));

  return inScope(scope, present)
    .filter(([file, { top }]) => !wanted.has(file) && mayClear(top))
    .map(([, file]) => file);
}

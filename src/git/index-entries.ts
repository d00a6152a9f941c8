// Reads and edits an index of Epicycle's own. As in `TreeEntry`, a path has one character for each byte.
import { type BigIntStats, copyFileSync, lstatSync, type Stats, statSync, utimesSync } from 'node:fs';
import { DISTRUST } from './distrust.js';
import { type GitOptions, gitBytes, tryGit } from './run-git.js';
import type { TreeEntry } from './trees.js';

export interface UnusualEntry extends TreeEntry {
  /** Git was told not to look at the file, by `--assume-unchanged` or by `--skip-worktree`. */
  isHidden: boolean;
  /** It is marked `--skip-worktree`. A sparse checkout gives that mark to the files that it leaves out. */
  isSkipped: boolean;
}

export const bytePath = (top: string, path: string): Buffer =>
  Buffer.concat([Buffer.from(`${top}/`), Buffer.from(path, 'latin1')]);

/** What is at `path`, without following a link. Undefined also when a file stands where one of its folders would be. */
export function entryAt(path: string | Buffer): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** A text that changes whenever the file does. It is empty when there is no such file. */
export function stampOf(path: string | Buffer): string {
  let stats: BigIntStats | undefined;
  try {
    stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  } catch {
    return '';
  }
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeNs} ${stats.ctimeNs}` : '';
}

export async function listFiles(top: string, flags: readonly string[], options: GitOptions): Promise<string[]> {
  const listing = await gitBytes(top, [...DISTRUST, 'ls-files', '-z', ...flags], options);
  return listing.toString('latin1').split('\0').slice(0, -1);
}

/** The id of each file's content. */
export async function contentIdsInIndex(top: string, options: GitOptions): Promise<string[]> {
  const lines = await listFiles(top, ['--stage'], options);
  return lines.flatMap((line) => /^1[02]0\d{3} (\w+)/.exec(line)?.[1] ?? []);
}

/** The entries that git was told not to look at, and the nested repositories. */
export async function unusualEntries(top: string, options: GitOptions): Promise<UnusualEntry[]> {
  const lines = await listFiles(top, ['--stage', '-v'], options);
  const isOrdinary = (line: string): boolean => line.startsWith('H 100') || line.startsWith('H 120');

  return lines
    .filter((line) => !isOrdinary(line))
    .map((line) => {
      const [tag = '', mode = '', id = ''] = line.split(' ', 3);
      const path = line.slice(line.indexOf('\t') + 1);
      return { path, mode, id, isHidden: /[hsS]/.test(tag), isSkipped: /[sS]/.test(tag) };
    });
}

export async function updateGitIndex(
  top: string,
  flags: readonly string[],
  paths: readonly string[],
  options: GitOptions,
): Promise<void> {
  if (paths.length === 0) return;

  const input = Buffer.from(paths.map((path) => `${path}\0`).join(''), 'latin1');
  await gitBytes(top, [...DISTRUST, 'update-index', ...flags, '-z', '--stdin'], { ...options, input });
}

/** Makes git look at these files again. */
export async function unhide(top: string, paths: readonly string[], options: GitOptions): Promise<void> {
  await updateGitIndex(top, ['--no-assume-unchanged'], paths, options);
  await updateGitIndex(top, ['--no-skip-worktree'], paths, options);
}

/** A file that a sparse checkout leaves out. It stays hidden, or it would count as deleted. */
export const isLeftOut = (top: string, entry: UnusualEntry): boolean =>
  entry.isSkipped && !entryAt(bytePath(top, entry.path));

/** Git trusts a file's size and time only if it is older than the index, so the copy must not look newer. */
export function copyIndex(from: string, to: string): void {
  const stats = statSync(from, { throwIfNoEntry: false });
  if (!stats) return;

  copyFileSync(from, to);
  utimesSync(to, stats.atime, Math.floor(stats.mtimeMs / 1000));
}

/**
 * Adds every file that is not ignored, or else the `forced` paths, ignored or not.
 * Returns the nested repositories that git passed over because they have no commit yet.
 */
export async function addAll(top: string, options: GitOptions, forced?: readonly string[]): Promise<string[]> {
  const which = forced ? ['--force', '--pathspec-from-file=-', '--pathspec-file-nul'] : ['--all'];
  const args = [...DISTRUST, '--literal-pathspecs', 'add', '--ignore-errors', ...which];
  const withPaths = { ...options, input: Buffer.from(forced?.join('\0') ?? '', 'latin1') };

  // Exit 1 is a file that cannot be read or a nested repository with no commit. Neither could be committed.
  // Anything worse gets a second try, since a file may have vanished while git was reading its folder.
  const { exitCode, stderr } = await tryGit(top, args, withPaths);
  if (exitCode > 1) await gitBytes(top, args, withPaths);

  return stderr.match(/(?<=^error: ').+(?=\/' does not have a commit checked out$)/gm) ?? [];
}

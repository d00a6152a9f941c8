// What a working tree holds, as a git tree id. The repository's own index, branches and files are never touched.
import { copyFileSync, existsSync, mkdirSync, realpathSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join, resolve } from 'node:path';
import type { ObjectFormat } from './object-ids.js';
import { type GitOptions, git, gitBytes, tryGit } from './run-git.js';
import { GITLINK_MODE, isAbsent, pathOf, treeDifferences, withScratchIndex } from './trees.js';

/** Absolute paths. */
export interface Repository {
  top: string;
  /** This worktree's own part of git's folder. */
  gitDir: string;
  index: string;
  /** Shared by all worktrees of one repository. */
  commonDir: string;
  format: ObjectFormat;
}

export interface TreeSnapshot {
  /** Every tracked and untracked file that is not ignored, with its mode. */
  tree: string;
  /** Submodules and other repositories inside this one, relative to its top. The tree holds only their commit. */
  nested: string[];
}

/** Whatever the repository's config says: look at every file, and run no hook. */
export const DISTRUST = Object.entries({
  'core.fsmonitor': false,
  'core.hooksPath': devNull,
  'core.ignoreStat': false,
  'core.trustctime': true,
  'core.checkStat': 'default',
  'core.untrackedCache': false,
  'core.splitIndex': false,
  'core.sparseCheckout': false,
  'index.sparse': false,
  'core.safecrlf': false,
}).flatMap(([key, value]) => ['-c', `${key}=${value}`]);

/** The repository that holds `folder`, if any does. */
export async function findRepository(folder: string): Promise<Repository | undefined> {
  const { exitCode, stdout } = await tryGit(folder, [
    'rev-parse',
    '--show-toplevel',
    '--absolute-git-dir',
    '--git-common-dir',
    '--show-object-format',
  ]);
  const [top, gitDir, commonDir, format] = stdout.toString().split('\n');
  if (exitCode !== 0 || !top || !gitDir || !commonDir) return undefined;
  return {
    top: resolve(top),
    gitDir,
    index: join(gitDir, 'index'),
    commonDir: realpathSync.native(resolve(folder, commonDir)),
    format: format === 'sha256' ? 'sha256' : 'sha1',
  };
}

/** Makes `folder` a place for a repository's snapshots, so that they leave nothing in its own object store. */
export function privateObjects(repository: Repository, folder: string): GitOptions {
  mkdirSync(join(folder, 'info'), { recursive: true });
  writeFileSync(join(folder, 'info/alternates'), `${join(repository.commonDir, 'objects')}\n`);
  return { env: { GIT_OBJECT_DIRECTORY: folder } };
}

/** A repository in `folder` for the files of `top`, which git does not follow. It puts nothing in `top`. */
export async function standInRepository(top: string, folder: string): Promise<Repository> {
  const env = { GIT_DIR: folder, GIT_WORK_TREE: top, GIT_DEFAULT_HASH: 'sha1' };
  await git(top, ['init', '--quiet', '--template='], { env });
  return { top, gitDir: folder, index: join(folder, 'index'), commonDir: folder, format: 'sha1' };
}

/** The repository that follows the files in `root`. There is none for a folder that its repository ignores. */
export async function repositoryFollowing(root: string): Promise<Repository | undefined> {
  const found = await findRepository(root);
  if (!found || found.top === root) return found;

  const isIgnored = (await tryGit(root, ['check-ignore', '-q', '.'])).exitCode === 0;
  return isIgnored ? undefined : found;
}

/** Adds every file that is not ignored, or else the `forced` paths, ignored or not. */
export async function addAll(top: string, options: GitOptions, forced?: readonly string[]): Promise<void> {
  const which = forced ? ['--force', '--pathspec-from-file=-', '--pathspec-file-nul'] : ['--all'];
  const args = [...DISTRUST, '--literal-pathspecs', 'add', '--ignore-errors', ...which];
  const withPaths = { ...options, input: Buffer.from(forced?.join('\0') ?? '', 'latin1') };

  // Exit 1 is a file that cannot be read or a nested repository with no commit. Neither could be committed.
  // Anything worse gets a second try, since a file may have vanished while git was reading its folder.
  const { exitCode } = await tryGit(top, args, withPaths);
  if (exitCode > 1) await git(top, args, withPaths);
}

/** Git trusts a file's size and time only if it is older than the index, so the copy must not look newer. */
export function copyIndex(from: string, to: string): void {
  const stats = statSync(from, { throwIfNoEntry: false });
  if (!stats) return;
  copyFileSync(from, to);
  utimesSync(to, stats.atime, Math.floor(stats.mtimeMs / 1000));
}

/** From `ls-files --stage -v`: the entries that git was told not to look at, and the nested repositories. */
function unusualEntries(listing: Buffer): { tag: string; mode: string; path: string }[] {
  const entries = `\0${listing.toString('latin1')}`.matchAll(/\0(?!H 1[02]0)(\S) (\d{6}) [^\t]+\t([^\0]+)/g);
  return [...entries].map(([, tag = '', mode = '', path = '']) => ({
    tag,
    mode,
    path: Buffer.from(path, 'latin1').toString(),
  }));
}

/**
 * Snapshots the working tree. `git diff --binary <commit> <tree>` then gives a patch of everything since that commit,
 * committed or not. Objects go to the repository's store, unless `store` is from `privateObjects`.
 */
export function snapshotTree({ top, index }: Repository, store: GitOptions = {}): Promise<TreeSnapshot> {
  return withScratchIndex(async (scratch, scratchIndex) => {
    const options = { env: { ...store.env, ...scratch.env } };
    copyIndex(index, scratchIndex);
    await addAll(top, options);

    const unusual = unusualEntries(await gitBytes(top, [...DISTRUST, 'ls-files', '--stage', '-v', '-z'], options));
    // A sparse checkout marks its absent files in the same way. Those stay marked, or they would count as deleted.
    const hidden = unusual.filter(({ tag, path }) => tag === 'h' || (/s/i.test(tag) && existsSync(join(top, path))));
    if (hidden.length > 0) {
      const input = hidden.map(({ path }) => `${path}\0`).join('');
      for (const flag of ['--no-assume-unchanged', '--no-skip-worktree', '--remove']) {
        await git(top, [...DISTRUST, 'update-index', flag, '-z', '--stdin'], { ...options, input });
      }
    }

    const tree = await git(top, [...DISTRUST, 'write-tree'], options);
    return { tree, nested: unusual.filter(({ mode }) => mode === GITLINK_MODE).map(({ path }) => path) };
  });
}

export interface ChangedFile {
  path: string;
  isNew: boolean;
}

/** The files that differ between two trees, with paths relative to the top. */
export async function changedFiles(top: string, from: string, to: string, store?: GitOptions): Promise<ChangedFile[]> {
  if (from === to) return [];

  // With `git replace`, an agent could make one tree stand in for the other and so hide its changes.
  const env = { ...store?.env, GIT_NO_REPLACE_OBJECTS: '1' };
  const differences = await treeDifferences(top, from, to, { env });
  return differences.map(({ before, after }) => ({ path: pathOf(after), isNew: isAbsent(before) }));
}

/** The tree of the last commit, or the empty tree before the first. */
export async function headTree(top: string): Promise<string> {
  const { exitCode, stdout } = await tryGit(top, ['rev-parse', '--verify', '--quiet', 'HEAD^{tree}']);
  return exitCode === 0 ? stdout.toString().trim() : git(top, ['hash-object', '-t', 'tree', '--stdin']);
}

// Trees and commits made with git's plumbing. Nothing here reads or writes a working tree, or runs a hook.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type GitOptions, git, gitBytes, NO_HOOKS, tryGit } from './run-git.js';

/** A file in a tree. `path` has one character for each byte, because a file's name need not be valid text. */
export interface TreeEntry {
  path: string;
  /** All zeros when there is no such file. */
  mode: string;
  id: string;
}

export interface TreeDifference {
  before: TreeEntry;
  after: TreeEntry;
}

/** Whom a commit names as both its author and its committer. */
export interface Committer {
  name: string;
  email: string;
}

export const GITLINK_MODE = '160000';
export const LINK_MODE = '120000';
export const FOLDER_MODE = '040000';

export const isAbsent = ({ mode }: TreeEntry): boolean => Number(mode) === 0;

/** Whether the entry has content: a file or a symbolic link. */
export const isBlob = (entry: TreeEntry): boolean => !isAbsent(entry) && entry.mode !== GITLINK_MODE;

export const pathOf = ({ path }: Pick<TreeEntry, 'path'>): string => Buffer.from(path, 'latin1').toString();

/** Options under which a diff shows every change, whatever the repository's config says. */
export const PLAIN_DIFF = ['diff-tree', '-r', '--no-renames', '--ignore-submodules=none'];

export async function treeDifferences(
  repo: string,
  from: string,
  to: string,
  options?: GitOptions,
): Promise<TreeDifference[]> {
  const listing = (await gitBytes(repo, [...PLAIN_DIFF, '-z', from, to], options)).toString('latin1');
  return [...listing.matchAll(/:(\d{6}) (\d{6}) (\w+) (\w+) \w\0([^\0]+)\0/g)].map(
    ([, oldMode = '', mode = '', oldId = '', id = '', path = '']) => ({
      before: { path, mode: oldMode, id: oldId },
      after: { path, mode, id },
    }),
  );
}

/** Gives `work` the options that point git at an index of its own. */
export async function withScratchIndex<Result>(
  work: (options: GitOptions, index: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'epicycle-index-'));
  const index = join(folder, 'index');
  try {
    return await work({ env: { GIT_INDEX_FILE: index } }, index);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Puts the entries in the index that `options` names. Removals go first: a file may take a folder's place. */
export async function stage(
  repo: string,
  entries: readonly TreeEntry[],
  options: GitOptions,
  settings: readonly string[] = NO_HOOKS,
): Promise<void> {
  const ordered = entries.toSorted((a, b) => Number(isAbsent(b)) - Number(isAbsent(a)));
  const input = Buffer.from(ordered.map(({ mode, id, path }) => `${mode} ${id}\t${path}\0`).join(''), 'latin1');
  await git(repo, [...settings, 'update-index', '--add', '--replace', '-z', '--index-info'], { ...options, input });
}

/** `tree` with these entries in place of its own. */
export async function withEntries(repo: string, tree: string, entries: readonly TreeEntry[]): Promise<string> {
  if (entries.length === 0) return tree;
  return withScratchIndex(async (options) => {
    await git(repo, [...NO_HOOKS, 'read-tree', tree], options);
    await stage(repo, entries, options);
    return git(repo, [...NO_HOOKS, 'write-tree'], options);
  });
}

export function treeOf(repo: string, commit: string): Promise<string> {
  return git(repo, ['rev-parse', `${commit}^{tree}`]);
}

/** The commit that `name` stands for, if the repository has it. */
export async function findCommit(repo: string, name: string): Promise<string | undefined> {
  const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`];
  const { exitCode, stdout } = await tryGit(repo, args);
  return exitCode === 0 ? stdout.toString().trim() : undefined;
}

/** False also for a commit that the repository does not have. */
export async function descendsFrom(repo: string, commit: string, ancestor: string): Promise<boolean> {
  return (await tryGit(repo, ['merge-base', '--is-ancestor', ancestor, commit])).exitCode === 0;
}

export function commitTree(
  repo: string,
  tree: string,
  parents: readonly string[],
  message: string,
  { name, email }: Committer,
): Promise<string> {
  const args = ['commit-tree', '--no-gpg-sign', tree, ...parents.flatMap((parent) => ['-p', parent])];
  const env = { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_COMMITTER_NAME: name, GIT_COMMITTER_EMAIL: email };
  return git(repo, args, { env, input: `${message}\n` });
}

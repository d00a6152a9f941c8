// Local branches and their remote copies. A branch is moved with git's plumbing, and no hook runs.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { askGit, git, NO_HOOKS } from './run-git.js';
import type { Repository } from './snapshot.js';

export interface Branch {
  commit: string;
  /** The worktree that has it checked out, if one does. */
  checkedOutIn: string | undefined;
}

export const refOf = (branch: string): string => `refs/heads/${branch}`;

export async function findBranch(repo: string, name: string): Promise<Branch | undefined> {
  const listing = await git(repo, ['for-each-ref', '--format=%(refname) %(objectname) %(worktreepath)', refOf(name)]);

  // A pattern also matches the branches below that name.
  const line = listing.split('\n').find((each) => each.startsWith(`${refOf(name)} `));
  const [, commit, folder] = /^[^ ]+ (\w+) (.*)$/s.exec(line ?? '') ?? [];
  return commit ? { commit, checkedOutIn: folder || undefined } : undefined;
}

/** A remote-tracking branch. */
export interface RemoteCopy {
  /** Such as `origin/main`. */
  name: string;
  remote: string;
  commit: string;
}

/** Each remote's branch of that name, as it was last fetched. There are none outside git. */
export async function remoteCopies(repo: string, branch: string): Promise<RemoteCopy[]> {
  const format = '--format=%(refname:lstrip=2) %(objectname)';
  const listing = await askGit(repo, ['for-each-ref', format, `refs/remotes/*/${branch}`]);

  return [...(listing ?? '').matchAll(/^(([^/]+)\S+) (\w+)$/gm)].map(([, name = '', remote = '', commit = '']) => ({
    name,
    remote,
    commit,
  }));
}

/** The remote that the branch tracks, or else `origin`. */
export async function remoteOf(repo: string, branch: string): Promise<string> {
  const tracked = await askGit(repo, ['config', `branch.${branch}.remote`]);
  return tracked && tracked !== '.' ? tracked : 'origin';
}

/** False when git's own files show that there is no such branch, which saves starting git. */
export function mayHaveBranch({ commonDir }: Repository, name: string): boolean {
  // Git packs a ref before it deletes the ref's own file, so looking in this order misses none.
  if (existsSync(join(commonDir, refOf(name)))) return true;

  // A reftable cannot be read here, and a Mac may have packed a name with accents in another form.
  if (existsSync(join(commonDir, 'reftable')) || /[^ -~]/.test(name)) return true;

  const packed = join(commonDir, 'packed-refs');
  return existsSync(packed) && readFileSync(packed).includes(refOf(name));
}

/** The files that were changed by the commits which only this branch has. Empty when it has no branch to differ from. */
export async function changedOnBranch(repo: string, name: string): Promise<string[]> {
  const others = ['--not', `--exclude=${name}`, '--branches', `--exclude=*/${name}`, '--remotes'];
  const commits = await git(repo, ['rev-list', '--boundary', refOf(name), ...others, '--']);

  const start = /^-(\w+)$/m.exec(commits)?.[1];
  if (!start) return [];

  const paths = await git(repo, ['diff-tree', '-r', '-z', '--name-only', '--no-renames', start, refOf(name), '--']);
  return paths.split('\0').filter(Boolean);
}

/** Fails unless the branch is at `from`, which is undefined for a branch that does not exist yet. */
export async function moveBranch(repo: string, name: string, from: string | undefined, to: string): Promise<void> {
  await git(repo, [...NO_HOOKS, 'update-ref', '-m', 'epicycle run', refOf(name), to, from ?? '']);
}

export async function deleteBranch(repo: string, name: string, at: string): Promise<void> {
  await git(repo, [...NO_HOOKS, 'update-ref', '-d', refOf(name), at]);
}

/** Removes the lock that a killed git left on a branch. The caller must be the only one who writes that branch. */
export function unlockBranch({ commonDir }: Repository, name: string): void {
  rmSync(join(commonDir, `${refOf(name)}.lock`), { force: true });
}

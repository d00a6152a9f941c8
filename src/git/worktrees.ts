// Worktrees that Epicycle owns. No hook runs, and no other worktree of the repository is touched.
import { existsSync, rmSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { atMost } from '../base/at-most.js';
import { git, NO_HOOKS, tryGit } from './run-git.js';
import { findRepository, type Repository } from './snapshot.js';

/** Git reads the entries of all worktrees when it adds or removes one, and fails on one that is half written. */
const oneAtATime = atMost(1);

/** The worktree of `home` whose top is `folder`, if there is a sound one. */
export async function findWorktree(home: Repository, folder: string): Promise<Repository | undefined> {
  const found = existsSync(join(folder, '.git')) ? await findRepository(folder) : undefined;
  return found?.top === folder && found.commonDir === home.commonDir ? found : undefined;
}

/** Removes the locks that a killed git left. The caller must be the only one who works in this worktree. */
export function unlockWorktree({ gitDir }: Repository): void {
  for (const name of ['index.lock', 'HEAD.lock']) rmSync(join(gitDir, name), { force: true });
}

/** Adds a worktree with no files in it yet. `head` is a branch's name, or a commit for a detached one. */
export async function addWorktree(home: Repository, folder: string, head: string): Promise<Repository> {
  await mkdir(dirname(folder), { recursive: true });

  // Forcing twice replaces the entry of a worktree whose folder was deleted, or which a kill left half made.
  const add = ['worktree', 'add', '--quiet', '--force', '--force', '--no-checkout', folder, head];
  await oneAtATime(() => git(home.top, [...NO_HOOKS, ...add]));

  const added = await findRepository(folder);
  if (!added) throw new Error(`git added no worktree at ${folder}`);
  return added;
}

export async function removeWorktree(home: Repository, folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  // This fails only when git has no entry for it.
  await oneAtATime(() => tryGit(home.top, [...NO_HOOKS, 'worktree', 'remove', '--force', '--force', folder]));
}

/**
 * Makes the files and the index those of `tree`. A file that `tree` lacks is removed if the index has it, or else if
 * `from` has it when that is given. Any other file stays.
 */
export async function checkOutTree(folder: string, tree: string, from?: string): Promise<void> {
  const readTree = [...NO_HOOKS, 'read-tree', '--no-recurse-submodules', '--reset'];
  if (from) await git(folder, [...readTree, from]);
  await git(folder, [...readTree, '-u', tree]);
}

/** Puts HEAD and the index at `commit`, on no branch. No file changes, and no branch moves. */
export async function detachAt(folder: string, commit: string): Promise<void> {
  await git(folder, [...NO_HOOKS, 'update-ref', '--no-deref', 'HEAD', commit]);
  await git(folder, [...NO_HOOKS, 'reset', '--quiet', '--no-recurse-submodules']);
}

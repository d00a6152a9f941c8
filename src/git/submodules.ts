// Submodules in a worktree of Epicycle's. They borrow from the operator's own, so nothing is fetched.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { EpicycleError, EXIT } from '../base/errors.js';
import { git, NO_HOOKS } from './run-git.js';
import { findCommit, GITLINK_MODE } from './trees.js';

interface Submodule {
  path: string;
  commit: string;
}

const isCheckout = (folder: string): boolean => existsSync(join(folder, '.git'));

async function submodulesOf(top: string, tree: string): Promise<Submodule[]> {
  if (!existsSync(join(top, '.gitmodules'))) return [];

  const entries = (await git(top, ['ls-tree', '-r', '-z', tree])).split('\0');
  return entries
    .filter((entry) => entry.startsWith(GITLINK_MODE))
    .map((entry) => ({ path: entry.slice(entry.indexOf('\t') + 1), commit: entry.split(/[ \t]/)[2] ?? '' }));
}

/** Checks out in `top` those submodules of `tree` that `source`, another checkout of the repository, has too. */
export async function checkOutSubmodules(source: string, top: string, tree: string): Promise<void> {
  for (const { path, commit } of await submodulesOf(top, tree)) {
    const [from, to] = [join(source, path), join(top, path)];
    if (!isCheckout(from)) continue;

    if (!isCheckout(to)) await git(top, [...NO_HOOKS, 'clone', '--quiet', '--shared', '--no-checkout', from, to]);
    if (!(await findCommit(to, commit))) {
      const message = `the submodule ${path} lacks commit ${commit.slice(0, 12)}`;
      const fix = `Run \`git fetch\` in ${from}, then run the command again.`;
      throw new EpicycleError({ code: 'SUBMODULE_BEHIND', exitCode: EXIT.io, message, fix });
    }

    await git(to, [...NO_HOOKS, 'checkout', '--quiet', '--detach', commit]);
    await checkOutSubmodules(from, to, commit);
  }
}

/** The submodules of `top` with work that is nowhere else: edits, or a commit that `source` does not have. */
export async function submodulesWithWork(source: string, top: string, tree: string): Promise<string[]> {
  const found: string[] = [];
  for (const { path, commit } of await submodulesOf(top, tree)) {
    const [from, own] = [join(source, path), join(top, path)];
    if (!isCheckout(own)) continue;

    const hasEdits = (await git(own, ['status', '--porcelain'])) !== '';
    const isOnlyHere = isCheckout(from) && !(await findCommit(from, commit));
    if (hasEdits || isOnlyHere) found.push(path);
  }
  return found;
}

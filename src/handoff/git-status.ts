import { resolve } from 'node:path';
import { tryGit } from '../git/run-git.js';

/** What `git status` says of one working tree. */
export interface TreeStatus {
  /** As the story names it. The root is `.`. */
  path: string;
  /** Undefined on a detached HEAD. */
  branch: string | undefined;
  /** Each with git's two status letters, such as ` M` or `??`. */
  changes: { status: string; path: string }[];
}

async function statusOf(root: string, path: string): Promise<TreeStatus[]> {
  // The path may come from a story, and the config of the repository there could name a program to run.
  const args = ['-c', 'core.fsmonitor=false', 'status', '--porcelain', '--branch', '--no-renames', '-z'];
  const result = await tryGit(resolve(root, path), args).catch(() => undefined);
  if (result?.exitCode !== 0) return [];
  const [head = '', ...entries] = result.stdout.toString().split('\0').filter(Boolean);
  const branch = head.replace(/^## (?:No commits yet on )?/, '').split(/\.\.\.| /, 1)[0];
  const changes = entries.map((entry) => ({ status: entry.slice(0, 2), path: entry.slice(3) }));
  return [{ path, branch: branch === 'HEAD' ? undefined : branch, changes }];
}

/** The status of each of `paths` that is in a git repository. */
export async function readTreeStatuses(root: string, paths: readonly string[]): Promise<TreeStatus[]> {
  const statuses: TreeStatus[] = [];
  for (const path of new Map(paths.map((written) => [resolve(root, written), written])).values()) {
    statuses.push(...(await statusOf(root, path)));
  }
  return statuses;
}

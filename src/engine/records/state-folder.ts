// Where a project's records and checkpoints are kept: somewhere that is never committed, and that `git clean` spares.

import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { toRootRelative } from '../../base/paths.js';
import { shortHash } from '../../base/short-hash.js';
import { findRepository } from '../../git/snapshot.js';
import type { Environment } from '../../process/environment.js';
import { userStateFolder } from './holds-folder.js';

export interface StateFolder {
  /** The project, as an absolute path with links followed. */
  root: string;
  /** The root's path in its repository. It is `.` at the top, and outside git. */
  prefix: string;
  /** Git's name for this worktree, which stays when its folder is moved. It is `.` for the main one, and outside git. */
  checkout: string;
  /** Absolute, as is `checkpoints`. */
  path: string;
  checkpoints: string;
}

export function hashedName(text: string): string {
  return shortHash(text, 24, 'hex');
}

/** All worktrees of a repository share one folder. Each project below the top has its own. Nothing is created. */
export async function findStateFolder(givenRoot: string, env: Environment): Promise<StateFolder> {
  const root = realpathSync.native(givenRoot);
  const repository = await findRepository(root);
  const prefix = repository ? toRootRelative(repository.top, root) : '.';

  let path = repository ? join(repository.commonDir, 'epicycle') : join(userStateFolder(env), hashedName(root));
  if (prefix !== '.') path = join(path, 'projects', hashedName(prefix));

  const checkout = repository ? toRootRelative(repository.commonDir, realpathSync.native(repository.gitDir)) : '.';
  return { root, prefix, checkout, path, checkpoints: join(path, 'checkpoints') };
}

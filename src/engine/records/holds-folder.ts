// Where plan holds are kept. The gate asks for every story, so this starts no git and loads little code.
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { toRootRelative } from '../../base/paths.js';
import { type Environment, homeFolder } from '../../process/environment.js';

export function userStateFolder(env: Environment): string {
  const chosen = [env.XDG_STATE_HOME, env.LOCALAPPDATA].find((folder) => folder && isAbsolute(folder));
  return join(chosen ?? join(homeFolder(env), '.local/state'), 'epicycle');
}

/** A worktree's `.git` is a file that names its own folder, and that folder names the one which all worktrees share. */
function commonDirOf(top: string): string | undefined {
  const entry = join(top, '.git');
  const stats = statSync(entry, { throwIfNoEntry: false });
  if (!stats?.isFile()) return stats && entry;

  const gitDir = resolve(
    top,
    readFileSync(entry, 'utf8')
      .replace(/^gitdir: /, '')
      .trim(),
  );
  const pointer = join(gitDir, 'commondir');
  return existsSync(pointer) ? resolve(gitDir, readFileSync(pointer, 'utf8').trim()) : gitDir;
}

/** `project` tells the root apart from the other projects that use the folder. Nothing is created. */
export function findHoldsFolder(givenRoot: string, env: Environment): { folder: string; project: string } {
  const root = realpathSync.native(givenRoot);

  for (let top = root; ; top = dirname(top)) {
    const commonDir = commonDirOf(top);
    if (commonDir) return { folder: join(commonDir, 'epicycle/plan-holds'), project: toRootRelative(top, root) };
    if (dirname(top) === top) return { folder: join(userStateFolder(env), 'plan-holds'), project: root };
  }
}

import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A checkout has `.git`, and a bare repository has `HEAD`. */
const SIGNS = ['.git', 'HEAD'];

/** False when git is sure to find no repository from `folder`, so that it need not be started to say so. */
export function mayBeInGit(folder: string): boolean {
  if (process.env.GIT_DIR !== undefined) return true;

  for (let above = realpathSync.native(folder); ; above = dirname(above)) {
    if (SIGNS.some((name) => existsSync(join(above, name)))) return true;
    if (dirname(above) === above) return false;
  }
}

// Some projects keep their plans out of git. A checkpoint must hold them too, or no edit to them could be undone.
import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { isWithin } from '../../base/paths.js';
import type { TreeWatch } from '../../git/tree-watch.js';

/**
 * A function to call before each look, with the plan's absolute paths. A folder may appear only during a pass, as that
 * of the journals does, so each path is asked about once it is there.
 */
export function ignoredPlansWatcher(trees: TreeWatch, root: string): (planPaths: readonly string[]) => Promise<void> {
  const asked = new Set<string>();

  return async (planPaths) => {
    const top = trees.repositoryOf(root)?.top;
    if (top === undefined || !trees.tops.includes(top)) return;

    for (const planPath of planPaths.filter((path) => !asked.has(path) && existsSync(path))) {
      asked.add(planPath);

      const folders = statSync(planPath).isDirectory() ? [dirname(planPath), planPath] : [dirname(planPath)];
      for (const folder of folders) {
        const isBelowRoot = folder !== root && isWithin(root, folder);
        if (isBelowRoot && (await trees.watchIfIgnored(folder))) break;
      }
    }
  };
}

import { mkdirSync, rmdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { isWithin } from '../base/paths.js';

/**
 * An agent's CLI grants no access to a folder that is missing when it starts, such as a worktree that the pass is to
 * create. This makes each one, empty, and returns a function that removes those that stayed empty.
 */
export function reserveFolders(folders: readonly string[]): () => void {
  const made = folders.map((folder) => ({ folder, outermost: mkdirSync(folder, { recursive: true }) }));
  return () => {
    for (const { folder, outermost } of made.toReversed()) {
      try {
        for (let path = folder; outermost && isWithin(outermost, path); path = dirname(path)) rmdirSync(path);
      } catch {
        // It holds something now.
      }
    }
  };
}

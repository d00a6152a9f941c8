import { makeFolder } from '../../base/atomic-write.js';

/**
 * An agent's CLI grants no access to a folder that is missing when it starts, such as a worktree that the pass is to
 * create. This makes each one, empty, and returns a function that removes those that stayed empty.
 */
export function reserveFolders(folders: readonly string[]): () => void {
  const undos = folders.map(makeFolder);
  return () => {
    for (const undo of undos.toReversed()) undo();
  };
}

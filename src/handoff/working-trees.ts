import { resolve } from 'node:path';
import { readWorkingTree, type WorkingTreeStatus } from '../git/status.js';

/** One of the working trees in which a story is built. */
export interface TreeStatus extends WorkingTreeStatus {
  /** As the story names it. The root is `.`. */
  path: string;
}

/** The status of each of `paths` that is in a git repository. A folder that is named twice is read once. */
export async function readTreeStatuses(root: string, paths: readonly string[]): Promise<TreeStatus[]> {
  const pathsByFolder = new Map(paths.map((path) => [resolve(root, path), path]));

  const statuses: TreeStatus[] = [];
  for (const [folder, path] of pathsByFolder) {
    const status = await readWorkingTree(folder).catch(() => undefined);
    if (status) statuses.push({ path, ...status });
  }
  return statuses;
}

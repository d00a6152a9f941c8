// A runner's checkpoints go when the runner does. Those that hold work which a pass wiped travel with the patch.
import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { toRootRelative } from '../../base/paths.js';
import type { RecordedPass } from '../../engine/records/record.js';
import { findStateFolder } from '../../engine/records/state-folder.js';
import type { Repository } from '../../git/snapshot.js';
import { Store } from '../../git/store.js';
import { treeDifferences } from '../../git/trees.js';

export interface RunTrees {
  /** The commit that the agents began with, and the tree that they left. */
  start: string;
  end: string;
}

/** Lets git read the checkpoints from the checkout, which is the runner's own. */
async function borrowCheckpoints(repository: Repository, folder: string): Promise<void> {
  const info = join(repository.commonDir, 'objects/info');
  mkdirSync(info, { recursive: true });
  appendFileSync(join(info, 'alternates'), `${new Store(folder).objects(repository.format)}\n`);
}

/** A pass that was killed was never judged. It counts as a wipe if any earlier change of this run is gone. */
async function undidAnything(top: string, checkpoint: string, { start, end }: RunTrees): Promise<boolean> {
  const stillChanged = new Set((await treeDifferences(top, start, end)).map(({ after }) => after.path));
  return (await treeDifferences(top, start, checkpoint)).some(({ after }) => !stillChanged.has(after.path));
}

/** The tree before each pass that wiped earlier work, oldest first. */
export async function treesBeforeWipes(
  root: string,
  repository: Repository,
  passes: readonly RecordedPass[],
  run: RunTrees,
): Promise<string[]> {
  const suspects = passes.filter(({ lost, changed }) => lost.length > 0 || changed === null);
  if (suspects.length === 0) return [];

  const folder = await findStateFolder(root, {});
  await borrowCheckpoints(repository, folder.checkpoints);

  const trees = new Set<string>();
  for (const { checkpoint, lost } of suspects) {
    const tree = checkpoint[toRootRelative(folder.root, repository.top)]?.tree;
    if (tree && (lost.length > 0 || (await undidAnything(repository.top, tree, run)))) trees.add(tree);
  }
  return [...trees];
}

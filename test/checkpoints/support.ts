import { onTestFinished } from 'vitest';
import { treeHistory } from '../../src/engine/checkpoints/disk-history.js';
import { TreeWatch } from '../../src/git/tree-watch.js';
import { workspace } from '../support/workspace.js';

/** Watches `root` and `others` as a run does, and takes the first look. */
export async function watching(root: string, { storeFolder = workspace().root, others = [] as string[] } = {}) {
  const trees = new TreeWatch([], storeFolder);
  onTestFinished(() => trees.close());
  const history = treeHistory(trees, root);

  await trees.watchRoot(root);
  for (const folder of others) await trees.watch(folder);

  const look = async () => {
    await trees.look();
    return history.current();
  };
  const changed = async (from, to) => (await history.diff(from, to)).map(({ path }) => path);
  const next = async () => changed(history.current(), await look());
  return { trees, history, storeFolder, look, changed, next, start: await look() };
}

export function commit(repo, files, message = 'Work') {
  repo.write(files);
  repo.git('add', '--all');
  repo.git('commit', '--quiet', '--message', message);
  return repo.git('rev-parse', 'HEAD');
}

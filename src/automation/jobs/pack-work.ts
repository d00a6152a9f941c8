// The last step of the agent's job. It is a process of its own, so it runs after a loop that was killed too.
import { inputError } from '../../base/errors.js';
import { withNewCredentials } from '../../git/new-credentials.js';
import { gitBytes } from '../../git/run-git.js';
import { findRepository } from '../../git/snapshot.js';
import { PLAIN_DIFF, pathOf, treeDifferences, withEntries } from '../../git/trees.js';
import { wholeTree } from '../../git/whole-tree.js';
import type { JobFolder } from './job-folder.js';

export interface Packed {
  /** How many files this run changed, the withheld aside. */
  changed: number;
  withheld: string[];
}

/**
 * Writes the patch from the run's commit to the working tree. It holds the earlier saved work too, so `git apply` on
 * that commit gives the whole tree. A file with a new credential stays as it was when the agents began.
 */
export async function packWork(root: string, folder: JobFolder, secrets: readonly string[]): Promise<Packed> {
  const start = folder.readStart();
  const repository = await findRepository(root);
  if (!repository) {
    throw inputError({
      code: 'NOT_A_REPOSITORY',
      message: "the checkout is no longer a git repository, so this run's changes cannot be saved",
      fix: "Look in the run's log for what removed it. Earlier saved work is kept.",
    });
  }
  const { top } = repository;
  const whole = await wholeTree(repository, start.commit);
  const changes = await treeDifferences(top, start.commit, whole);
  const kept = (await withNewCredentials(top, changes, secrets)).map(({ before }) => before);
  const tree = await withEntries(top, whole, kept);
  const withheld = kept.map(pathOf);
  folder.record({ withheld });
  folder.writePatch(await gitBytes(top, [...PLAIN_DIFF, '--patch', '--binary', '--full-index', start.base, tree]));
  return { changed: changes.length - withheld.length, withheld };
}

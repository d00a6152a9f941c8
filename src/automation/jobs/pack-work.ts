// The last step of the agent's job. It is a process of its own, so it runs after a loop that was killed too.
import { inputError } from '../../base/errors.js';
import { withNewCredentials } from '../../git/new-credentials.js';
import { gitBytes } from '../../git/run-git.js';
import { findRepository, type Repository } from '../../git/snapshot.js';
import { PLAIN_DIFF, pathOf, treeDifferences, treeOf, withEntries } from '../../git/trees.js';
import { wholeTree } from '../../git/whole-tree.js';
import { MAX_WORK_BYTES, WIPED_ENTRIES } from '../runs/protocol.js';
import { mergedSince } from './base-merge.js';
import type { JobFolder, Start } from './job-folder.js';
import { treesBeforeWipes } from './wiped-work.js';

export interface Packed {
  /** How many files this run changed, the withheld aside. */
  changed: number;
  withheld: string[];
}

/** The saving job refuses a whole artifact that is over its cap, so the patches leave room for the other entries. */
const MAX_PATCHES_BYTES = MAX_WORK_BYTES * 0.9;

/** A file with a new credential stays as it was when the agents began. What a merge brought in is not new. */
async function patchFor(
  top: string,
  start: Start & { merged: string | undefined },
  whole: string,
  secrets: readonly string[],
): Promise<Packed & { patch: Uint8Array }> {
  const changes = await treeDifferences(top, start.commit, whole);
  const sinceMerged = start.merged ? await treeDifferences(top, start.merged, whole) : changes;
  const ownPaths = new Set(sinceMerged.map(({ after }) => after.path));
  const own = changes.filter(({ after }) => ownPaths.has(after.path));

  const kept = (await withNewCredentials(top, own, secrets)).map(({ before }) => before);
  const tree = await withEntries(top, whole, kept);

  const patch = await gitBytes(top, [...PLAIN_DIFF, '--patch', '--binary', '--full-index', start.base, tree]);
  return { patch, changed: changes.length - kept.length, withheld: kept.map(pathOf) };
}

/** The tree to save, and the commit of the base branch that is merged in it. */
async function outcomeOf(repository: Repository, start: Start): Promise<{ end: string; merged: string | undefined }> {
  const { top } = repository;
  const end = await wholeTree(repository, start.commit);

  // The next run merges again, so a merge whose conflicts nobody has touched is not worth saving.
  const isUntouched = start.conflicts.length > 0 && end === (await treeOf(top, start.commit));
  if (isUntouched) return { end: await treeOf(top, start.unmerged), merged: undefined };

  return { end, merged: start.upstream && (await mergedSince(top, start.unmerged, start.upstream.tip)) };
}

/**
 * Writes the patch from the run's commit to the working tree. It holds the earlier saved work too, so `git apply` on
 * that commit gives the whole tree. Work that a pass wiped gets a patch of its own.
 */
export async function packWork(root: string, folder: JobFolder, secrets: readonly string[]): Promise<Packed> {
  const begun = folder.readStart();
  const repository = await findRepository(root);
  if (!repository) {
    throw inputError({
      code: 'NOT_A_REPOSITORY',
      message: "the checkout is no longer a git repository, so this run's changes cannot be saved",
      fix: "Look in the run's log for what removed it. Earlier saved work is kept.",
    });
  }

  const { end, merged } = await outcomeOf(repository, begun);
  const start = { ...begun, merged, commit: merged ? begun.commit : begun.unmerged };
  const { patch, changed, withheld } = await patchFor(repository.top, start, end, secrets);
  folder.record({ withheld, merged });
  folder.writePatch(patch);

  // This comes last, so that no fault in it can cost the run's own patch.
  const wiped = await treesBeforeWipes(root, repository, folder.readPasses(), { start: start.commit, end });
  const newest = wiped.slice(-WIPED_ENTRIES.length);
  let room = MAX_PATCHES_BYTES - patch.length;
  for (const [index, tree] of [...newest.entries()].reverse()) {
    const earlier = await patchFor(repository.top, start, tree, secrets);
    if (earlier.patch.length > room) continue;

    room -= earlier.patch.length;
    folder.writePatch(earlier.patch, WIPED_ENTRIES[index]);
    withheld.push(...earlier.withheld.filter((path) => !withheld.includes(path)));
  }

  return { changed, withheld };
}

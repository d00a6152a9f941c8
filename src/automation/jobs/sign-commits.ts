// A runner has no signing key, but GitHub signs a commit that a bot makes through its API.
import { EpicycleError } from '../../base/errors.js';
import { treeOf } from '../../git/trees.js';
import { deleteRef } from '../../github/branches.js';
import type { GitHub } from '../../github/client.js';
import { createCommit } from '../../github/git-data.js';
import { readCommits } from './join-saved-work.js';
import { FETCHED_REFS, type Remote } from './remote.js';

/** Each commit that was made on the runner, with its signed twin. */
export type Twins = ReadonlyMap<string, string>;

async function makeTwins(github: GitHub, remote: Remote, tip: string): Promise<Twins> {
  const twins = new Map<string, string>();

  for (const { sha, parents, message } of await readCommits(remote.repo, [tip, '--not', `--glob=${FETCHED_REFS}`])) {
    const tree = await treeOf(remote.repo, sha);
    const signedParents = parents.map((parent) => twins.get(parent) ?? parent);
    twins.set(sha, await createCommit(github, { tree, parents: signedParents, message }));
  }

  await remote.fetch(twins.get(tip) ?? tip);
  return twins;
}

/** Has GitHub make `tip` and its new ancestors again. If that fails there are no twins, and the work is saved unsigned. */
export async function signCommits(github: GitHub, remote: Remote, tip: string): Promise<Twins> {
  // The API needs the trees first. This ref is no branch, so no rule covers it and its push starts no workflow.
  const carrier = `epicycle/signing/${tip}`;

  try {
    await remote.push(tip, `refs/${carrier}`);
    try {
      return await makeTwins(github, remote, tip);
    } finally {
      await deleteRef(github, carrier);
    }
  } catch (error) {
    if (error instanceof EpicycleError) return new Map();
    throw error;
  }
}

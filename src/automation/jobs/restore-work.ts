// The first step of the agent's job. It runs before any code from the branch.

import type { Config } from '../../base/config.js';
import { diskFiles } from '../../base/disk-files.js';
import { usageError } from '../../base/errors.js';
import { mergeWork } from '../../git/merge.js';
import { git } from '../../git/run-git.js';
import { findCommit } from '../../git/trees.js';
import { refuseBlockedName } from '../../github/branches.js';
import type { GitHub } from '../../github/client.js';
import { ACTIONS_COMMITTER } from '../../github/people.js';
import { type StoryId, storyBranch } from '../../plan/story-names.js';
import { findOlderRun } from '../runs/active-runs.js';
import { type Manifest, wipBranch } from '../runs/protocol.js';
import { repositoryMerger } from '../runs/repository-merger.js';
import type { JobFolder } from './job-folder.js';
import type { RunRequest } from './request.js';
import { requestedStory } from './requested-story.js';

export interface RestoreOrder {
  github: GitHub;
  /** The project in a checkout of the run's commit, with every branch fetched. */
  root: string;
  /** The root's path in the repository. */
  prefix: string;
  /** From the default branch. */
  config: Config;
  request: RunRequest;
  defaultBranch: string;
  run: { id: number; attempt: number };
  folder: JobFolder;
}

const CHECKOUT_FIX = 'Give `actions/checkout` the `ref` and `fetch-depth: 0` that `epicycle init` writes.';

async function commitOfRun({ root, request, defaultBranch }: RestoreOrder): Promise<string> {
  // In a shallow checkout the saved work would seem not to exist, and be paid for again.
  if ((await git(root, ['rev-parse', '--is-shallow-repository'])) === 'true') {
    throw usageError('the checkout is shallow, so it lacks the saved work', CHECKOUT_FIX);
  }
  const branch = request.branch ?? defaultBranch;
  const wanted = request.commit ?? (await findCommit(root, `refs/remotes/origin/${branch}`));
  if (!wanted) throw usageError(`there is no branch ${branch}`, 'Name a branch of this repository.');
  if (wanted === (await findCommit(root, 'HEAD'))) return wanted;
  throw usageError(`the checkout is not at ${wanted}, which the run was started on`, CHECKOUT_FIX);
}

/** Checks out the run's commit with the story's saved work, unless the manifest has an older run or conflicts. */
export async function restoreWork(order: RestoreOrder): Promise<{ story: StoryId; manifest: Manifest }> {
  const { github, root, config, request, folder } = order;
  const at = Date.now();
  const base = await commitOfRun(order);
  folder.record({ base });
  const story = await requestedStory(diskFiles(root), config, request);
  const older = await findOlderRun(github, config.converge, story, order.run);
  if (older) return { story, manifest: folder.record({ olderRun: older.id }) };

  const top = await git(root, ['rev-parse', '--show-toplevel']);
  const tipOf = (branch: string): Promise<string | undefined> => findCommit(top, `refs/remotes/origin/${branch}`);
  // Found by the saving job, this would come after the agents had been paid.
  await refuseBlockedName(wipBranch(story), tipOf);
  const saved = await tipOf(wipBranch(story));
  const { commit, conflicts } = await mergeWork(
    top,
    {
      ours: saved ?? base,
      theirs: base,
      mergeFile: repositoryMerger(order, config),
    },
    ACTIONS_COMMITTER,
  );
  const manifest = folder.record({ saved: saved ?? null, conflicts });
  if (commit) {
    // Committed, the saved work is safe from an agent's `git stash` or `git reset --hard`.
    const branch = request.branch && request.branch !== order.defaultBranch ? request.branch : storyBranch(story);
    await git(top, ['checkout', '--quiet', '-B', branch, commit]);
    folder.writeStart({ base, commit, at });
  }
  return { story, manifest };
}

// The first step of the agent's job. It runs before any code from the branch.

import type { Config } from '../../base/config.js';
import { diskFiles } from '../../base/disk-files.js';
import { usageError } from '../../base/errors.js';
import { sortedUnique } from '../../base/text.js';
import { git } from '../../git/run-git.js';
import { findCommit } from '../../git/trees.js';
import { refuseBlockedName } from '../../github/branches.js';
import type { GitHub } from '../../github/client.js';
import { baseBranchOf } from '../../github/pulls.js';
import { repositoryMerger } from '../../layouts/repository-merger.js';
import { type StoryId, storyBranch } from '../../plan/story-names.js';
import { readAssignment } from '../epics/story-ticket.js';
import { findOlderRun } from '../runs/active-runs.js';
import { type Manifest, wipBranch } from '../runs/protocol.js';
import { beyondAgents, mergeIfConflicting, type Upstream, unresolvedFiles } from './base-merge.js';
import type { JobFolder, Start } from './job-folder.js';
import { joinSavedWork } from './join-saved-work.js';
import type { RunRequest } from './request.js';
import { type RequestedStory, requestedStory } from './requested-story.js';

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

export interface Restored {
  story: StoryId;
  manifest: Manifest;
  /** The conflicts with the base branch that kept it from being merged. */
  leftToPeople: string[];
}

const CHECKOUT_FIX = 'Give `actions/checkout` the `ref` and `fetch-depth: 0` that `epicycle init` writes.';

export async function commitOfRun({ root, request, defaultBranch }: RestoreOrder): Promise<string> {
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

/** The branch that the work is to be merged into: its pull request's base, or else the default branch. */
async function upstreamOf({ github, root, request, defaultBranch }: RestoreOrder): Promise<Upstream | undefined> {
  // An epic's branch takes in its base as a whole, and no story does that for it.
  if (request.task === 'epic-story') return undefined;

  const branch = await baseBranchOf(github, request.branch, defaultBranch);
  const tip = await findCommit(root, `refs/remotes/origin/${branch}`);
  return tip ? { branch, tip } : undefined;
}

/** Where the agents begin, given the run's commit with the saved work. */
async function startFrom(
  order: RestoreOrder,
  top: string,
  story: RequestedStory,
  { base, unmerged }: Pick<Start, 'base' | 'unmerged'>,
): Promise<Omit<Start, 'at'> & Pick<Restored, 'leftToPeople'>> {
  const upstream = await upstreamOf(order);
  const merge = upstream && (await mergeIfConflicting(top, unmerged, upstream, repositoryMerger(order, order.config)));
  const leftToPeople = beyondAgents(merge?.conflicts ?? [], order.prefix, story);
  const { commit, conflicts } = merge && leftToPeople.length === 0 ? merge : { commit: unmerged, conflicts: [] };

  // An earlier run may have stopped before it had resolved its merge.
  const leftOver = unmerged === base ? [] : await unresolvedFiles(top, base, unmerged);
  return { base, commit, unmerged, upstream, conflicts: sortedUnique([...conflicts, ...leftOver]), leftToPeople };
}

/** Checks out the run's commit with the story's saved work, unless the manifest has an older run or conflicts. */
export async function restoreWork(order: RestoreOrder): Promise<Restored> {
  const { github, root, config, request, folder } = order;
  const at = Date.now();
  const base = await commitOfRun(order);
  folder.record({ base });

  const assignment = request.task === 'epic-story' ? await readAssignment(github, request) : undefined;
  const story = await requestedStory(diskFiles(root), config, request);
  const older = await findOlderRun(github, config.converge, story, { ...order.run, ticket: request.ticket });
  if (older) return { story, manifest: folder.record({ olderRun: older.id }), leftToPeople: [] };

  const top = await git(root, ['rev-parse', '--show-toplevel']);
  const tipOf = (branch: string): Promise<string | undefined> => findCommit(top, `refs/remotes/origin/${branch}`);
  // Found by the saving job, this would come after the agents had been paid.
  await refuseBlockedName(wipBranch(story), tipOf);

  const saved = await tipOf(wipBranch(story));
  const defaultTip = (await tipOf(order.defaultBranch)) ?? base;
  const joining = {
    story,
    saved: saved ?? base,
    onto: base,
    branch: request.branch ?? order.defaultBranch,
    base,
    defaultTip,
    mergeFile: repositoryMerger(order, config),
  };
  const { commit: unmerged, conflicts, dropped } = await joinSavedWork(top, joining);
  const manifest = folder.record({
    saved: saved ?? null,
    conflicts,
    dropped: dropped.length > 0 ? dropped : undefined,
  });
  if (!unmerged) return { story, manifest, leftToPeople: [] };

  const { leftToPeople, ...start } = await startFrom(order, top, story, { base, unmerged });
  // Committed, the saved work is safe from an agent's `git stash` or `git reset --hard`.
  const branch = request.branch && request.branch !== order.defaultBranch ? request.branch : storyBranch(story);
  await git(top, ['checkout', '--quiet', '-B', branch, start.commit]);
  folder.writeStart({ ...start, at, assignment });
  return { story, manifest, leftToPeople };
}

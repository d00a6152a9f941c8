// What can stand in the way of a merge of the base, besides a true conflict.
import { mergeBase } from '../../epic/landing/merge-base.js';
import type { MergedFiles } from '../../git/merge.js';
import { git } from '../../git/run-git.js';
import { commitTree, descendsFrom, PLAIN_DIFF, treeOf } from '../../git/trees.js';
import { ACTIONS_COMMITTER } from '../../github/people.js';
import { latestPullFrom } from '../../github/pulls.js';
import { epicBranch } from '../../plan/story-names.js';
import { isWorkflowRefusal } from '../jobs/remote.js';
import type { Site } from './site.js';
import type { EpicState, Source } from './state.js';

interface Sides {
  tip: string;
  base: string;
}

/** The commits of the epic's branch whose changes the base has, because their pull request was squashed or rebased. */
async function squashedCommits({ github, remote }: Site, state: EpicState, { tip, base }: Sides): Promise<string[]> {
  const sources: Source[] = [...state.taken, { branch: epicBranch(state.epic) }];
  const squashed: string[] = [];

  for (const { branch, commit: taken } of sources.filter((source) => source.branch !== state.target)) {
    const pull = await latestPullFrom(github, branch);
    if (!pull?.mergeCommit || !(await descendsFrom(remote.repo, base, pull.mergeCommit))) continue;

    const commit = taken ?? pull.head.sha;
    if (await descendsFrom(remote.repo, tip, commit)) squashed.push(commit);
  }
  return squashed;
}

/** After the plan's pull request is squashed, git sees both sides add the plan's files. This merge knows better. */
export async function mergeAgain(site: Site, state: EpicState, { tip, base }: Sides): Promise<MergedFiles> {
  const { repo } = site.remote;
  const parents = [...new Set([base, ...(await squashedCommits(site, state, { tip, base }))])];
  const grafted = await commitTree(repo, await treeOf(repo, base), parents, 'Graft', ACTIONS_COMMITTER);

  return mergeBase(repo, { tip, base: grafted }, site);
}

/** A job's token may not push every change to a workflow file, and only a push shows whether GitHub takes this one. */
export async function isRefusedForWorkflows({ remote }: Site, tip: string, merge: string): Promise<boolean> {
  const changed = await git(remote.repo, [...PLAIN_DIFF, '--name-only', tip, merge, '--', '.github/workflows']);
  if (!changed) return false;

  const trial = `refs/epicycle/trial/${merge}`;
  try {
    await remote.push(merge, trial);
  } catch (error) {
    if (isWorkflowRefusal(error)) return true;
    throw error;
  }

  await remote.remove(trial, merge);
  return false;
}

import { refusal } from '../../base/errors.js';
import type { Pull } from '../../github/pulls.js';
import { inlineCode } from '../../github/safe-text.js';
import { requireTip } from '../events/pending-done.js';
import type { MergeOutcome } from '../runs/merge-commits.js';
import { commitLink } from '../text/markup.js';
import { afterMerge, conflictList, mergeFor, refuseDefaultBranch } from './merge-replies.js';
import { type Request, refuseForkOrClosed } from './request.js';

/** Merges the base branch into the pull request's. A conflict changes nothing. */
export async function mergeBaseBranch(request: Request, pull: Pull): Promise<MergeOutcome> {
  const [branch, base] = [pull.head.branch, pull.base.branch];
  refuseDefaultBranch(request, branch);

  // The pull request's own record of its base is not kept current.
  const theirs = await requireTip(request.project, base);
  return mergeFor(request, { branch, ours: request.head, theirs, message: `Merge ${base} into ${branch}` });
}

/** `remedy` is what to do about a conflict. */
export async function mergeReply(request: Request, pull: Pull, merged: MergeOutcome, remedy: string): Promise<string> {
  const [branch, base] = [inlineCode(pull.head.branch), inlineCode(pull.base.branch)];
  if (merged.outcome === 'up-to-date') return `${branch} already has everything from ${base}.`;
  if (merged.outcome === 'conflict') {
    return `Nothing was merged. ${base} conflicts with this branch in:\n\n${conflictList(merged.conflicts)}\n\n${remedy}`;
  }

  const done = `Merged ${base} into ${branch}: ${commitLink(request.github, merged.sha)}.`;
  return [done, ...(await afterMerge(request, merged.trackers))].join(' ');
}

export async function sync(request: Request): Promise<string> {
  const { pull } = request;
  if (!pull) {
    throw refusal('NOT_A_PULL_REQUEST', 'an issue has no branch to merge into', 'Give the command on a pull request.');
  }
  refuseForkOrClosed(request);

  const remedy = 'Resolve that with git. Conflicts in code can also be left to agents, with `/converge`.';
  return mergeReply(request, pull, await mergeBaseBranch(request, pull), remedy);
}

import { inlineCode } from '../../github/safe-text.js';
import { requireTip } from '../events/pending-done.js';
import { commitLink } from '../text/markup.js';
import { afterMerge, conflictList, mergeFor, refuseDefaultBranch } from './merge-replies.js';
import { type Request, refusal, refuseForkOrClosed } from './request.js';

export async function sync(request: Request): Promise<string> {
  const { project, github, pull, head } = request;
  if (!pull)
    throw refusal('NOT_A_PULL_REQUEST', 'an issue has no branch to merge into', 'Give the command on a pull request.');
  refuseForkOrClosed(request);
  const [branch, base] = [pull.head.branch, pull.base.branch];
  refuseDefaultBranch(request, branch);
  // The pull request's own record of its base is not kept current.
  const theirs = await requireTip(project, base);
  const merged = await mergeFor(request, { branch, ours: head, theirs, message: `Merge ${base} into ${branch}` });
  if (merged.outcome === 'up-to-date') return `${inlineCode(branch)} already has everything from ${inlineCode(base)}.`;
  if (merged.outcome === 'conflict') {
    return `Nothing was merged. ${inlineCode(base)} conflicts with this branch in:\n\n${conflictList(merged.conflicts)}\n\nResolve that with git.`;
  }
  const done = `Merged ${inlineCode(base)} into ${inlineCode(branch)}: ${commitLink(github, merged.sha)}.`;
  return [done, ...(await afterMerge(request, merged.trackers))].join(' ');
}

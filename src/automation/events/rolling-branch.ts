import { branchTip } from '../../github/branches.js';
import { compare } from '../../github/changes.js';
import type { GitHub } from '../../github/client.js';
import { latestPullFrom, type Pull } from '../../github/pulls.js';
import { diffTrees, type TreeDifference } from '../../github/tree-reader.js';

/** A kind of rolling pull request. */
export interface RollingKind {
  branch: string;
  title: string;
  intro: string;
}

export const UPDATES: RollingKind = {
  branch: 'epicycle/updates',
  title: 'Record merged stories and closed epics',
  intro: 'These changes wait here because they could not, or should not, go straight to the base branch.',
};

/** Apart from the updates, so that declining these summaries discards no DONE mark. */
export const RETRO_SEED: RollingKind = {
  branch: 'epicycle/retro-seed',
  title: 'Add summaries of earlier epics',
  intro: 'These complete epics had no summary, or a stale one. Every statement is taken from the epic itself.',
};

/** A branch of ours that one pull request after another is opened from. */
export interface RollingBranch {
  name: string;
  /** Undefined when the branch does not exist. */
  head: string | undefined;
  /** Of its target, the branch that it is to be merged into. */
  tip: string;
  /** Where it last met its target. */
  mergeBase: string;
  /** What still waits to be merged. Empty once its pull request was merged or declined. */
  pending: TreeDifference[];
  openPull: Pull | undefined;
}

/** A squashed branch still looks unmerged. Work counts with no pull request too: opening one may be forbidden. */
export function isSettled(pull: Pull | undefined, head: string | undefined): boolean {
  return pull?.state === 'closed' && pull.head.sha === head;
}

/**
 * Reads the branch, and only then its target's tip. In the other order the branch could hold a newer tip than the one
 * that a plan is made on, and the plan would undo the difference.
 */
export async function readRollingBranch(
  github: GitHub,
  name: string,
  readTip: () => Promise<string>,
): Promise<RollingBranch> {
  const head = await branchTip(github, name);
  const tip = await readTip();
  if (!head) return { name, head, tip, mergeBase: tip, pending: [], openPull: undefined };
  const [{ mergeBase }, pull] = await Promise.all([compare(github, tip, head), latestPullFrom(github, name)]);
  return {
    name,
    head,
    tip,
    mergeBase,
    pending: isSettled(pull, head) ? [] : await diffTrees(github, mergeBase, head),
    openPull: pull?.state === 'open' ? pull : undefined,
  };
}

// What `/epic apply` and `/epic sync` share.

import { refusal } from '../../base/errors.js';
import { firstFew } from '../../base/text.js';
import { ACTIONS_LOGIN } from '../../github/people.js';
import { disarm, inlineCode } from '../../github/safe-text.js';
import { LAYOUT_HELP } from '../../layouts/help.js';
import { locateEpic, planMerger } from '../../layouts/layouts.js';
import { repositoryMerger } from '../../layouts/repository-merger.js';
import { type Conflict, type MergeOrder, type MergeOutcome, mergeCommits } from '../runs/merge-commits.js';
import { pathList } from '../text/markup.js';
import type { Request } from './request.js';

const MAX_LISTED = 30;

export function refuseDefaultBranch({ defaultBranch }: Request, branch: string): void {
  if (branch !== defaultBranch) return;
  const fix = 'Give the command on a pull request from another branch, or on an issue.';
  throw refusal('DEFAULT_BRANCH', `this would commit to ${branch}, the default branch`, fix);
}

export function mergingFor({ project, config, id }: Request): Pick<MergeOrder, 'mergeFile' | 'scratch'> {
  return { mergeFile: repositoryMerger(project, config, planMerger), scratch: `epicycle/merge-${id}` };
}

export function mergeFor(request: Request, order: Omit<MergeOrder, 'mergeFile' | 'scratch'>): Promise<MergeOutcome> {
  return mergeCommits(request.github, { ...order, ...mergingFor(request) });
}

export function conflictList(conflicts: readonly Conflict[]): string {
  const describe = ({ path, detail }: Conflict): string => `${inlineCode(path)}${detail ? `: ${disarm(detail)}` : ''}`;
  const lines = firstFew(conflicts, MAX_LISTED, describe).map((line) => `- ${line}`);
  return lines.join('\n') || '- A file was moved, or has taken the place of a folder. `git merge` will name it.';
}

/** The sentences that follow a merge which moved the branch. */
export async function afterMerge({ github }: Request, trackers: readonly string[]): Promise<string[]> {
  const waiting =
    'This was pushed with the default token, so its checks wait until someone with write access approves them.';
  const how = trackers.every((path) => locateEpic(path)) ? LAYOUT_HELP.howMerged : 'line by line';

  return [
    ...(trackers.length > 0 ? [`Merged ${how}: ${pathList(trackers)}.`] : []),
    ...((await github.login()) === ACTIONS_LOGIN ? [waiting] : []),
  ];
}

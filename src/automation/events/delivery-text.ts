import { ACTIONS_LOGIN } from '../../github/people.js';
import type { Delivery } from './deliver.js';
import { errorBlock } from './report.js';

/** Where the changes wait, when they are not on the branch yet. It reads the same on a rerun. */
export function waitingBlocks({ pull, error }: Delivery<unknown>): string[] {
  if (error) return ['### ❌ The changes have no pull request', errorBlock(error)];
  if (!pull) return [];
  const approval =
    ' It was opened with the default token, so its checks wait until someone with write access approves them.';
  return [`These changes wait in ${pull.url}.${pull.author.login === ACTIONS_LOGIN ? approval : ''}`];
}

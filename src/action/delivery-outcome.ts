import type { Delivery } from '../automation/events/deliver.js';
import { waitingBlocks } from '../automation/events/delivery-text.js';
import { inlineCode } from '../github/safe-text.js';
import type { ActionStep, Outcome } from './step.js';

/** The outcome, with what became of its changes on GitHub. */
export function withDelivery({ log }: ActionStep, outcome: Outcome, delivery: Delivery<unknown>): Outcome {
  const { changed, commit, branch, pull, error } = delivery;
  const uncommitted = changed ? 'Nothing was committed, as the inputs ask.' : 'There was nothing new to commit.';
  const status = commit ? `Committed ${commit} to ${inlineCode(branch)}.` : uncommitted;
  log.info([status, pull?.url].filter(Boolean).join(' '));
  return {
    ...outcome,
    ...(error && { result: error.code, exitCode: error.exitCode, errors: [error, ...(outcome.errors ?? [])] }),
    summary: [status, ...waitingBlocks(delivery), outcome.summary].join('\n\n'),
    outputs: { ...outcome.outputs, changed, 'commit-sha': commit, 'pull-request-url': pull?.url },
  };
}

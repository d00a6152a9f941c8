import { usageError } from '../base/errors.js';
import { connect, type GitHub, urlsFromEnv } from '../github/client.js';
import { WRITTEN_BY_COMMANDS } from '../github/routes.js';
import type { ActionStep } from './step.js';

/** The scopes that the step may go on to write. */
function writtenBy({ inputs, run }: ActionStep): readonly string[] {
  const { command = 'auto' } = inputs;
  if (command === 'comment') return WRITTEN_BY_COMMANDS;
  if (command === 'advance-epic') return [...WRITTEN_BY_COMMANDS, 'statuses'];
  if (command === 'save-work') return inputs['post-report'] ? ['contents', 'issues', 'pull-requests'] : ['contents'];
  if (command === 'converge' || command === 'restore-work' || inputs['dry-run']) return [];

  const isCheck = command === 'auto' && ['pull_request', 'merge_group'].includes(run.eventName);
  const isOpen = (run.payload as { action?: string }).action !== 'closed';
  return isCheck && isOpen ? ['pull-requests'] : ['contents', 'pull-requests'];
}

/** The client for this run's repository. It keeps what it has read, so make one for each step. */
export function connectStep(step: ActionStep): GitHub {
  const { inputs, env, run, log } = step;
  if (!inputs.token) {
    throw usageError(
      "this run needs GitHub's API, and the input `token` is empty",
      "Leave `token` out to use the workflow's own, or check the secret that it names.",
    );
  }
  return connect({
    ...urlsFromEnv(env),
    repository: run.repository,
    token: inputs.token,
    writes: writtenBy(step),
    clock: step.ports?.clock,
    onWait: log.info,
  });
}

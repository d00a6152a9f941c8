import { usageError } from '../base/errors.js';
import { connect, type GitHub, urlsFromEnv } from '../github/client.js';
import type { ActionStep } from './step.js';

/** The client for this run's repository. It keeps what it has read, so make one for each step. */
export function connectStep({ inputs, env, run, log }: ActionStep): GitHub {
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
    onWait: log.info,
  });
}

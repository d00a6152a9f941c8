import { readFileSync } from 'node:fs';
import { inputError } from '../base/errors.js';
import { urlsFromEnv } from '../github/client.js';

/** What the runner says about the run that this step is part of. */
export interface WorkflowRun {
  eventName: string;
  /** The webhook payload, read on first use: most named commands need none. Each types the part that it reads. */
  readonly payload: unknown;
  /** `owner/name`. */
  repository: string;
  /** The repository's page. */
  repositoryUrl: string;
  sha: string;
  /** Such as `refs/heads/main`. */
  ref: string;
  id: number;
  attempt: number;
  /** The run's page. */
  url: string;
}

function readPayload(path: string | undefined): unknown {
  try {
    return path ? JSON.parse(readFileSync(path, 'utf8')) : {};
  } catch (cause) {
    throw inputError({
      code: 'BAD_EVENT',
      message: `the event could not be read (${(cause as Error).message})`,
      fix: "GITHUB_EVENT_PATH must name a file that holds the event's JSON.",
      cause,
    });
  }
}

export function readWorkflowRun(env: NodeJS.ProcessEnv): WorkflowRun {
  const repository = env.GITHUB_REPOSITORY ?? '';
  const repositoryUrl = `${urlsFromEnv(env).serverUrl}/${repository}`;
  const id = Number(env.GITHUB_RUN_ID ?? 0);
  let payload: unknown;
  return {
    eventName: env.GITHUB_EVENT_NAME ?? '',
    get payload(): unknown {
      payload ??= readPayload(env.GITHUB_EVENT_PATH);
      return payload;
    },
    repository,
    repositoryUrl,
    sha: env.GITHUB_SHA ?? '',
    ref: env.GITHUB_REF ?? '',
    id,
    attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
    url: `${repositoryUrl}/actions/runs/${id}`,
  };
}

import { readFileSync } from 'node:fs';
import type { context } from '@actions/github';
import { type EpicycleError, inputError } from '../base/errors.js';
import { urlsFromEnv } from '../github/client.js';

/** What the runner says about the run that this step is part of. */
export interface RunnerContext {
  eventName: string;
  /** The webhook payload. Throws BAD_EVENT if its file is missing or damaged. Each command types the part that it reads. */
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

/** Why the event's file cannot be used, if it cannot. */
function faultInEventFile(path: string | undefined): EpicycleError | undefined {
  try {
    if (path) JSON.parse(readFileSync(path, 'utf8'));
    return undefined;
  } catch (cause) {
    return inputError({
      code: 'BAD_EVENT',
      message: `the event could not be read (${(cause as Error).message})`,
      fix: "GITHUB_EVENT_PATH must name a file that holds the event's JSON.",
      cause,
    });
  }
}

/**
 * `@actions/github` reads `process.env` and the event's file as it loads. It would crash on a damaged file, and take a
 * missing one for an empty event. So such a file is hidden from it, and commands that need no event still run.
 */
async function loadContext(hideEventFile: boolean): Promise<typeof context> {
  const path = process.env.GITHUB_EVENT_PATH;
  if (hideEventFile) delete process.env.GITHUB_EVENT_PATH;

  try {
    return (await import('./event-context.js')).context;
  } finally {
    if (path !== undefined) process.env.GITHUB_EVENT_PATH = path;
  }
}

/** The run that this process is a step of. Outside a runner, whatever is not set is empty. */
export async function readWorkflowRun(): Promise<RunnerContext> {
  const fault = faultInEventFile(process.env.GITHUB_EVENT_PATH);
  const { eventName = '', sha = '', ref = '', payload, runId, runAttempt } = await loadContext(fault !== undefined);

  // `context.repo` is not used, because it throws when there is no repository, and most named commands need none.
  const repository = process.env.GITHUB_REPOSITORY ?? '';
  const repositoryUrl = `${urlsFromEnv(process.env).serverUrl}/${repository}`;
  const id = runId || 0;

  return {
    eventName,
    get payload(): unknown {
      if (fault) throw fault;
      return payload;
    },
    repository,
    repositoryUrl,
    sha,
    ref,
    id,
    attempt: runAttempt || 1,
    url: `${repositoryUrl}/actions/runs/${id}`,
  };
}

import { readFileSync } from 'node:fs';
import { inputError } from '../base/errors.js';

/** What the runner says about the run that this step is part of. */
export interface WorkflowRun {
  eventName: string;
  /** The webhook payload. Each command types the part that it reads. */
  payload: unknown;
  owner: string;
  repo: string;
  sha: string;
  /** Such as `refs/heads/main`. */
  ref: string;
  id: number;
  attempt: number;
  /** The run's page. */
  url: string;
  serverUrl: string;
  apiUrl: string;
  graphqlUrl: string;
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
  const [owner = '', repo = ''] = (env.GITHUB_REPOSITORY ?? '').split('/');
  const serverUrl = env.GITHUB_SERVER_URL || 'https://github.com';
  const apiUrl = env.GITHUB_API_URL || 'https://api.github.com';
  const id = Number(env.GITHUB_RUN_ID ?? 0);
  return {
    eventName: env.GITHUB_EVENT_NAME ?? '',
    payload: readPayload(env.GITHUB_EVENT_PATH),
    owner,
    repo,
    sha: env.GITHUB_SHA ?? '',
    ref: env.GITHUB_REF ?? '',
    id,
    attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
    url: `${serverUrl}/${owner}/${repo}/actions/runs/${id}`,
    serverUrl,
    apiUrl,
    graphqlUrl: env.GITHUB_GRAPHQL_URL || `${apiUrl.replace(/\/v3\/?$/, '')}/graphql`,
  };
}

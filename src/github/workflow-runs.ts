import type { GitHub } from './client.js';
import { isGitHubError, unlessMissing } from './errors.js';
import { authorOf, type WireUser } from './people.js';

export interface WorkflowRun {
  id: number;
  attempt: number;
  url: string;
  /** The workflow's `run-name`, filled in. */
  title: string;
  /** The workflow's file name. */
  workflow: string;
  event: string;
  branch: string | undefined;
  /** The login that started it. */
  actor: string;
  active: boolean;
  /** Such as `success`, `failure`, `cancelled` or `timed_out`. Undefined while it is active. */
  conclusion: string | undefined;
  createdAt: string;
  /** When its newest attempt began. */
  startedAt: string | undefined;
  /** Whether it waits for a person to approve its environment, which GitHub allows for 30 days. */
  awaitsApproval: boolean;
}

/** A run as the API and event payloads give it. */
export interface WireRun {
  id: number;
  run_attempt?: number;
  html_url: string;
  display_title?: string;
  path: string;
  event: string;
  head_branch: string | null;
  actor?: WireUser;
  status: string | null;
  conclusion: string | null;
  created_at: string;
  run_started_at?: string;
}

export function runOf(wire: WireRun): WorkflowRun {
  return {
    id: wire.id,
    attempt: wire.run_attempt ?? 1,
    url: wire.html_url,
    title: wire.display_title ?? '',
    workflow: wire.path.split('@')[0]?.split('/').at(-1) ?? '',
    event: wire.event,
    branch: wire.head_branch ?? undefined,
    actor: authorOf(wire.actor).login,
    active: wire.status !== 'completed',
    conclusion: wire.conclusion ?? undefined,
    createdAt: wire.created_at,
    startedAt: wire.run_started_at,
    awaitsApproval: wire.status === 'waiting',
  };
}

export function runUrl(github: Pick<GitHub, 'url'>, id: number): string {
  return `${github.url}/actions/runs/${id}`;
}

/**
 * Starts a run, and returns its id where GitHub tells it. It is never sent twice: after GITHUB_UNAVAILABLE the run may
 * have started, so look for it with `listRuns`.
 */
export async function dispatchWorkflow(
  github: GitHub,
  workflow: string,
  ref: string,
  inputs: Record<string, string>,
): Promise<number | undefined> {
  const dispatch = async (extra: object): Promise<number | undefined> => {
    const fields = { workflow_id: workflow, ref, inputs, ...extra };
    return (await github.request<{ workflow_run_id?: number } | undefined>('dispatch', fields)).data?.workflow_run_id;
  };
  try {
    return await dispatch({ return_run_details: true });
  } catch (error) {
    // An older Enterprise Server may refuse the key that it does not know.
    if (isGitHubError(error, 'GITHUB_REFUSED') && error.words.includes('return_run_details')) return dispatch({});
    throw error;
  }
}

const MAX_RUN_PAGES = 10;

/**
 * The workflow's runs, newest first: those created from `since` on, and any older one on the same pages that is active,
 * as a re-run is. No filter is sent, because GitHub answers a filtered list from a search index that can be hours behind.
 */
export async function listWorkflowRuns(github: GitHub, workflow: string, since?: string): Promise<WorkflowRun[]> {
  const isRecent = ({ createdAt }: WorkflowRun): boolean => !since || Date.parse(createdAt) >= Date.parse(since);
  const pages: WorkflowRun[][] = [];
  for await (const page of github.pages<{ workflow_runs: WireRun[] }>('runs', { workflow_id: workflow })) {
    const runs = page.workflow_runs.map(runOf);
    pages.push(runs.filter((run) => run.active || isRecent(run)));
    if (pages.length === MAX_RUN_PAGES || !runs.every(isRecent)) break;
  }
  return pages.flat();
}

export async function getRun(github: GitHub, id: number): Promise<WorkflowRun | undefined> {
  const reply = await unlessMissing(github.request<WireRun>('run', { run_id: id }));
  return reply && runOf(reply.data);
}

/** False when the run had already ended, or is stuck in a queue from which GitHub will not take it. */
export async function cancelRun(github: GitHub, id: number): Promise<boolean> {
  try {
    await github.request('cancelRun', { run_id: id });
    return true;
  } catch (error) {
    if (isGitHubError(error, 'GITHUB_REFUSED') && error.status === 409) return false;
    throw error;
  }
}

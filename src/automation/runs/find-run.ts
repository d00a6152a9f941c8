import type { GitHub } from '../../github/client.js';
import { getRun, listWorkflowRuns, type WorkflowRun } from '../../github/workflow-runs.js';
import { runOfRequest } from './active-runs.js';
import type { Posted } from './thread-markers.js';

/** Within this time of its acknowledgement, a dispatched run is in GitHub's list. */
export const LISTED_WITHIN_MS = 45_000;
const FIRST_PAUSE_MS = 500;

/** The run that an acknowledgement stands for. While one may still be on its way, this waits for it. */
export async function findWorkflowRun(
  github: GitHub,
  workflow: string,
  asked: Posted<'run'>,
): Promise<WorkflowRun | undefined> {
  if (asked.run) return getRun(github, asked.run);
  const { clock } = github;
  const askedAt = Date.parse(asked.comment.createdAt);
  const since = new Date(askedAt - 60_000).toISOString();
  // This clock may be behind GitHub's, which must not lengthen the wait.
  const deadline = Math.min(askedAt, clock.now()) + LISTED_WITHIN_MS;
  for (let pause = FIRST_PAUSE_MS; ; pause *= 2) {
    const run = runOfRequest(await listWorkflowRuns(github, workflow, since), asked.request);
    if (run || clock.now() >= deadline) return run;
    await clock.sleep(Math.min(pause, deadline - clock.now()));
  }
}

/** Ids of runs that this process started, and that GitHub's list may not show yet. */
export type UnlistedRuns = Set<number>;

/** `listed`, and those of `ids` that it lacks. */
export async function withUnlisted(github: GitHub, listed: WorkflowRun[], ids: UnlistedRuns): Promise<WorkflowRun[]> {
  for (const { id } of listed) ids.delete(id);
  const runs = [...listed];
  for (const id of ids) {
    const run = await getRun(github, id);
    if (run?.active) runs.unshift(run);
    else ids.delete(id);
  }
  return runs;
}

import type { GitHub } from '../../github/client.js';
import { getRun, type WorkflowRun } from '../../github/workflow-runs.js';
import { isStuck, recentWorkflowRuns } from '../runs/active-runs.js';
import { findWorkflowRun, withUnlisted } from '../runs/find-run.js';
import { reportOf } from '../runs/post-report.js';
import { formatRunName, parseRunName } from '../runs/protocol.js';
import { formatPurpose, PLAN_SLUG } from '../runs/tasks.js';
import { allClaims, allReports, type Posted } from '../runs/thread-markers.js';
import type { Request } from './request.js';

export interface ThreadRun {
  asked: Posted<'run'>;
  run: WorkflowRun;
}

const ENDING_PAUSES_MS = [1000, 2000, 4000, 8000];

/** A run lacks our name when its workflow could not start, or `run-name` was edited. Its id is in our marker, though. */
function named({ markers, thread }: Request, run: WorkflowRun): WorkflowRun {
  const asked = parseRunName(run.title)
    ? undefined
    : allClaims(markers).find((markerData) => markerData.run === run.id);
  if (!asked) return run;

  const request = formatPurpose({ request: asked.request, task: asked.slug === PLAN_SLUG ? 'plan' : undefined });
  return { ...run, title: formatRunName({ epic: asked.epic, story: asked.slug, thread, request }) };
}

/** The runs that this thread asked for and has no report of, whether they are still going or not. */
export async function unreportedRuns(request: Request): Promise<ThreadRun[]> {
  const { github, config, markers } = request;
  const reported = new Set(allReports(markers).map(({ request }) => request));
  const found: ThreadRun[] = [];
  for (const asked of allClaims(markers).filter(({ request }) => !reported.has(request))) {
    const run = await findWorkflowRun(github, config.converge.workflow, asked);
    if (run) found.push({ asked, run: named(request, run) });
  }
  return found;
}

async function afterEnding(github: GitHub, run: WorkflowRun): Promise<WorkflowRun> {
  let latest = run;
  for (const pause of ENDING_PAUSES_MS) {
    if (!latest.active) break;
    await github.clock.sleep(pause);
    latest = (await getRun(github, run.id)) ?? latest;
  }
  return latest;
}

/** The repository's recent runs, newest first, with those that GitHub's list is still behind on. */
export async function repositoryRuns(request: Request): Promise<WorkflowRun[]> {
  const { github, config, markers, unlisted } = request;
  const { workflow } = config.converge;
  const listed = await recentWorkflowRuns(github, config.converge);
  const ids = new Set(listed.map(({ id }) => id));
  const reported = new Set(allReports(markers).map(({ request }) => request));
  for (const asked of allClaims(markers).filter(({ request, run }) => !reported.has(request) && !ids.has(run ?? 0))) {
    const id = asked.run ?? (await findWorkflowRun(github, workflow, asked))?.id;
    if (id) unlisted.add(id);
  }
  const runs = (await withUnlisted(github, listed, unlisted)).filter((run) => !isStuck(github, config.converge, run));
  // A saving job posts the report moments before its run ends, and a quick reply to it must not be turned away.
  const ending = runs.map((run) => (run.active && reportOf(markers, run) ? afterEnding(github, run) : run));
  return (await Promise.all(ending)).map((run) => named(request, run));
}

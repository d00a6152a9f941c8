import { conflictsWithBase, type Pull } from '../../github/pulls.js';
import type { WorkflowRun } from '../../github/workflow-runs.js';
import { progressOf } from '../epics/state.js';
import { stateAt } from '../epics/state-store.js';
import { beyondAgents } from '../jobs/base-merge.js';
import { isRunOf, runOfRequest, runsWithAgents } from '../runs/active-runs.js';
import { startRun } from '../runs/start-run.js';
import { flightInEpic } from '../runs/work-in-flight.js';
import { storyLabel } from '../text/markup.js';
import { isDoneInDoubt } from './doubted-done.js';
import { type FoundStory, findStory } from './find-story.js';
import { decisionReply, type StartingPoint, startingPoint } from './gate-story.js';
import { planRun, type RequestedRun } from './plan-run.js';
import { refuseLongText, refuseOverParallel } from './refusals.js';
import { type CommandOutcome, type Request, refuseForkOrClosed } from './request.js';
import { repositoryRuns } from './runs-of-thread.js';
import { mergeBaseBranch, mergeReply } from './sync.js';

function alreadyRunning(story: FoundStory, run: WorkflowRun): string {
  return `${storyLabel(story)} already has [a run](${run.url}), so no other was started.`;
}

const CONFLICT_NOTE = 'The pull request conflicts with its base branch. Resolve that, and change nothing else.';

/**
 * A conflict asks for changes as a review does. Returns the run that resolves it, or the reply where no agent is needed
 * or none could help. Every other run resolves a conflict as well, since its runner merges the base branch.
 */
async function resolveConflict(
  request: Request,
  pull: Pull,
  story: FoundStory,
  requested: RequestedRun,
): Promise<RequestedRun | string> {
  const merged = await mergeBaseBranch(request, pull);
  const paths = merged.outcome === 'conflict' ? merged.conflicts.map(({ path }) => path) : [];

  const needsPerson = beyondAgents(paths, request.project.prefix ?? '.', story).length > 0;
  if (merged.outcome !== 'conflict' || needsPerson) {
    const remedy = 'Agents cannot resolve a conflict in a plan or under `.github/`. Resolve it with git.';
    return `No run was started. ${await mergeReply(request, pull, merged, remedy)}`;
  }
  return { ...requested, note: requested.note || CONFLICT_NOTE, changesRequested: true };
}

/** The reply for a story that only its epic's run may build. */
async function leaveToEpic(request: Request, story: FoundStory, start: StartingPoint): Promise<string | undefined> {
  if (!start.epicState) return undefined;

  const state = await stateAt(request.github, story.epic, start.epicState);
  const reply = `No run was started, because ${storyLabel(story)} is part of the epic's run in #${state.thread}.`;
  if (flightInEpic(state, story)) return reply;
  if (!start.saved || !progressOf(state, story.slug)) return undefined;

  // The saved work lies on the stories that have landed. A run from here would take it off them.
  const { gated } = await startingPoint(request, story, { fresh: true });
  const needsLanded = gated.result.reason === 'DEPENDENCY_NOT_DONE';
  return needsLanded ? `${reply} It builds on stories that are not merged yet, so continue it there.` : undefined;
}

async function gateAndStart(request: Request, requested: RequestedRun): Promise<CommandOutcome> {
  const { github, unlisted, pull } = request;
  const story = await findStory(request, requested.target);
  const runs = await repositoryRuns(request);
  if (runOfRequest(runs, request.id)) return { outcome: 'duplicate' };
  const active = runsWithAgents(runs);
  const rival = active.findLast((run) => isRunOf(run, story));
  if (rival) return alreadyRunning(story, rival);

  const start = await startingPoint(request, story, requested);
  const inEpic = await leaveToEpic(request, story, start);
  if (inEpic) return inEpic;

  const waitsForChanges = start.gated.result.reason === 'PR_NOT_REQUESTING_CHANGES' && !requested.changesRequested;
  if (pull && waitsForChanges && (await conflictsWithBase(github, pull))) {
    const resolving = await resolveConflict(request, pull, story, requested);
    return typeof resolving === 'string' ? resolving : gateAndStart(request, resolving);
  }

  const needsRun =
    start.gated.result.decision === 'eligible' || (await isDoneInDoubt(request, story, start, requested));
  if (!needsRun) {
    return `No run was started.\n\n${await decisionReply(request, requested.fresh ? { ...start, saved: undefined } : start)}`;
  }
  refuseOverParallel(request, active);

  const started = await startRun(github, planRun(request, requested, story, start));
  if (started.outcome === 'taken') return alreadyRunning(story, started.by);
  if (started.outcome === 'duplicate') return started;
  if (started.runId) unlisted.add(started.runId);
  return { outcome: 'dispatched', runId: started.runId };
}

/** `/converge`, and `/epic answer` once the run that asked has ended. */
export async function converge(request: Request, requested: RequestedRun): Promise<CommandOutcome> {
  refuseForkOrClosed(request);
  if (!requested.answer) refuseLongText('note', requested.note);

  return gateAndStart(request, requested);
}

// `/epic plan`: starts a run that drafts, reviews or revises an epic's plan.

import { refusal } from '../../base/errors.js';
import { redactSecrets } from '../../base/secrets.js';
import { count } from '../../base/text.js';
import { inlineCode } from '../../github/safe-text.js';
import type { WorkflowRun } from '../../github/workflow-runs.js';
import { epicBranch } from '../../plan/story-names.js';
import type { Target } from '../comments/parse-command.js';
import { cyclesAllowed, limitsLine } from '../comments/plan-run.js';
import { refuseLongText, refuseOverParallel } from '../comments/refusals.js';
import { type CommandOutcome, type Request, refuseForkOrClosed } from '../comments/request.js';
import { requireWorkflowWithTasks } from '../comments/require-tasks.js';
import { repositoryRuns } from '../comments/runs-of-thread.js';
import { isRunOf, runOfRequest, runsWithAgents } from '../runs/active-runs.js';
import { type RunOrder, startRun } from '../runs/start-run.js';
import { DRAFT_FROM_IDEA, formatPurpose, PLAN_SLUG } from '../runs/tasks.js';
import { markerText, type Posted } from '../runs/thread-markers.js';
import { commitLink } from '../text/markup.js';
import { epicCommandFor, planCommandFor } from '../text/thread-surface.js';
import { keepPlanPull } from './plan-pull.js';
import { readPlanState, tally } from './plan-state.js';
import { findSubject, type PlanSubject } from './plan-subject.js';
import { type PlanTask, taskFor } from './plan-task.js';
import { withoutInvisibles } from './visible-text.js';

export interface RequestedPlanning {
  target: Target | undefined;
  maxCycles: number | undefined;
  note: string;
  /** The question that stopped the last run, with its answer. */
  answer?: string;
}

function alreadyPlanning(epic: string, run: WorkflowRun): string {
  return `${inlineCode(epic)} is being planned in [another run](${run.url}), so no other was started.`;
}

function taskLine({ epic }: PlanSubject, { idea, step, note, reviews }: PlanTask): string {
  if (idea) {
    const what = epic ? 'Draft further stories' : 'Draft a plan';
    return `${what} from this issue's title and visible text, and have it reviewed`;
  }

  const what = step === undefined ? 'the plan' : `the plan of step ${inlineCode(step)}`;
  return note || reviews?.text ? `Revise ${what}, and have it reviewed` : `Review ${what}, and revise it as needed`;
}

function details(request: Request, requested: RequestedPlanning, subject: PlanSubject, task: PlanTask): string {
  const { name, branch, commit, continues } = subject;
  const source = continues ? inlineCode(epicBranch(name, 'plan')) : `${inlineCode(branch)}, which stays as it is`;
  const passedOn = [
    requested.answer && 'your answer',
    task.note && (requested.note ? 'your note' : "the last run's note"),
    task.reviews?.reviews.length && count(task.reviews.reviews.length, 'review'),
  ].filter(Boolean);

  const lines = [
    `Task: ${taskLine(subject, task)}. Nothing is built`,
    `Commit: ${commitLink(request.github, commit)} of ${source}`,
    limitsLine(request, requested.maxCycles),
    passedOn.length > 0 && `Passed on: ${passedOn.join(', ')}`,
  ];
  return lines.flatMap((line) => (line ? `- ${line}` : [])).join('\n');
}

function orderFor(request: Request, requested: RequestedPlanning, subject: PlanSubject, task: PlanTask): RunOrder {
  const { name: epic, branch, commit, spent } = subject;
  const { idea, step, reviews } = task;
  const maxCycles = cyclesAllowed(request, requested.maxCycles);

  return {
    thread: request.thread,
    defaultBranch: request.defaultBranch,
    config: request.config.converge,
    seen: request.markers,
    discard: spent,
    details: details(request, requested, subject, task),
    markerData: {
      request: request.id,
      epic,
      slug: PLAN_SLUG,
      by: request.author.login,
      branch,
      commit,
      maxCycles,
      note: markerText(task.note),
      changesRequested: false,
      feedback: { reviews: reviews?.reviews ?? [], checks: [] },
      dispatched: false,
      run: null,
      step: step ?? null,
      ideaSeenAt: idea?.seenAt ?? null,
    },
    inputs: {
      epic,
      story: idea ? DRAFT_FROM_IDEA : (step ?? PLAN_SLUG),
      branch,
      commit,
      'max-cycles': String(maxCycles),
      note: redactSecrets(idea?.text ?? [task.note, reviews?.text].filter(Boolean).join('\n\n')),
      answer: requested.answer ?? '',
      'changes-requested': '',
      thread: String(request.thread),
      request: formatPurpose({ request: request.id, task: 'plan' }),
    },
  };
}

/** Where to go on from a plan that needs no run. A saved plan whose pull request could not be opened gets it now. */
async function waysOn(request: Request, { name, branch, continues }: PlanSubject): Promise<string> {
  const revise = 'For changes, comment `/epic plan` with a note on the lines below.';
  if (!continues && request.pull) return `${epicCommandFor('/epic run', name)} builds it. ${revise}`;
  if (!continues) {
    return `${epicCommandFor('/epic run', name)} builds it. To add stories for this issue's idea, comment ${planCommandFor(name)} with a line below it.`;
  }
  if (request.pull?.head.branch === epicBranch(name, 'plan')) return `\`/epic run\` builds it. ${revise}`;

  const { pull, trouble } = await keepPlanPull(request.project, { ...request, epic: name, base: branch });
  return trouble ?? `It is in #${pull?.number}, where \`/epic run\` builds it. ${revise}`;
}

/** The reply, if a run would find nothing to do. */
async function nothingToPlan(request: Request, subject: PlanSubject, task: PlanTask): Promise<string | undefined> {
  const { name, plans, epic } = subject;
  if (!epic || task.idea) return undefined;

  const state = await readPlanState(plans, epic);
  const asked = state.stories.filter(({ story }) => task.step === undefined || story.step === task.step);
  if (asked.length > 0 && asked.every(({ stage }) => stage === 'done')) {
    const what = task.step === undefined ? `Every story of ${inlineCode(name)}` : 'That story';
    return `No run was started. ${what} is DONE. For new work, comment ${planCommandFor(name)} on an issue that describes it, with a line below the command.`;
  }

  const isAskedFor = task.step !== undefined || task.note !== '' || Boolean(task.reviews?.text);
  const isSettled = asked.every(({ stage }) => stage === 'done' || stage === 'approved');
  if (isAskedFor || !isSettled || state.problems.some(({ step }) => step === undefined)) return undefined;

  return `No run was started: the plan of ${inlineCode(name)} has ${tally(state)}. ${await waysOn(request, subject)}`;
}

async function startPlanning(request: Request, requested: RequestedPlanning): Promise<CommandOutcome> {
  const { target, note, answer } = requested;
  await requireWorkflowWithTasks(request);

  // The runs are listed before the plan's branch is read, so that a run which has ended has saved its work.
  const runs = await repositoryRuns(request);
  if (runOfRequest(runs, request.id)) return { outcome: 'duplicate' };

  const subject = await findSubject(request, target, note !== '');
  const active = runsWithAgents(runs);
  const rival = active.findLast((run) => isRunOf(run, { epic: subject.name, slug: PLAN_SLUG }));
  if (rival) return alreadyPlanning(subject.name, rival);

  const task = await taskFor(request, subject, { story: target?.story, note, answer });
  const reply = await nothingToPlan(request, subject, task);
  if (reply) return reply;
  refuseOverParallel(request, active);

  const started = await startRun(request.github, orderFor(request, requested, subject, task));
  if (started.outcome === 'taken') return alreadyPlanning(subject.name, started.by);
  if (started.outcome === 'duplicate') return started;

  if (started.runId) request.unlisted.add(started.runId);
  return { outcome: 'dispatched', runId: started.runId };
}

export async function plan(request: Request, requested: RequestedPlanning): Promise<CommandOutcome> {
  refuseForkOrClosed(request);
  if (!request.issue.isOpen)
    throw refusal('CLOSED_ISSUE', 'this issue is closed', 'Reopen it, and give the command again.');
  refuseLongText('note', requested.note);

  return startPlanning(request, { ...requested, note: withoutInvisibles(requested.note) });
}

/** `/epic answer`, once the planning run that asked has ended. */
export function answerPlanning(request: Request, report: Posted<'report'>, answer: string): Promise<CommandOutcome> {
  const asked = request.markers.plan.find((claim) => claim.request === report.request);
  const target = { epic: report.epic, story: asked?.step ?? undefined, exact: true };
  return plan(request, { target, maxCycles: asked?.maxCycles, note: '', answer });
}

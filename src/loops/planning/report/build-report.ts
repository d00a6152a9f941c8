import { groupBy } from '../../../base/group-by.js';
import { oneLine } from '../../../base/one-line.js';
import { count, shellQuote } from '../../../base/text.js';
import { agentFacts } from '../../../engine/report/agent-facts.js';
import { type CommitRecommendation, NO_WORK, redactReport, type Work } from '../../../engine/report/report.js';
import { cycleTraces } from '../../../engine/report/trace.js';
import { describeError, isDamage, resultOf, type Stop } from '../../../engine/stops.js';
import { isPlanFile } from '../../../plan/epic.js';
import { type PlanStatus, planLabel } from '../../../plan/statuses.js';
import { isAccepted, isHeld } from '../judging/approvals.js';
import { isOpen, type StoryPlan } from '../judging/plan-facts.js';
import type { StoryVerdict } from '../judging/verdicts.js';
import type { PlanningRun } from '../planning-run.js';
import type { FinishedPass, PlanningState } from '../steps/state.js';
import { planActionOf, terminalSurface, wordPlanAction } from './next-action.js';
import { notesOn } from './notes.js';
import type { PlannedStory, PlanReport } from './report.js';

const MAX_FINDING_LENGTH = 1000;

/** Such as `approve`, or `approve 01 03 and request_changes 02` where the verdicts differ. */
function outcomeOfReview(verdicts: readonly StoryVerdict[]): string {
  const groups = [...groupBy(verdicts, ({ decision }) => decision)];
  const outcomes = groups.map(([decision, group]) => {
    const steps = groups.length === 1 ? [] : group.map(({ plan }) => plan.story.step);
    return [decision, ...steps].join(' ');
  });
  return outcomes.join(' and ');
}

/** How one pass ended, in a few words. */
export function outcomeOf({ pass, completed, progressed, failedChecks, verdicts }: FinishedPass): string {
  if (!completed) return 'stopped';
  if (pass === 'plan-review') return outcomeOfReview(verdicts);
  if (!progressed) return 'no change';
  const done = pass === 'plan-draft' ? 'drafted' : 'revised';
  return failedChecks > 0 ? `${done} with ${count(failedChecks, 'failed check')}` : done;
}

function planStatusOf({ approvals }: PlanningState, plan: StoryPlan): PlanStatus {
  const { story, opensGate, hasOpenFinding } = plan;
  if (!isOpen(plan) || isAccepted(approvals, plan)) return 'PLAN APPROVED';
  if (opensGate) return isHeld(approvals.held, plan) ? 'PLAN IN REVIEW' : 'PLAN APPROVED';
  return story.plan ?? (hasOpenFinding ? 'PLAN CHANGES REQUESTED' : 'PLAN DRAFT');
}

function plannedStories(state: PlanningState): PlannedStory[] {
  return state.facts.stories.map((plan) => ({
    step: plan.story.step,
    title: oneLine(plan.story.title),
    plan: planStatusOf(state, plan),
    depends: plan.story.depends.map(({ text }) => text),
  }));
}

const WORST_FIRST: readonly PlanStatus[] = [
  'PLAN BLOCKED',
  'PLAN CHANGES REQUESTED',
  'PLAN DRAFT',
  'PLAN IN REVIEW',
  'PLAN APPROVED',
];

/** That of the story which is furthest from approval. */
function finalStatusOf(stories: readonly PlannedStory[]): string | null {
  const worst = WORST_FIRST.find((status) => stories.some(({ plan }) => plan === status));
  return worst ? planLabel(worst) : null;
}

/** The findings are the last review's, and the suggestions are from each story's last. */
function workOf({ history, passes }: PlanningState): Work {
  const verdicts = history.flatMap((pass) => pass.verdicts);
  const newest = [...new Map(verdicts.map((verdict) => [verdict.plan.story.step, verdict])).values()];
  const quotes = (kind: 'findings' | 'suggestions', from: typeof verdicts): string[] =>
    from.flatMap((verdict) =>
      verdict[kind].map((text) => `Step ${verdict.plan.story.step}: ${oneLine(text, MAX_FINDING_LENGTH)}`),
    );

  return {
    ...NO_WORK,
    lost: [...new Set(passes.flatMap(({ lost }) => lost))],
    findings: quotes(
      'findings',
      newest.filter(({ decision }) => decision !== 'approve'),
    ),
    suggestions: quotes('suggestions', newest),
  };
}

function buildReport(run: PlanningRun, state: PlanningState, stop: Stop, commit: CommitRecommendation): PlanReport {
  const { target, only, settings, recorder } = run.parts;
  const trace = cycleTraces(state.history.map((pass) => ({ ...pass, outcome: outcomeOf(pass) })));
  const next = planActionOf(run.parts, state, stop);
  const stories = plannedStories(state);
  const work = workOf(state);

  return redactReport({
    version: 1,
    result: resultOf(stop.reason),
    reason: stop.reason,
    epic: target.name,
    step: only ?? '',
    spec: next.story.storyPath || state.facts.folder,
    branch: '',
    cyclesUsed: trace.length,
    maxCycles: settings.maxCycles,
    finalStatus: finalStatusOf(stories.filter(({ step }) => only === undefined || step === only)),
    durationMs: Math.round(run.elapsedMs),
    costUsd: run.usage.costUsd ?? null,
    ...agentFacts(run, stop),
    stories,
    trace,
    board: run.board.snapshot(),
    commit,
    notes: notesOn(run, state, stop, work),
    followUps: run.notebook.followUps(),
    question: stop.question ?? null,
    nextAction: wordPlanAction(next, terminalSurface(run.parts, state, stop, commit.commands.length > 0)),
    next,
    runId: recorder.id,
    work,
  });
}

const noCommit = (summary: string): CommitRecommendation => ({ kind: 'none', summary, commands: [] });

/** The command commits the plan's files alone, whatever else is changed or staged. */
async function recommendCommit(
  { parts }: PlanningRun,
  { facts }: PlanningState,
  { reason }: Stop,
): Promise<CommitRecommendation> {
  if (isDamage(reason)) return noCommit('None until the changes that are named in the notes are undone or accepted.');
  // Only this machine knows which approvals were not accepted, so a commit could carry one to where it is believed.
  if (reason !== 'APPROVED') return noCommit('None until the plan is approved.');

  const { root } = parts.workspace;
  const uncommitted = await parts.workspace.uncommitted();
  const paths = facts.planPaths.filter((planPath) =>
    uncommitted.some((path) => isPlanFile({ planPaths: [planPath] }, path)),
  );
  if (paths.length === 0) return noCommit('None: git has no change of the plan to commit.');

  const git = `git -C ${shellQuote(root)}`;
  const named = paths.map(shellQuote).join(' ');
  const command = `${git} add -- ${named} && ${git} commit -m ${shellQuote(`Plan ${facts.name}`)} -- ${named}`;
  return {
    kind: 'final',
    summary: 'Commit the plan once you have read it.',
    commands: [{ path: root, command, warnings: [] }],
  };
}

/** A report that is made without asking git, for the record that is written before each pass. */
export function bareReport(run: PlanningRun, state: PlanningState, stop: Stop): PlanReport {
  return buildReport(run, state, stop, noCommit('unavailable: the run had not ended.'));
}

export async function concludeReport(run: PlanningRun, state: PlanningState, stop: Stop): Promise<PlanReport> {
  const commit = await recommendCommit(run, state, stop).catch((error) =>
    noCommit(describeError('unavailable', error)),
  );
  return buildReport(run, state, stop, commit);
}

import type { StepOutcome } from '../../../engine/loop.js';
import { withoutOldApprovals } from '../../../engine/oversteps/old-approvals.js';
import { type PassOrder, passName } from '../../../engine/passes/conversation.js';
import { type WatchedPass, watchPass } from '../../../engine/passes/watched-pass.js';
import { absorbEvents, trimBoard } from '../../../engine/research-board/upkeep.js';
import { afterVerdicts, problemsToMend, underReview, withHolds } from '../judging/approvals.js';
import { type Comparison, changesPlan, compare, type StoryChange, sinceRetry } from '../judging/compare.js';
import type { PlanFacts } from '../judging/plan-facts.js';
import { type StoryVerdict, verdictsOf } from '../judging/verdicts.js';
import type { PlanningRun } from '../planning-run.js';
import { promptFor } from '../prompt.js';
import { narrowHold } from './holds.js';
import type { Inspection } from './inspect.js';
import { keepIdea } from './keep-idea.js';
import { passWatcher } from './pass-watcher.js';
import { recallForPlan } from './recall.js';
import type { FinishedPass, PassStep, PlanningState } from './state.js';

function newlyBlocked({ stories }: Comparison): string[] {
  const blocked = stories.filter(
    ({ before, after }) => after?.story.plan === 'PLAN BLOCKED' && before?.story.plan !== 'PLAN BLOCKED',
  );
  return blocked.map(({ latest }) => latest.story.step);
}

function progressOf(
  { pass }: PassStep,
  before: PlanningState,
  after: PlanningState,
  stretches: readonly Inspection[],
): Pick<FinishedPass, 'progressed' | 'failedChecks' | 'blocked'> {
  const failedChecks = problemsToMend(after.approvals, after.facts).length;
  const mendedCheck = pass === 'plan-resume' && failedChecks < problemsToMend(before.approvals, before.facts).length;

  return {
    progressed: stretches.some(changesPlan) || mendedCheck,
    failedChecks,
    blocked: pass === 'plan-review' ? [] : stretches.flatMap(newlyBlocked),
  };
}

/** What a review that ended well decided. `atRetry` is the plan as its last attempt found it. */
async function readVerdicts(
  { parts: { workspace } }: PlanningRun,
  before: PlanningState,
  { state, checkpoint }: WatchedPass<PlanningState, Inspection>,
  atRetry: PlanFacts | undefined,
): Promise<StoryVerdict[]> {
  const seen = sinceRetry(compare(before.facts, state.facts, []), atRetry);

  const stories: StoryChange[] = [];
  for (const story of seen.stories) {
    const log = {
      path: story.latest.file.path,
      title: 'Plan Review Log',
      before: story.before?.reviews ?? [],
    } as const;
    stories.push({ ...story, verdicts: await withoutOldApprovals(workspace.history, checkpoint, log, story.verdicts) });
  }
  return verdictsOf({ ...seen, stories }, underReview(before.approvals, before.facts));
}

export async function takePass(
  run: PlanningRun,
  step: PassStep,
  before: PlanningState,
): Promise<StepOutcome<PlanningState>> {
  const { workspace, recorder, target, only } = run.parts;
  const isReview = step.pass === 'plan-review';
  const startedAt = run.elapsedMs;

  await recallForPlan(run, before);
  let atRetry: PlanFacts | undefined;
  const order: PassOrder = {
    ...step,
    agent: isReview ? 'reviewer' : 'implementer',
    subject: { epic: target.name, step: only },
    prompt: promptFor(run, step, before),
    cwd: workspace.root,
    writableFolders: [],
    async beforeRetry(): Promise<undefined> {
      atRetry = await workspace.readPlan();
    },
  };
  const watched = await watchPass(run, order, before, passWatcher(run, step));
  const { conversation, state, stretches, seen, stop } = watched;

  // Only a review that ended well, and kept to the rules, gives verdicts.
  const completed = stop === undefined;
  const verdicts = completed && isReview ? await readVerdicts(run, before, watched, atRetry) : [];
  const approvals =
    verdicts.length > 0 ? withHolds(afterVerdicts(state.approvals, verdicts), state.facts) : state.approvals;
  const after = { ...state, approvals };

  const finished: FinishedPass = {
    ...step,
    ...progressOf(step, before, after, stretches),
    ms: run.elapsedMs - startedAt,
    cost: conversation.cost,
    completed,
    verdicts,
    unresolved: conversation.responses.at(-1)?.operational.find(({ kind }) => kind === 'unresolved')?.fact,
  };

  const cited = verdicts.flatMap((verdict) => verdict.cited);
  run.notebook.cited(step.cycle, cited);
  await absorbEvents(run, passName(step), conversation.responses, workspace.checkAnchor);
  if (before.overflow === 'trim') trimBoard(run);

  const judged = { ...after, history: [...before.history, finished] };
  if (seen.damage) return { state: judged, stop };

  narrowHold(run, seen, approvals);
  recorder.judged();

  const kept = isReview ? { state: judged } : await keepIdea(run, judged);
  return { state: kept.state, stop: stop ?? kept.stop };
}

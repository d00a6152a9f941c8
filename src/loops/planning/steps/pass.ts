// The step in which an agent works: a draft, a review or a resume.
import { findLostWork } from '../../../engine/checkpoints/lost-work.js';
import { firstStop, type StepOutcome } from '../../../engine/loop.js';
import { overstepStop } from '../../../engine/oversteps/stops.js';
import { converse, passName } from '../../../engine/passes/conversation.js';
import type { RecordedPass } from '../../../engine/records/record.js';
import { absorbEvents, trimBoard } from '../../../engine/research-board/upkeep.js';
import { type Stop, stopFromError } from '../../../engine/stops.js';
import {
  type Approvals,
  afterEdits,
  afterVerdicts,
  problemsToMend,
  underReview,
  withHolds,
} from '../judging/approvals.js';
import { type Comparison, changesPlan, compare, isInPlan, sinceRetry } from '../judging/compare.js';
import { overstepsOf } from '../judging/oversteps.js';
import type { PlanFacts } from '../judging/plan-facts.js';
import { type StoryVerdict, verdictsOf } from '../judging/verdicts.js';
import type { PlanningRun } from '../planning-run.js';
import { promptFor } from '../prompt.js';
import { recordOpenPass } from '../report/account.js';
import { holdOtherEpics, narrowHold } from './holds.js';
import { recallForPlan } from './recall.js';
import type { FinishedPass, PassStep, PlanningState } from './state.js';

/** Reads the files again. A draft's first attempt at an epic may be unreadable, but no pass may spoil one that was whole. */
export async function inspect(
  { parts: { workspace } }: PlanningRun,
  { facts: before }: PlanningState,
  who: string,
): Promise<{ seen: Comparison; stop: Stop | undefined }> {
  try {
    const after = await workspace.readPlan();
    const seen = compare(before, after, await workspace.changes(after));
    if (after.epic || !before.epic) return { seen, stop: undefined };

    const what = `After ${who}, the plan cannot be read`;
    const gone: Stop = {
      reason: 'TRACKER_UNREADABLE',
      detail: `${what}: ${before.path} is gone.`,
      fix: 'Bring it back.',
    };
    return { seen, stop: after.fault ? stopFromError('TRACKER_UNREADABLE', what, after.fault) : gone };
  } catch (error) {
    const stop = stopFromError('COORDINATOR_FAILED', `After ${who}, the files could not be compared`, error);
    return { seen: compare(before, before, []), stop };
  }
}

async function judgedPass(
  run: PlanningRun,
  earlier: readonly RecordedPass[],
  pass: RecordedPass,
  seen: Comparison,
): Promise<RecordedPass> {
  const { history } = run.parts.workspace;
  const isPlanFile = (path: string): boolean => isInPlan(seen, path);
  const checkpoints = [...earlier, pass].map(({ checkpoint }) => checkpoint);
  const lost = await findLostWork(history, { checkpoints, after: history.current(), isOwn: isPlanFile, isPlanFile });

  // Merging two drafted stories deletes a file, and that is the pass's job.
  const isDrafted = (path: string): boolean =>
    isPlanFile(path) && earlier.some(({ changed }) => changed?.includes(path));
  return { ...pass, changed: [...seen.changed], lost: lost.filter((path) => !isDrafted(path)) };
}

function newlyBlocked({ stories }: Comparison): string[] {
  const blocked = stories.filter(
    ({ before, after }) => after?.story.plan === 'PLAN BLOCKED' && before?.story.plan !== 'PLAN BLOCKED',
  );
  return blocked.map(({ latest }) => latest.story.step);
}

/** Records that the pass begins. Until it has been judged, nothing that the epic's files say of an approval is believed. */
function openPass(run: PlanningRun, { cycle, pass }: PassStep, state: PlanningState): RecordedPass {
  const { workspace, recorder, holds, target } = run.parts;
  const checkpoint = workspace.history.current();
  const opened = { number: state.passes.length + 1, cycle, pass, checkpoint, changed: null, lost: [] };

  recordOpenPass(run, state, opened);
  holds.set({ epic: target.name, runId: recorder.id, isWhole: true, stories: state.approvals.held });
  return opened;
}

function approvalsAfter(
  { pass }: PassStep,
  before: Approvals,
  seen: Comparison,
  verdicts: readonly StoryVerdict[],
): Approvals {
  const approvals = pass === 'plan-review' ? afterVerdicts(before, verdicts) : afterEdits(before, seen);
  return withHolds(approvals, seen.after);
}

function progressOf(
  { pass }: PassStep,
  before: PlanningState,
  approvals: Approvals,
  seen: Comparison,
): Pick<FinishedPass, 'progressed' | 'failedChecks' | 'blocked'> {
  const failedChecks = problemsToMend(approvals, seen.after).length;
  const mendedCheck = pass === 'plan-resume' && failedChecks < problemsToMend(before.approvals, before.facts).length;

  return {
    progressed: changesPlan(seen) || mendedCheck,
    failedChecks,
    blocked: pass === 'plan-review' ? [] : newlyBlocked(seen),
  };
}

export async function takePass(
  run: PlanningRun,
  step: PassStep,
  before: PlanningState,
): Promise<StepOutcome<PlanningState>> {
  const { workspace, recorder, target, only } = run.parts;
  const who = passName(step);
  const isReview = step.pass === 'plan-review';
  const startedAt = run.elapsedMs;

  await recallForPlan(run, before);
  const prompt = promptFor(run, step, before);
  const opened = openPass(run, step, before);
  let atRetry: PlanFacts | undefined;
  const conversation = await converse(run, {
    ...step,
    agent: isReview ? 'reviewer' : 'implementer',
    subject: { epic: target.name, step: only },
    prompt,
    cwd: workspace.root,
    writableFolders: [],
    async beforeRetry(): Promise<undefined> {
      atRetry = await workspace.readPlan();
    },
  });

  // What the pass did is read off the files.
  const { seen, stop: damage } = await inspect(run, before, `the ${who}`);
  const thisPass = { runId: recorder.id, pass: opened.number };
  const oversteps = await overstepsOf(step.pass, { ...thisPass, who }, seen, workspace.history);
  const passes = [...before.passes, await judgedPass(run, before.passes, opened, seen)];

  const undo = [{ ...thisPass, paths: seen.changed.filter((path) => isInPlan(seen, path)) }];
  const stop = firstStop(run, [damage && { ...damage, undo }, overstepStop(oversteps), conversation.stop]);

  // Only a review that ended well, and kept to the rules, gives verdicts.
  const completed = stop === undefined;
  const asked = underReview(before.approvals, before.facts);
  const verdicts = completed && isReview ? verdictsOf(sinceRetry(seen, atRetry), asked) : [];
  const approvals = damage ? before.approvals : approvalsAfter(step, before.approvals, seen, verdicts);

  const finished: FinishedPass = {
    ...step,
    ...progressOf(step, before, approvals, seen),
    ms: run.elapsedMs - startedAt,
    cost: conversation.cost,
    completed,
    verdicts,
    unresolved: conversation.responses.at(-1)?.operational.find(({ kind }) => kind === 'unresolved')?.fact,
  };

  const cited = verdicts.flatMap((verdict) => verdict.cited);
  run.notebook.cited(step.cycle, cited);
  await absorbEvents(run, who, conversation.responses, workspace.checkAnchor);
  if (before.overflow === 'trim') trimBoard(run);

  await holdOtherEpics(run, recorder.id, opened.checkpoint, seen);
  if (!damage) {
    narrowHold(run, seen, approvals);
    recorder.judged();
  }

  const history = [...before.history, finished];
  return {
    state: { ...before, facts: seen.after, approvals, history, passes, oversteps: [...before.oversteps, ...oversteps] },
    stop,
  };
}

// How the planning loop records a pass before it begins, and judges it from the files afterwards.
import { findLostWork } from '../../../engine/checkpoints/lost-work.js';
import { overstepStop } from '../../../engine/oversteps/stops.js';
import { passName } from '../../../engine/passes/conversation.js';
import type { JudgedStretch, PassWatcher } from '../../../engine/passes/watched-pass.js';
import type { RecordedPass } from '../../../engine/records/record.js';
import { type Approvals, afterEdits, withHolds } from '../judging/approvals.js';
import { type Comparison, isInPlan } from '../judging/compare.js';
import { overstepsOf } from '../judging/oversteps.js';
import type { PlanningRun } from '../planning-run.js';
import { recordOpenPass, recordWait } from '../report/account.js';
import { holdOtherEpics, narrowHold } from './holds.js';
import { type Inspection, inspect, lookAgain } from './inspect.js';
import type { PassStep, PlanningState } from './state.js';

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

/** The approvals after a pass's edits. A review's verdicts are added once it is known to have ended well. */
function approvalsAfter({ pass }: PassStep, before: Approvals, seen: Inspection): Approvals {
  if (seen.damage) return before;

  return withHolds(pass === 'plan-review' ? before : afterEdits(before, seen), seen.after);
}

export function passWatcher(run: PlanningRun, step: PassStep): PassWatcher<PlanningState, Inspection> {
  const { workspace, recorder, holds, target } = run.parts;
  const { cycle, pass } = step;
  const who = passName(step);

  return {
    open(state): RecordedPass {
      const checkpoint = workspace.history.current();
      const opened = { number: state.passes.length + 1, cycle, pass, checkpoint, changed: null, lost: [] };

      // Until the pass has been judged, nothing that the epic's files say of an approval is believed.
      recordOpenPass(run, state, opened);
      holds.set({ epic: target.name, runId: recorder.id, isWhole: true, stories: state.approvals.held });
      return opened;
    },

    async judge(before, opened): Promise<JudgedStretch<PlanningState, Inspection>> {
      const seen = await inspect(run, before, `the ${who}`);
      const thisPass = { runId: recorder.id, pass: opened.number };
      const oversteps = await overstepsOf(pass, { ...thisPass, who }, seen, workspace.history);
      const judged = await judgedPass(run, before.passes, opened, seen);
      await holdOtherEpics(run, recorder.id, opened.checkpoint, seen);

      const state = {
        ...before,
        facts: seen.after,
        approvals: approvalsAfter(step, before.approvals, seen),
        passes: [...before.passes, judged],
        oversteps: [...before.oversteps, ...oversteps],
      };

      const undo = [{ ...thisPass, paths: seen.changed.filter((path) => isInPlan(seen, path)) }];
      return { state, seen, stops: [seen.damage && { ...seen.damage, undo }, overstepStop(oversteps)] };
    },

    canJudge: async () => (await workspace.readPlan()).fault === undefined,

    recordWait(state, seen): void {
      narrowHold(run, seen, state.approvals);
      recordWait(run, state);
    },

    afterWait: (state) => lookAgain(run, state, 'the wait for the usage limit'),
  };
}

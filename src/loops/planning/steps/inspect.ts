// After each step the coordinator reads the files again. They alone say what the step did.
import type { StepOutcome } from '../../../engine/loop.js';
import { type Stop, stopFromError } from '../../../engine/stops.js';
import { afterOwnEdits } from '../judging/approvals.js';
import { type Comparison, compare } from '../judging/compare.js';
import type { PlanningRun } from '../planning-run.js';
import type { PlanningState } from './state.js';

export interface Inspection extends Comparison {
  /** Set when the plan can no longer be read, or the files could not be compared. */
  damage: Stop | undefined;
}

/** A draft's first attempt at an epic may be unreadable, but no pass may spoil one that was whole. */
export async function inspect(
  { parts: { workspace } }: PlanningRun,
  { facts: before }: PlanningState,
  who: string,
): Promise<Inspection> {
  try {
    const after = await workspace.readPlan();
    const seen = compare(before, after, await workspace.changes(after));
    if (after.epic || !before.epic) return { ...seen, damage: undefined };

    const what = `After ${who}, the plan cannot be read`;
    const gone: Stop = {
      reason: 'TRACKER_UNREADABLE',
      detail: `${what}: ${before.path} is gone.`,
      fix: 'Bring it back.',
    };
    return { ...seen, damage: after.fault ? stopFromError('TRACKER_UNREADABLE', what, after.fault) : gone };
  } catch (error) {
    const damage = stopFromError('COORDINATOR_FAILED', `After ${who}, the files could not be compared`, error);
    return { ...compare(before, before, []), damage };
  }
}

/** Takes in what a person changed during a `pause`, such as `the question about the board`. No pass is blamed for it. */
export async function lookAgain(
  run: PlanningRun,
  state: PlanningState,
  pause: string,
): Promise<StepOutcome<PlanningState>> {
  const seen = await inspect(run, state, pause);
  return { state: { ...state, facts: seen.after, approvals: afterOwnEdits(state.approvals, seen) }, stop: seen.damage };
}

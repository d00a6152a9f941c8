// The run's state as its record keeps it.
import { passName } from '../../../engine/passes/conversation.js';
import type { RecordedPass } from '../../../engine/records/record.js';
import type { RunAccount } from '../../../engine/records/recorder.js';
import { type Stop, UNFINISHED } from '../../../engine/stops.js';
import type { PlanningRun } from '../planning-run.js';
import type { PlanningState, PlanPass } from '../steps/state.js';
import { bareReport } from './build-report.js';

/** Planning builds nothing, so the parts of a record that are about a story's work stay empty. */
export function accountOf({ passes, oversteps }: PlanningState, { reason }: Stop): Omit<RunAccount, 'report'> {
  return {
    reason,
    approved: reason === 'APPROVED',
    passes,
    oversteps,
    open: null,
    doubtsDone: false,
    decisions: [],
    files: [],
    origin: null,
    foreign: [],
    carried: { verifyFailedAtStart: false, reworded: [] },
  };
}

/** Records that a pass is about to begin. If the process dies during it, this is the record that stands. */
export function recordOpenPass(run: PlanningRun, state: PlanningState, opened: RecordedPass): void {
  const { pass, cycle, checkpoint } = opened;
  const who = passName({ pass: pass as PlanPass, cycle });

  run.parts.recorder.save({
    ...accountOf(state, UNFINISHED),
    passes: [...state.passes, opened],
    // A story's run must not judge this pass, since it would take every edit to a story's plan for an overstep.
    open: { actor: pass, who, since: Date.now(), checkpoint, neighboursJudged: true },
    report: bareReport(run, state, UNFINISHED),
  });
}

/** Records that the run is waiting, and that all it has done so far has been judged. */
export function recordWait(run: PlanningRun, state: PlanningState): void {
  run.parts.recorder.judged();
  run.parts.recorder.save({ ...accountOf(state, UNFINISHED), report: bareReport(run, state, UNFINISHED) });
}

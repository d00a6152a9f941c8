// The run's state as its record keeps it.

import type { OpenStep, RecordedPass, StoryFileId } from '../../../engine/records/record.js';
import type { RunAccount } from '../../../engine/records/recorder.js';
import { type Stop, UNFINISHED } from '../../../engine/stops.js';
import { decisionsIn, printOf } from '../../../plan/standing/likeness.js';
import { isReviewed } from '../steps/next-step.js';
import type { StoryState } from '../steps/state.js';
import type { StoryRun } from '../story-run.js';
import { bareReport } from './build-report.js';

/** The account of a run that has come to `stop`, without its report. */
export function accountOf(state: StoryState, { reason }: Stop, files: StoryFileId[]): Omit<RunAccount, 'report'> {
  const { origin, foreign, opening, passes, oversteps, carried } = state.trail;
  return {
    reason,
    approved: reason === 'APPROVED' || (reason === 'DONE' && isReviewed(state)),
    doubtsDone: state.facts.gate.decision === 'done' && reason !== 'DONE',
    unreviewedDone: reason === 'DONE' && !isReviewed(state),
    decisions: decisionsIn(state.facts.reviews).map(printOf),
    files,
    oversteps,
    origin,
    opening,
    foreign,
    passes,
    carried,
    verifyOutputs: [...state.verifyOutputs].filter((path) => !state.trail.touched.has(path)),
    open: null,
  };
}

/** An unfinished run approves nothing, so its files need no content ids. */
function unfinishedAccount(run: StoryRun, state: StoryState): RunAccount {
  const files = [...state.trail.touched].map((path) => ({ path, id: null }));
  return { ...accountOf(state, UNFINISHED, files), report: bareReport(run, state, UNFINISHED) };
}

/** Records that a step is about to begin. If the process dies during it, this is the record that stands. */
export function recordOpenStep(
  run: StoryRun,
  state: StoryState,
  step: Pick<OpenStep, 'actor' | 'who'>,
  pass?: RecordedPass,
): void {
  const { recorder, workspace } = run.parts;
  const account = unfinishedAccount(run, state);

  recorder.save({
    ...account,
    passes: pass ? [...account.passes, pass] : account.passes,
    open: { ...step, since: Date.now(), checkpoint: workspace.history.current() },
    decisions: null,
    doubtsDone: true,
  });
}

/** Records that the run is waiting, and that all it has done so far has been judged. */
export function recordWait(run: StoryRun, state: StoryState): void {
  run.parts.recorder.judged();
  run.parts.recorder.save(unfinishedAccount(run, state));
}

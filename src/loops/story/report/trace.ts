import { oneLine } from '../../../base/one-line.js';
import type { CycleTrace } from '../../../engine/report/report.js';
import { cycleTraces } from '../../../engine/report/trace.js';
import type { Pass } from '../../../plan/gate/decide.js';
import type { FinishedPass, FinishedStep, FinishedVerify } from '../steps/state.js';

function verifyOutcome({ passed, changed }: FinishedVerify): string {
  const result = passed ? 'passed' : 'failed';
  return changed.length > 0 ? `${result} and changed files` : result;
}

function passOutcome({ completed, review, progress, status }: FinishedPass): string {
  if (!completed) return 'stopped';
  if (review?.decision === 'approve' && !review.evidence) return 'approve without evidence';
  if (review) return review.decision;
  if (progress === 'none') return 'no change';

  // The status without its emoji.
  return oneLine(status, 80).replace(/^[^\p{L}]+/u, '');
}

/** How one step ended, in a few words. */
export function outcomeOf(step: FinishedStep): string {
  return step.type === 'verify' ? verifyOutcome(step) : passOutcome(step);
}

export function traceOf(history: readonly FinishedStep[]): CycleTrace<Pass>[] {
  return cycleTraces(
    history.map((step) =>
      step.type === 'verify'
        ? { ...step, outcome: `verify ${outcomeOf(step)}` }
        : { ...step, outcome: outcomeOf(step) },
    ),
  );
}

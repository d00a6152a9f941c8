import { oneLine } from '../../../base/one-line.js';
import { costOf, type FinishedPass, type FinishedStep, type FinishedVerify, passesOf } from '../steps/state.js';
import type { CycleTrace } from './report.js';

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

export function traceOf(history: readonly FinishedStep[]): CycleTrace[] {
  const cycles = history.at(-1)?.cycle ?? 0;

  return Array.from({ length: cycles }, (_, index) => {
    const steps = history.filter(({ cycle }) => cycle === index + 1);
    const outcomes = steps.map((step) => (step.type === 'verify' ? `verify ${outcomeOf(step)}` : outcomeOf(step)));
    return {
      cycle: index + 1,
      passes: passesOf(steps).map(({ pass }) => pass),
      outcome: outcomes.join(', '),
      durationMs: Math.round(steps.reduce((sum, { ms }) => sum + ms, 0)),
      costUsd: costOf(steps) ?? null,
    };
  });
}

// What the step that runs a loop does alike for a story and for a plan.
import type { JobFolder } from '../../automation/jobs/job-folder.js';
import { EpicycleError } from '../../base/errors.js';
import { exitCodeOf, type LoopReport } from '../../engine/report/report.js';
import { disarm } from '../../github/safe-text.js';
import type { ActionStep, Outcome } from '../step.js';

/** A cancel sends the first, then the second, and kills the process ten seconds after it began. */
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Aborts when the workflow run is cancelled. */
export function cancelSignal(): AbortSignal {
  const controller = new AbortController();
  // These stay for the life of the process: the second signal must not cut the report off.
  for (const signal of SIGNALS) process.on(signal, () => controller.abort(signal));
  return controller.signal;
}

/** Logs `text`, which is the report as markdown. */
export function loopOutcome(
  { log, inputs }: ActionStep,
  folder: JobFolder,
  report: LoopReport & { next: { kind: string } },
  text: string,
): Outcome {
  log.info(text);
  const exitCode = exitCodeOf(report);
  const details = { code: report.reason, exitCode, message: report.notes[0] ?? report.result, fix: report.nextAction };

  // The thread gets the question and a way to go on, so nothing has gone wrong with the workflow run.
  const hasAsked = Boolean(inputs.request) && report.next.kind === 'answer';
  const failed = exitCode !== 0 && !hasAsked;
  return {
    result: report.result,
    exitCode,
    failed,
    summary: disarm(text),
    outputs: { 'next-action': report.nextAction, 'report-path': folder.reportPath },
    errors: failed ? [new EpicycleError(details)] : [],
  };
}

import { isSetUpFailure } from '../agents/agent.js';
import { asEpicycleError, inPlace, isFileFault } from '../base/errors.js';
import { oneLine } from '../base/one-line.js';
import type { LoopReport } from '../engine/report/report.js';
import type { StopReason } from '../engine/stops.js';

/** Why a story did not start, or did not land. */
export interface Setback {
  /** Upper snake case. It is the reason of the story's own run or of its gate, where one of those decided. */
  reason: string;
  /** A sentence for the report. */
  detail: string;
  /** What the operator should do about it. */
  fix?: string | undefined;
  question?: string | undefined;
  /** Whether every story would meet it, so that no other should start. */
  haltsEpic?: boolean | undefined;
}

const HALTING_REASONS: ReadonlySet<StopReason> = new Set(['VERIFY_UNUSABLE', 'USAGE_LIMIT', 'COORDINATOR_FAILED']);

/** Whether any other story would meet what ended this one's run. */
export function haltsEpic({ reason, failure }: Pick<LoopReport, 'reason' | 'failure'>): boolean {
  return HALTING_REASONS.has(reason) || isSetUpFailure(failure);
}

/** A fault in a story's files is that story's alone. Any other error, such as a full disk, awaits every story. */
export function setbackFromError(thrown: unknown): Setback {
  const error = asEpicycleError(thrown);
  const message = oneLine(error.message + inPlace(error.file, error.line), 600);

  return {
    reason: error.code,
    detail: `${message.charAt(0).toUpperCase()}${message.slice(1)}${/[.!?…]$/.test(message) ? '' : '.'}`,
    fix: oneLine(error.fix, 600),
    haltsEpic: !isFileFault(error) || error.code === 'IO_ERROR',
  };
}

import type { FailureKind } from '../agents/agent.js';
import { asEpicycleError, inPlace } from '../base/errors.js';
import { oneLine } from '../base/one-line.js';

export type LoopResult = 'APPROVED' | 'DONE' | 'BLOCKED' | 'STOPPED' | 'MAX_CYCLES';

/** Every reason for which a run ends, with the result that it gives. Programs match on both. */
const RESULTS = {
  APPROVED: 'APPROVED',
  DONE: 'DONE',
  STORY_BLOCKED: 'BLOCKED',
  REVIEW_BLOCKED: 'BLOCKED',
  MAX_CYCLES: 'MAX_CYCLES',
  GATE_REJECTED: 'STOPPED',
  NO_EVIDENCE: 'STOPPED',
  REVIEW_REQUIRED: 'STOPPED',
  VERIFY_FAILED: 'STOPPED',
  VERIFY_UNUSABLE: 'STOPPED',
  OVERSTEP: 'STOPPED',
  NO_PROGRESS: 'STOPPED',
  UNRESOLVED: 'STOPPED',
  TRACKER_UNREADABLE: 'STOPPED',
  AGENT_FAILED: 'STOPPED',
  USAGE_LIMIT: 'STOPPED',
  PASS_TIMEOUT: 'STOPPED',
  RUN_TIMEOUT: 'STOPPED',
  COST_BUDGET: 'STOPPED',
  TOKEN_BUDGET: 'STOPPED',
  OPERATOR_ABSENT: 'STOPPED',
  OPERATOR_DECLINED: 'STOPPED',
  BOARD_FULL: 'STOPPED',
  INTERRUPTED: 'STOPPED',
  COORDINATOR_FAILED: 'STOPPED',
  UNFINISHED: 'STOPPED',
} as const satisfies Record<string, LoopResult>;

export type StopReason = keyof typeof RESULTS;

export const STOP_REASONS = Object.keys(RESULTS) as readonly StopReason[];

/** Files to put back as they were before one pass of one run. */
export interface Undo {
  runId: string;
  pass: number;
  paths: string[];
}

/** Why a run ends. */
export interface Stop {
  reason: StopReason;
  /** A sentence for the report. */
  detail: string;
  /** The remedy, where the gate, the agent's adapter or an error knows it. */
  fix?: string | undefined;
  /** The agent's question that is still open. */
  question?: string | undefined;
  /** For an overstep: what would undo it. */
  undo?: Undo[] | undefined;
  /** How the agent failed, where that is the cause. `isSetUpFailure` tells which kinds every story would meet. */
  failure?: FailureKind | undefined;
  /** For a usage limit: when it ends, in ISO 8601, if the agent said. */
  resetsAt?: string | undefined;
}

export function resultOf(reason: StopReason): LoopResult {
  return RESULTS[reason];
}

/** Says `what` went wrong, and then gives the error as the command line would show it. */
export function describeError(what: string, thrown: unknown): string {
  const { code, message, file, line } = asEpicycleError(thrown);
  return `${what}. ${code}: ${oneLine(message + inPlace(file, line), 600)}`;
}

export function stopFromError(reason: StopReason, what: string, thrown: unknown): Stop {
  return { reason, detail: describeError(what, thrown), fix: oneLine(asEpicycleError(thrown).fix, 600) };
}

export function coordinatorFailed(thrown: unknown): Stop {
  return stopFromError('COORDINATOR_FAILED', 'The coordinator failed', thrown);
}

export const UNFINISHED: Stop = { reason: 'UNFINISHED', detail: 'The run had not ended when this report was written.' };

/** Whether the files were left in a state that must be repaired before any work goes on. */
export function isDamage(reason: StopReason): boolean {
  return reason === 'OVERSTEP' || reason === 'TRACKER_UNREADABLE';
}

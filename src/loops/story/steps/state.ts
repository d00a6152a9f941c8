// Everything that the loop decides from. It holds no function and no handle, so a run can be replayed from it.
import type { Stop } from '../../../engine/stops.js';
import type { Pass } from '../../../plan/gate/decide.js';

export type { Pass };
export type Decision = 'approve' | 'request_changes' | 'not_reviewable' | 'blocked';

/** Why a pass runs: the gate asked for it, it reviews, it reviews again for evidence, or it answers a review. */
export type Role = 'opening' | 'review' | 'focused' | 'corrective';

export interface Review {
  decision: Decision;
  evidence: boolean;
}

/** `bookkeeping` is a change, such as of the status, that cannot close a finding. */
export type Progress = 'none' | 'bookkeeping' | 'real';

export interface PassRecord {
  type: 'pass';
  cycle: number;
  pass: Pass;
  role: Role;
  ms: number;
  cost: number | undefined;
  /** False when the agent failed, was stopped or overstepped. Nothing that it wrote then counts. */
  completed: boolean;
  progress: Progress;
  review: Review | undefined;
  /** What the agent says that it could not find. */
  unresolved: string | undefined;
  /** The status and the version of the code that the pass left. */
  status: string;
  codeVersion: number;
}

export interface VerifyRecord {
  type: 'verify';
  cycle: number;
  ms: number;
  passed: boolean;
  /** The version of the code that it started on. */
  codeVersion: number;
  /** Files that it changed, other than its own output. */
  changed: readonly string[];
}

export type StepRecord = PassRecord | VerifyRecord;

export type GateView =
  | { decision: 'eligible'; pass: Pass }
  | { decision: 'done' }
  | { decision: 'rejected'; reason: string; nextAction: string };

export interface Rules {
  maxCycles: number;
  timeoutMs: number;
  maxCost: number | undefined;
  verifies: boolean;
  requireReview: boolean;
  /** The operator wants changes, so a story that is IN REVIEW starts with a resume. */
  hasNote: boolean;
}

export interface LoopState {
  rules: Rules;
  history: readonly StepRecord[];
  /** The gate's decision on the files as they are now. */
  gate: GateView;
  /** Whether the newest review approved with evidence when the run began. */
  approvedAtStart: boolean;
  /** Starts at 0, and rises whenever anything outside the epic's folder is seen to change. */
  codeVersion: number;
  elapsedMs: number;
  boardIsFull: boolean;
  /** The signal or other reason, once the caller has aborted. */
  interrupted: string | undefined;
  /** Set by a step that cannot be followed by another. */
  halt: Stop | undefined;
}

export interface PassStep {
  type: 'pass';
  cycle: number;
  pass: Pass;
  role: Role;
}

export type LoopStep =
  PassStep | { type: 'verify'; cycle: number } | { type: 'ask-about-board' } | { type: 'stop'; stop: Stop };

export function passesOf(history: readonly StepRecord[]): PassRecord[] {
  return history.filter((record) => record.type === 'pass');
}

/** Undefined when no pass reported a cost. */
export function costOf(history: readonly StepRecord[]): number | undefined {
  const costs = passesOf(history).flatMap(({ cost }) => cost ?? []);
  // Rounded, so that 0.7 + 0.1 reaches a budget of 0.8.
  return costs.length > 0 ? Number(costs.reduce((sum, cost) => sum + cost).toFixed(8)) : undefined;
}

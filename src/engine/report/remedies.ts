// What the operator should do after a stop that can end any loop, such as a spent budget or an open question.
import type { StopReason, Undo } from '../stops.js';

/** How one surface, such as a terminal, says each thing that a remedy can ask for. */
export interface RemedySurface {
  /** The command that continues the run, in a code span. */
  again: string;
  /** The whole advice for a run that has stopped with a question. */
  answer: string;
  /** What `again` does about a limit that the run stopped at. It cannot raise one that is `in-config`. */
  limit: 'doubled' | 'kept' | 'in-config';
  /** How to put files back, worded to follow "undo them". */
  undo(steps: readonly Undo[]): string;
  /** The command that continues the run and keeps what an overstep changed, in a code span. */
  acceptChanges: string;
}

export interface Remedy {
  /** The remedy that the gate, the agent's adapter or an error gave. */
  fix: string | null;
  /** For an overstep: the files to put back. It is empty where no checkpoint has them. */
  undo?: Undo[] | undefined;
  /** For a usage limit: when it ends, in ISO 8601. */
  resetsAt?: string | undefined;
}

export type RemedyKind =
  | 'answer'
  | 'fix-then-continue'
  | 'undo-overstep'
  | 'wait-for-limit'
  | 'raise-pass-timeout'
  | 'renew-time'
  | 'renew-money'
  | 'raise-board-limit'
  | 'continue'
  | 'continue-if-ended';

function raisePassTimeout(_: Remedy, { limit, again }: RemedySurface): string {
  if (limit === 'doubled') return `If nothing hangs, give each pass twice as long by running ${again}`;
  return `Raise \`converge.pass-timeout\` if a pass needs longer, and continue with ${again}`;
}

function renewTime(_: Remedy, { limit, again }: RemedySurface): string {
  if (limit === 'doubled') return `Continue, with twice the time, by running ${again}`;
  return `Raise \`converge.timeout\` if one pass needs longer than that. A new time budget starts with ${again}`;
}

export function spendMore({ limit, again }: Pick<RemedySurface, 'limit' | 'again'>): string {
  const raise =
    limit === 'in-config' ? ' If one pass needs more than the budget, raise it under `converge` in the config.' : '';
  const budget = limit === 'doubled' ? 'A budget twice as large' : 'A new budget';
  return `Decide whether to spend more.${raise} ${budget} starts with ${again}`;
}

export const REMEDIES: Record<RemedyKind, (remedy: Remedy, surface: RemedySurface) => string> = {
  answer: (_, { answer }) => answer,
  'fix-then-continue': ({ fix }, { again }) => `${fix ?? ''} Then run ${again}`,
  'undo-overstep': ({ undo = [] }, surface) =>
    `Inspect the changes named in the notes. Either undo them ${surface.undo(undo)} and then run ${surface.again}, or keep them by running ${surface.acceptChanges}`,
  'wait-for-limit': ({ resetsAt }, { again }) =>
    `Wait until the agent's usage limit resets${resetsAt ? ` at ${resetsAt}` : ''}, then run ${again}`,
  'raise-pass-timeout': raisePassTimeout,
  'renew-time': renewTime,
  'renew-money': (_, surface) => spendMore(surface),
  'raise-board-limit': (_, { again }) =>
    `Raise \`converge.board-limit\`, or start with an empty board by running ${again}`,
  continue: (_, { again }) => `Continue with ${again}`,
  'continue-if-ended': (_, { again }) => `If the run is no longer going, continue with ${again}`,
};

export const REMEDY_FOR_REASON = {
  OVERSTEP: 'undo-overstep',
  TRACKER_UNREADABLE: 'fix-then-continue',
  AGENT_FAILED: 'fix-then-continue',
  USAGE_LIMIT: 'wait-for-limit',
  PASS_TIMEOUT: 'raise-pass-timeout',
  RUN_TIMEOUT: 'renew-time',
  COST_BUDGET: 'renew-money',
  TOKEN_BUDGET: 'renew-money',
  OPERATOR_ABSENT: 'answer',
  OPERATOR_DECLINED: 'answer',
  BOARD_FULL: 'raise-board-limit',
  INTERRUPTED: 'continue',
  COORDINATOR_FAILED: 'fix-then-continue',
  UNFINISHED: 'continue-if-ended',
} as const satisfies Partial<Record<StopReason, RemedyKind>>;

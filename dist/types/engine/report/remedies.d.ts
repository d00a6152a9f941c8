import type { Undo } from '../stops.js';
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
export type RemedyKind = 'answer' | 'fix-then-continue' | 'undo-overstep' | 'wait-for-limit' | 'raise-pass-timeout' | 'renew-time' | 'renew-money' | 'raise-board-limit' | 'continue' | 'continue-if-ended';
export declare function spendMore({ limit, again }: Pick<RemedySurface, 'limit' | 'again'>): string;
export declare const REMEDIES: Record<RemedyKind, (remedy: Remedy, surface: RemedySurface) => string>;
export declare const REMEDY_FOR_REASON: {
    readonly OVERSTEP: "undo-overstep";
    readonly TRACKER_UNREADABLE: "fix-then-continue";
    readonly AGENT_FAILED: "fix-then-continue";
    readonly USAGE_LIMIT: "wait-for-limit";
    readonly PASS_TIMEOUT: "raise-pass-timeout";
    readonly RUN_TIMEOUT: "renew-time";
    readonly COST_BUDGET: "renew-money";
    readonly TOKEN_BUDGET: "renew-money";
    readonly OPERATOR_ABSENT: "answer";
    readonly OPERATOR_DECLINED: "answer";
    readonly BOARD_FULL: "raise-board-limit";
    readonly INTERRUPTED: "continue";
    readonly COORDINATOR_FAILED: "fix-then-continue";
    readonly UNFINISHED: "continue-if-ended";
};

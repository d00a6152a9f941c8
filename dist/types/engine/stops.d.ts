import type { FailureKind } from '../agents/agent.js';
export type LoopResult = 'APPROVED' | 'DONE' | 'BLOCKED' | 'STOPPED' | 'MAX_CYCLES';
/** Every reason for which a run ends, with the result that it gives. Programs match on both. */
declare const RESULTS: {
    readonly APPROVED: "APPROVED";
    readonly DONE: "DONE";
    readonly STORY_BLOCKED: "BLOCKED";
    readonly REVIEW_BLOCKED: "BLOCKED";
    readonly MAX_CYCLES: "MAX_CYCLES";
    readonly GATE_REJECTED: "STOPPED";
    readonly NO_EVIDENCE: "STOPPED";
    readonly REVIEW_REQUIRED: "STOPPED";
    readonly VERIFY_FAILED: "STOPPED";
    readonly VERIFY_UNUSABLE: "STOPPED";
    readonly OVERSTEP: "STOPPED";
    readonly NO_PROGRESS: "STOPPED";
    readonly UNRESOLVED: "STOPPED";
    readonly TRACKER_UNREADABLE: "STOPPED";
    readonly AGENT_FAILED: "STOPPED";
    readonly USAGE_LIMIT: "STOPPED";
    readonly PASS_TIMEOUT: "STOPPED";
    readonly RUN_TIMEOUT: "STOPPED";
    readonly COST_BUDGET: "STOPPED";
    readonly TOKEN_BUDGET: "STOPPED";
    readonly OPERATOR_ABSENT: "STOPPED";
    readonly OPERATOR_DECLINED: "STOPPED";
    readonly BOARD_FULL: "STOPPED";
    readonly INTERRUPTED: "STOPPED";
    readonly COORDINATOR_FAILED: "STOPPED";
    readonly UNFINISHED: "STOPPED";
};
export type StopReason = keyof typeof RESULTS;
export declare const STOP_REASONS: readonly StopReason[];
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
export declare function resultOf(reason: StopReason): LoopResult;
/** Says `what` went wrong, and then gives the error as the command line would show it. */
export declare function describeError(what: string, thrown: unknown): string;
export declare function stopFromError(reason: StopReason, what: string, thrown: unknown): Stop;
export declare function coordinatorFailed(thrown: unknown): Stop;
export declare const UNFINISHED: Stop;
/** Whether the files were left in a state that must be repaired before any work goes on. */
export declare function isDamage(reason: StopReason): boolean;
export {};

import { EpicycleError, type ErrorJson } from '../base/errors.js';
export type ProblemCode = 'MISSING_SECTION' | 'REPEATED_SECTION' | 'EMPTY_SECTION' | 'CREDENTIAL' | 'DROPPED_ITEM';
/** One thing that makes a summary invalid. */
export interface HandoffProblem {
    code: ProblemCode;
    /** Null for something that is missing from the whole file. */
    line: number | null;
    message: string;
}
export type BlockReason = 'INVALID_SUMMARY' | 'BAD_PREVIOUS' | 'BAD_TITLE' | 'NAME_EXISTS' | 'NO_FOLDER' | 'WRITE_FAILED' | 'NOTHING_TO_SUMMARISE' | 'AGENT_FAILED';
export declare function formatProblems(problems: readonly HandoffProblem[]): string;
/** A handoff that cannot be completed. It prints as `BLOCKED: <cause>`, and exits with 1. */
export declare class HandoffBlocked extends EpicycleError {
    readonly reason: BlockReason;
    readonly problems: readonly HandoffProblem[];
    constructor(reason: BlockReason, message: string, fix: string, problems?: readonly HandoffProblem[]);
    toJSON(): ErrorJson & {
        reason: BlockReason;
        problems: readonly HandoffProblem[];
    };
}

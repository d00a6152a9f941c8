import type { Review } from '../../../engine/oversteps/log-changes.js';
import type { RunRecord } from '../../../engine/records/record.js';
import type { Overflow } from '../../../engine/research-board/upkeep.js';
import type { Undo } from '../../../engine/stops.js';
import type { Snapshot } from '../../../git/tree-state.js';
import type { Pass } from '../../../plan/gate/decide.js';
import type { StoryFacts } from '../judging/story-facts.js';
/**
 * Why a pass runs. An `opening` pass is the claim or resume that the gate asked for. A `focused` review follows an
 * approval that could not be taken as written. A `corrective` resume answers a review.
 */
export type Role = 'opening' | 'review' | 'focused' | 'corrective';
/** `bookkeeping` is a change that cannot close a finding, such as a new status. */
export type Progress = 'none' | 'bookkeeping' | 'real';
export interface PassStep {
    type: 'pass';
    cycle: number;
    pass: Pass;
    role: Role;
}
export interface VerifyStep {
    type: 'verify';
    /** It is 0 before any pass. */
    cycle: number;
}
export type LoopStep = PassStep | VerifyStep | {
    type: 'begin';
} | {
    type: 'ask-about-board';
};
export interface FinishedPass extends PassStep {
    ms: number;
    cost: number | undefined;
    /** False when the agent failed, was stopped or overstepped. Nothing that it wrote then counts. */
    completed: boolean;
    progress: Progress;
    review: Review | undefined;
    /** What the agent says that it could not find. */
    unresolved: string | undefined;
    /** The status that the pass left. */
    status: string;
    /** The version of the code that the pass left. */
    codeVersion: number;
}
export interface FinishedVerify extends VerifyStep {
    ms: number;
    passed: boolean;
    /** Whether the shell could not find or start the command. */
    cannotStart: boolean;
    /** The version of the code that it started on. */
    codeVersion: number;
    /** The files that it changed, other than its own output. */
    changed: readonly string[];
}
export type FinishedStep = FinishedPass | FinishedVerify;
export type GateView = {
    decision: 'eligible';
    pass: Pass;
} | {
    decision: 'done';
} | {
    decision: 'rejected';
    reason: string;
    nextAction: string;
};
/** Work that a pass reverted or deleted, and the checkpoint that still has it. */
export interface Loss extends Undo {
    checkpoint: Snapshot;
}
/** What the run has seen of the story's work, for its record and its report. */
export interface Trail extends Pick<RunRecord, 'origin' | 'foreign' | 'opening' | 'passes' | 'oversteps' | 'carried'> {
    /** The files outside the epic's folder that the story has changed at any time. */
    touched: ReadonlySet<string>;
    /** The files that the story's earlier runs changed. */
    earlierWork: readonly string[];
    losses: readonly Loss[];
}
export interface StoryState {
    /** The story as it was last read. */
    facts: StoryFacts;
    /** False once the plan or the story cannot be read. `facts` are then the last that could. */
    readable: boolean;
    hasBegun: boolean;
    history: readonly FinishedStep[];
    trail: Trail;
    /** Whether the work had an approval that can be trusted when the run began. */
    approvedAtStart: boolean;
    /** Whether the story says DONE only because an earlier run stopped on that. */
    doubtsDone: boolean;
    /** The worktrees that the operator or the claim names, and that are not there. */
    missingWorktrees: readonly string[];
    /**
     * It starts at 0, and rises whenever a file outside the epic's folder changes. A review or a verify counts only for
     * the version that it saw.
     */
    codeVersion: number;
    /** The files that `verify` creates or keeps rewriting, such as logs and coverage. They are not what it tests. */
    verifyOutputs: ReadonlySet<string>;
    overflow: Overflow | undefined;
}
export declare function initialState(facts: StoryFacts): StoryState;
export declare function passesOf(history: readonly FinishedStep[]): FinishedPass[];
/** Undefined when no pass reported a cost. */
export declare function costOf(history: readonly FinishedStep[]): number | undefined;

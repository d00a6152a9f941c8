export type ConvergeResult = 'APPROVED' | 'DONE' | 'BLOCKED' | 'STOPPED' | 'MAX_CYCLES';
/** What a next action is worded from. */
export interface StopContext {
    /** `<epic> <story>`, safe to paste. */
    story: string;
    storyPath: string;
    trackerPath: string;
    inReview: boolean;
    /** The command that continues the run, in a code span. */
    again: string;
    /** The same, with `--answer`. */
    againWithAnswer: string;
    fix: string;
    question: string;
}
/** Every way in which a run ends: its result, and what the operator does next. The keys are public. */
declare const STOPS: {
    APPROVED: ["APPROVED", ({ story, inReview, trackerPath }: StopContext) => string];
    DONE: ["DONE", () => string];
    STORY_BLOCKED: ["BLOCKED", (context: StopContext) => string];
    REVIEW_BLOCKED: ["BLOCKED", ({ trackerPath, storyPath, again }: StopContext) => string];
    MAX_CYCLES: ["MAX_CYCLES", ({ again }: StopContext) => string];
    GATE_REJECTED: ["STOPPED", ({ fix }: StopContext) => string];
    NO_EVIDENCE: ["STOPPED", ({ again }: StopContext) => string];
    REVIEW_REQUIRED: ["STOPPED", ({ trackerPath, again }: StopContext) => string];
    VERIFY_FAILED: ["STOPPED", ({ trackerPath, again }: StopContext) => string];
    OVERSTEP: ["STOPPED", ({ again }: StopContext) => string];
    NO_PROGRESS: ["STOPPED", (context: StopContext) => string];
    UNRESOLVED: ["STOPPED", ({ storyPath, again }: StopContext) => string];
    TRACKER_UNREADABLE: ["STOPPED", ({ fix, again }: StopContext) => string];
    AGENT_FAILED: ["STOPPED", ({ fix, again }: StopContext) => string];
    USAGE_LIMIT: ["STOPPED", ({ again }: StopContext) => string];
    PASS_TIMEOUT: ["STOPPED", ({ again }: StopContext) => string];
    RUN_TIMEOUT: ["STOPPED", ({ again }: StopContext) => string];
    COST_BUDGET: ["STOPPED", ({ again }: StopContext) => string];
    OPERATOR_ABSENT: ["STOPPED", ({ question, againWithAnswer }: StopContext) => string];
    OPERATOR_DECLINED: ["STOPPED", ({ question, againWithAnswer }: StopContext) => string];
    BOARD_FULL: ["STOPPED", ({ again }: StopContext) => string];
    INTERRUPTED: ["STOPPED", ({ again }: StopContext) => string];
    COORDINATOR_FAILED: ["STOPPED", ({ fix, again }: StopContext) => string];
    UNFINISHED: ["STOPPED", ({ again }: StopContext) => string];
};
export type StopReason = keyof typeof STOPS;
export declare const STOP_REASONS: readonly StopReason[];
export interface Stop {
    reason: StopReason;
    /** Why, as a sentence for the report. */
    detail: string;
    /** The remedy, where the gate, the agent's adapter or an error knows it. */
    fix?: string | undefined;
    /** The agent's question that is still open. */
    question?: string | undefined;
}
export declare function resultOf(reason: StopReason): ConvergeResult;
export declare function nextActionFor(reason: StopReason, context: StopContext): string;
/** `what` went wrong, then the error as the command line would show it. */
export declare function describeError(what: string, thrown: unknown): string;
export declare function stopFromError(reason: StopReason, what: string, thrown: unknown): Stop;
export {};

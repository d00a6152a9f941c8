import type { LoopReport } from '../engine/report/report.js';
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
/** Whether any other story would meet what ended this one's run. */
export declare function haltsEpic({ reason, failure }: Pick<LoopReport, 'reason' | 'failure'>): boolean;
/** A fault in a story's files is that story's alone. Any other error, such as a full disk, awaits every story. */
export declare function setbackFromError(thrown: unknown): Setback;

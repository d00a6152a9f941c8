import type { BoardSnapshot } from './board.js';
import type { Pass } from './state.js';
import type { ConvergeResult, StopReason } from './stops.js';
export interface CycleTrace {
    cycle: number;
    passes: Pass[];
    outcome: string;
    durationMs: number;
    costUsd: number | null;
}
export interface CommitCommand {
    /** Absolute. */
    path: string;
    command: string;
    warnings: string[];
}
export interface CommitRecommendation {
    kind: 'final' | 'wip' | 'none';
    summary: string;
    commands: CommitCommand[];
}
export interface ConvergeReport {
    version: 1;
    result: ConvergeResult;
    reason: StopReason;
    epic: string;
    step: string;
    spec: string;
    /** `<epic>/<story-slug>`. */
    branch: string;
    cyclesUsed: number;
    maxCycles: number;
    /** Null when the tracker could no longer be read. */
    finalStatus: string | null;
    durationMs: number;
    /** Null when no agent reported a cost. */
    costUsd: number | null;
    trace: CycleTrace[];
    board: BoardSnapshot;
    commit: CommitRecommendation;
    notes: string[];
    followUps: string[];
    /** The agent's question that no one answered. */
    question: string | null;
    nextAction: string;
}
export declare function exitCodeOf({ result }: Pick<ConvergeReport, 'result'>): 0 | 1;
/** The report with every credential in any of its texts redacted. */
export declare function redactReport(report: ConvergeReport): ConvergeReport;
/** Needs nothing but the data. For another Next Action, pass `{ ...report, nextAction }`. */
export declare function renderReport(report: ConvergeReport): string;

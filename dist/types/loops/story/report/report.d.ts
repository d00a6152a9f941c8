import type { BoardSnapshot } from '../../../engine/research-board/research-board.js';
import type { LoopResult, StopReason } from '../../../engine/stops.js';
import type { Pass } from '../../../plan/gate/decide.js';
import type { NextAction } from './next-action.js';
import type { Work } from './work.js';
export interface CycleTrace {
    cycle: number;
    passes: Pass[];
    outcome: string;
    durationMs: number;
    costUsd: number | null;
}
export interface CommitCommand {
    /** The absolute path of the repository to commit in. */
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
    result: LoopResult;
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
    /** `next`, worded for a terminal. */
    nextAction: string;
    next: NextAction;
    /** Names the run's record, for `epicycle runs show` and `epicycle restore`. */
    runId: string;
    work: Work;
}
/** The fields that the first release had. They are all that the printed report needs. */
export type BasicReport = Omit<ConvergeReport, 'next' | 'runId' | 'work'>;
export declare function exitCodeOf({ result }: Pick<ConvergeReport, 'result'>): 0 | 1;
/** The report with every credential in any of its texts redacted. */
export declare function redactReport(report: ConvergeReport): ConvergeReport;
/** The report as markdown. To word the Next Action for another surface, pass `{ ...report, nextAction }`. */
export declare function renderReport(report: BasicReport): string;

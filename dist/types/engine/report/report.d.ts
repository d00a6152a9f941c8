import type { ChangedCheck } from '../changed-checks/change.js';
import type { LineCounts } from '../checkpoints/history.js';
import type { LoopPass } from '../ports.js';
import type { BoardSnapshot } from '../research-board/research-board.js';
import type { LoopResult, StopReason } from '../stops.js';
import type { AgentFacts } from './agent-facts.js';
export interface CycleTrace<Pass extends LoopPass = LoopPass> {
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
export interface Work {
    /** What changed, in the implementer's words. */
    summary: string | null;
    /** The files outside the epic's folder that the story has changed, in this run and in earlier ones. */
    files: ({
        path: string;
    } & LineCounts)[];
    checksChanged: ChangedCheck[];
    /** The files whose earlier changes a pass reverted or deleted. */
    lost: string[];
    /** Each item with its proof, which is in the implementer's words. */
    acceptance: {
        id: string | null;
        text: string;
        proof: string | null;
    }[];
    /** The newest review's findings that are still open, and its suggestions. Both are in the reviewer's words. */
    findings: string[];
    suggestions: string[];
}
export declare const NO_WORK: Work;
export interface LoopReport<Pass extends LoopPass = LoopPass> extends AgentFacts {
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
    trace: CycleTrace<Pass>[];
    board: BoardSnapshot;
    commit: CommitRecommendation;
    notes: string[];
    followUps: string[];
    /** The agent's question that no one answered. */
    question: string | null;
    /** Worded for a terminal. */
    nextAction: string;
    /** Names the run's record, for `epicycle runs show` and `epicycle restore`. */
    runId: string;
    work: Work;
}
export declare function exitCodeOf({ result }: Pick<LoopReport, 'result'>): 0 | 1;
/** The report with every credential in any of its texts redacted. */
export declare function redactReport<Report extends LoopReport>(report: Report): Report;

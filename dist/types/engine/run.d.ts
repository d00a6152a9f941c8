import type { Patience } from '../agents/retries.js';
import { type Budgets, type Usage } from './budgets.js';
import { Notebook } from './notebook.js';
import type { AgentChoices } from './passes/choose-agents.js';
import type { Agents, Clock, OperatorQuestion, OperatorReply, ProgressEvent, RunControls } from './ports.js';
import { ResearchBoard } from './research-board/research-board.js';
import type { Stop } from './stops.js';
export interface RunSettings extends Budgets, AgentChoices, Patience {
    /** The most entries that the Research Board holds before the operator is asked. */
    boardLimit: number;
}
/** What a run is given. A loop adds its own parts to these. */
export interface RunParts extends RunControls {
    settings: RunSettings;
    /** It is called only when a pass is about to run, so a run with no pass needs no agent installed. */
    agents(): Agents;
    clock: Clock;
}
/** A time after which work is cut short, and the stop that this causes. */
export interface TimeLimit {
    ms: number;
    stop: Stop;
}
export declare class Run<Parts extends RunParts = RunParts> {
    #private;
    readonly parts: Parts;
    readonly board: ResearchBoard;
    readonly notebook: Notebook;
    constructor(parts: Parts);
    get elapsedMs(): number;
    get usage(): Usage;
    /** How often an agent that reports cost ended without doing so. `usage` leaves out what those attempts spent. */
    get passesWithoutCost(): number;
    /** Adds what a finished attempt at a pass has spent to the run's usage. */
    charge(cost: number | undefined, { tokens, costIsMissing }?: {
        tokens?: number | undefined;
        costIsMissing?: boolean;
    }): void;
    progress(event: Pick<ProgressEvent, 'type' | 'cycle' | 'step' | 'text' | 'waitsUntil'>): void;
    /**
     * Runs `work` with a signal that aborts on an interrupt, at the run's deadline, or after `limit`.
     * If one of these came, `cut` is the stop that it causes.
     */
    bounded<Result>(work: (signal: AbortSignal) => Promise<Result>, limit?: TimeLimit): Promise<{
        result: Result;
        cut: Stop | undefined;
    }>;
    /** Waits for `ms`. If an interrupt or the run's deadline comes first, this returns the stop that it causes. */
    sleep(ms: number): Promise<Stop | undefined>;
    /** Asks the operator. The wait counts against the run's time, and a blank answer declines. */
    ask(question: OperatorQuestion): Promise<{
        reply: OperatorReply;
        cut: Stop | undefined;
    }>;
}

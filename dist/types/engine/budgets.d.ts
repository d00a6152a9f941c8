import type { Stop } from './stops.js';
export interface Budgets {
    maxCycles: number;
    passTimeoutMs: number;
    timeoutMs: number;
    /** In US dollars. */
    maxCost: number | undefined;
    maxTokens?: number | undefined;
}
/** What a run has used so far. */
export interface Usage {
    elapsedMs: number;
    /** Undefined until an agent reports a cost. */
    costUsd: number | undefined;
    /** Undefined until an agent reports tokens. */
    tokens?: number | undefined;
    /** The signal or other cause, once the caller has aborted the run. */
    interruptedBy: string | undefined;
}
/** The total, or undefined when no cost is known. It is rounded, so that 0.7 + 0.1 reaches a budget of 0.8. */
export declare function totalCost(costs: readonly (number | undefined)[]): number | undefined;
export declare function interruption(cause: string): Stop;
export declare function outOfTime(timeoutMs: number): Stop;
export declare function outOfMoney(maxCost: number): Stop;
export declare function outOfTokens(maxTokens: number): Stop;
/** The stop that forbids any further work, if a limit has been reached. */
export declare function exhausted({ timeoutMs, maxCost, maxTokens }: Pick<Budgets, 'timeoutMs' | 'maxCost' | 'maxTokens'>, usage: Usage): Stop | undefined;

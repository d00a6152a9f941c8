import { type AgentFailure } from './agent.js';
/** How long a run bears with its agents. */
export interface Patience {
    /** How often one pass is tried again after a passing failure. */
    retries: number;
    /** The wait before the first retry. */
    retryDelayMs: number;
    /** Undefined leaves it to the agent: on for an adapter, and off for a command. 0 is off. */
    idleTimeoutMs: number | undefined;
    waitForLimit: boolean;
}
/** `late-limit` is a usage limit that still holds although its reset time has passed. */
export interface Wait {
    cause: 'failure' | 'limit' | 'late-limit';
    ms: number;
}
/** The wait before the next attempt, or undefined if there is to be none. `earlier` are this pass's waits so far. */
export declare function waitAfter({ kind, resetsAt }: AgentFailure, patience: Patience, earlier: readonly Wait[], date: number): Wait | undefined;

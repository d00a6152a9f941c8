import type { FailureKind } from '../../agents/agent.js';
import type { Run } from '../run.js';
import type { Stop } from '../stops.js';
/** What a report says of its agents. Each key is absent where it does not apply. */
export interface AgentFacts {
    /** Input and output, cached input included. */
    tokens?: number | undefined;
    /** How often an agent that reports cost ended without doing so. `costUsd` leaves those out. */
    passesWithoutCost?: number | undefined;
    /** How the agent failed, where that ended the run. `isSetUpFailure` tells which kinds every story would meet. */
    failure?: FailureKind | undefined;
    /** When the usage limit that the run met ends, in ISO 8601. */
    resetsAt?: string | undefined;
}
export declare function agentFacts(run: Run, { failure, resetsAt }: Stop): AgentFacts;
/** What a report's notes say of the money and the tokens that the run used. */
export declare function spendingNotes({ parts, usage }: Run): string[];

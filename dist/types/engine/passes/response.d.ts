declare const RESEARCH_KINDS: readonly ["added", "reused", "board-refresh"];
declare const OPERATIONAL_KINDS: readonly ["command-failed", "setup-missing", "slow", "worktree-blocked", "unresolved"];
export interface ResearchEvent {
    kind: (typeof RESEARCH_KINDS)[number];
    /** What stands between the kind and `Source:`. */
    text: string;
    source: string;
    reuse: string;
}
export interface OperationalEvent {
    kind: (typeof OPERATIONAL_KINDS)[number];
    fact: string;
}
export interface AgentResponse {
    /** Undefined when the section is missing. */
    research: ResearchEvent[] | undefined;
    operational: OperationalEvent[];
    question: string | undefined;
}
export declare const MAX_CLAIM_LENGTH = 600;
export declare function parseResponse(text: string): AgentResponse;
export {};

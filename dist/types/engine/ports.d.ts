import type { Agent, PassKind } from '../agents/agent.js';
/** A pass of any loop. */
export type LoopPass = Exclude<PassKind, 'handoff'>;
export interface OperatorQuestion {
    /** An agent asks about the story. The coordinator asks about a Research Board that is over its limit. */
    from: LoopPass | 'coordinator';
    /** With secrets redacted. */
    text: string;
}
export type OperatorReply = {
    answer: string;
} | 'declined' | 'absent';
export interface Operator {
    /** `signal` aborts when the run is interrupted or out of time. The reply is then ignored. */
    ask(question: OperatorQuestion, signal: AbortSignal): Promise<OperatorReply>;
}
export interface ProgressEvent {
    type: 'started' | 'activity' | 'finished';
    cycle: number;
    maxCycles: number;
    step: LoopPass | 'verify';
    /** Who starts, what they are doing, or how it ended. It is one line, with secrets redacted. */
    text: string;
    /** The time since the run began. */
    elapsedMs: number;
    costUsd: number | undefined;
    /** Set on the activity with which a pass begins to wait for a retry or a usage limit: its end, in ISO 8601. */
    waitsUntil?: string | undefined;
}
export type OutputListener = (chunk: Buffer, stream: 'stdout' | 'stderr') => void;
export interface Clock {
    /** Milliseconds since any fixed moment. */
    now(): number;
    /** The date and time, in milliseconds since 1970. By default it is the system's. */
    date?(): number;
    /** Returns a function that cancels the call. */
    after(ms: number, call: () => void): () => void;
}
export declare const systemClock: Clock;
export interface Agents {
    implementer: Agent;
    reviewer: Agent;
}
/** How a caller steers and follows a run. */
export interface RunControls {
    /** By default there is no one to ask. */
    operator?: Operator | undefined;
    /** Aborting stops the run, which still returns its report. A reason that is text, such as `SIGINT`, goes into it. */
    signal?: AbortSignal | undefined;
    /** Set this for a checkout that the operator has not vetted. The agent then does not load its settings and hooks. */
    ignoreCheckoutSettings?: boolean | undefined;
    onProgress?: ((event: ProgressEvent) => void) | undefined;
    /** Receives what the operator should know at once. The report repeats it. */
    onWarning?: ((message: string) => void) | undefined;
    /** Receives the output of the agents and of `verify` as it arrives. It is not redacted. */
    onOutput?: OutputListener | undefined;
}

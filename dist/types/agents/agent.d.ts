export type PassKind = 'claim' | 'resume' | 'review' | 'plan-draft' | 'plan-review' | 'plan-resume' | 'handoff';
/** What a pass works on. */
export interface Subject {
    epic: string;
    /** The story's step. Undefined when the pass is about the whole epic. */
    step?: string | undefined;
    /** The file with the story's runtime sections, relative to the root. */
    file?: string | undefined;
}
export interface SessionOptions {
    pass: PassKind;
    subject?: Subject | undefined;
    /** Absolute. The agent starts here, and may write here. */
    cwd: string;
    /** Further absolute folders that the agent may write to, such as worktrees. */
    writableFolders?: readonly string[] | undefined;
    /** By default, the agent's own choice. */
    model?: string | undefined;
    /** The agent only answers: it can read no file and run no command. */
    noTools?: boolean | undefined;
    /** Skips the agent settings and hooks that the checkout carries, for a checkout that the operator has not vetted. */
    ignoreCheckoutSettings?: boolean | undefined;
}
export interface TurnOptions {
    /** Aborting ends the agent's whole process tree. The turn then fails as `aborted`. */
    signal?: AbortSignal | undefined;
    /** US dollars left for this turn. Only for an agent that reports cost. */
    maxCost?: number | undefined;
    /** Tokens left for this turn. An agent that counts them as it goes is stopped there. */
    maxTokens?: number | undefined;
    /** When the caller will abort the turn, so that the agent can limit its own commands to fit. */
    timeLeftMs?: number | undefined;
    /** The turn fails as `silence` after this long with no output and no running command. With 0 it never does. */
    idleTimeoutMs?: number | undefined;
    /** What the agent is doing, as one short line with secrets redacted. */
    onActivity?: ((activity: string) => void) | undefined;
    /** The agent's output as it arrives, not redacted. */
    onOutput?: ((chunk: Buffer, stream: 'stdout' | 'stderr') => void) | undefined;
}
/**
 * `aborted` covers timeouts and signals alike: whoever aborted knows which it was. A `rate-limit` ends within a minute
 * or so, and a `usage-limit` lasts for hours or until someone pays. `unavailable` is an overload or a lost connection.
 */
export type FailureKind = 'auth' | 'usage-limit' | 'rate-limit' | 'unavailable' | 'silence' | 'cost-cap' | 'token-cap' | 'aborted' | 'crash' | 'not-installed' | 'denied-tools' | 'unvetted-checkout';
/** Whether a failure usually goes away by itself, so that a retry is worth its cost. */
export declare function isPassing(kind: FailureKind): boolean;
/** Whether a failure lies in the agent's set-up, so that any other story would meet it too. */
export declare function isSetUpFailure(kind: FailureKind | undefined): boolean;
export interface AgentFailure {
    kind: FailureKind;
    /** The agent's own words where it gave any, on one line, shortened and with secrets redacted. */
    message: string;
    /** What the operator can do about it. */
    fix: string;
    /** When a usage limit ends, in milliseconds since 1970, if the agent said. */
    resetsAt?: number | undefined;
}
/** What one turn alone has used. Each is undefined when the agent did not report it. */
export interface Spending {
    /** In US dollars. */
    cost: number | undefined;
    /** Input and output together, cached input included. */
    tokens?: number | undefined;
    /** Set in a failed turn, when the model did work that `cost` and `tokens` may not cover. */
    usedModel?: boolean | undefined;
}
export type TurnResult = Spending & ({
    ok: true;
    response: string;
    /** Tool calls that the agent's CLI refused in a turn that got other work done, such as `Bash: git push`. */
    denied?: readonly string[];
} | {
    ok: false;
    failure: AgentFailure;
});
/** One conversation. It shares nothing with any other but the files. */
export interface AgentSession {
    /** The first call gives the prompt. A later one answers the agent's question. A failure is a result, never thrown. */
    send(text: string, options?: TurnOptions): Promise<TurnResult>;
    /** Removes the files in which the agent's CLI kept this conversation. Never throws. */
    close(): Promise<void>;
}
export interface Agent {
    /** Its name in the table, or `acp` or `command`. */
    readonly name: string;
    /** How a sentence refers to it, where that is not by its name. */
    readonly title?: string | undefined;
    /** Whether it can write only to folders that exist when it starts. */
    readonly needsFolders?: boolean;
    readonly reportsCost: boolean;
    readonly reportsTokens?: boolean;
    /** Starts nothing until the first `send`. */
    open(options: SessionOptions): AgentSession;
    /**
     * Why a pass could not work here, found with no call to a model. Undefined when nothing is known to be wrong.
     * Aborting ends what the check started. It then fails as `aborted`.
     */
    preflight?(options: Pick<SessionOptions, 'cwd' | 'ignoreCheckoutSettings'> & Pick<TurnOptions, 'signal'>): Promise<AgentFailure | undefined>;
}

/** One reply of the scripted model. `tokens` is the output that it is billed for, which Claude Code turns into cost. */
export type Step = { tokens?: number } & (
  | { /** Absolute, or relative to the agent's working directory. */ write: string; content: string }
  | { run: string }
  | { /** Any other tool of the CLI, by its own name. */ tool: string; input: object }
  | { /** Ends the turn with this response. */ say: string }
  | { /** An HTTP status, such as 401 or 429. A retry gets it again. */ fail: number; message?: string }
  | { /** Never replies. */ hang: true }
);

export interface Turn {
  agent: 'claude' | 'codex';
  /** What Epicycle has just sent: a pass's prompt, or an answer. */
  prompt: string;
  /** What the model said earlier in this session. Empty in a fresh one. */
  said: string[];
}

/** Called once for each prompt or answer, so it may count its calls. The steps should end with `say`. */
export type Script = (turn: Turn) => Step[] | Promise<Step[]>;

/** What a request shows of its conversation. */
export interface Conversation {
  prompt: string;
  said: string[];
  /** The id of the tool call that the request answers, if it answers one. */
  answeredCall: string | undefined;
  toolResults: string[];
  tools: string[];
}

/** One provider's wire format. */
export interface Protocol {
  agent: Turn['agent'];
  read(body): Conversation;
  /** The server-sent events that make up the reply. */
  events(step: Step, id: string, body): { type: string }[];
  error(status: number, message: string): object;
}

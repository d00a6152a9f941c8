/** One reply of the scripted model. `tokens` is the output that it is billed for, which Claude Code turns into cost. */
export type Step = { tokens?: number } & (
  | { /** Absolute, or relative to the agent's working directory. */ write: string; content: string }
  | { run: string }
  | { /** Any other tool of the CLI, by its own name. */ tool: string; input: object }
  | { /** Ends the turn with this response. */ say: string }
  | { /** An HTTP status, such as 401 or 429. A retry gets it again. */ fail: number; message?: string }
  | { /** A subscription's usage limit, which ends at this Unix time. */ limitUntil: number }
  | { /** Closes the connection with no reply. */ drop: true }
  | { /** Never replies. */ hang: true }
);

export interface Turn {
  /** `chat` is OpenCode or Copilot CLI, which call the same API. */
  agent: 'claude' | 'codex' | 'gemini' | 'chat';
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
  /** Whether the CLI asks for its own purposes, so that the script has no part in the reply. */
  isAside?: boolean;
}

/** One provider's wire format. */
export interface Protocol {
  agent: Turn['agent'];
  read(body): Conversation;
  /** The server-sent events that make up the reply. */
  events(step: Step, id: string, body): ({ type?: string } | '[DONE]')[];
  error(status: number, message: string): object;
  /** The reply, with status 429, by which the provider says that a subscription is used up. */
  limit?(resetsAt: number): { headers?: object; body: object };
}

// Follows the updates of one prompt, and says how it ended.
import type { FailureKind } from '../agent.js';
import { kindOfApiError } from '../failure.js';
import { amountOf, type JsonObject, objectOf, textOf } from '../json-lines.js';

export type AcpOutcome = { response: string } | { kind: FailureKind; words: string };

/** The end is what counts: that is where the response contract puts its sections. */
const MAX_RESPONSE_LENGTH = 1024 * 1024;
const AUTH_REQUIRED = -32000;

/** Every stop reason but `end_turn`. */
const UNFINISHED: Record<string, string> = {
  max_tokens: "the model's reply was cut off at its token limit",
  max_turn_requests: 'it reached its limit of calls to the model',
  refusal: 'the model refused to go on',
  cancelled: 'it cancelled its own turn',
};

/** What an error in reply to a request means. Gemini CLI gives the HTTP status as the error's code. */
export function outcomeOfError(error: unknown): AcpOutcome {
  const { code, message, data } = objectOf(error);
  const details = textOf(data) || textOf(objectOf(data).details) || textOf(objectOf(data).message);
  const words = [textOf(message), details].filter(Boolean).join(': ') || 'it failed and gave no reason';
  if (code === AUTH_REQUIRED) return { kind: 'auth', words };

  const isStatus = typeof code === 'number' && code >= 400 && code < 600;
  return { kind: kindOfApiError(words, isStatus ? code : undefined), words };
}

export class AcpTurn {
  /** The session's cost so far in US dollars, if this turn has reported it. */
  sessionCost: number | undefined;
  /** Whether the model has done work since the cost was last reported. */
  usedModel = false;

  /** The text since the last tool call. What comes before a call only narrates the work. */
  private message = '';
  private isNarration = false;
  private lastChunk = '';
  private hasCalledTool = false;
  private readonly openCalls = new Set<unknown>();

  constructor(private readonly errorsAsText: boolean) {}

  /** Returns what the agent is doing, if the update tells. */
  read(update: JsonObject): string | undefined {
    switch (update.sessionUpdate) {
      case 'agent_message_chunk':
        this.readText(textOf(objectOf(update.content).text));
        return undefined;
      case 'tool_call':
      case 'tool_call_update':
        return this.readCall(update);
      case 'usage_update':
        this.readCost(objectOf(update.cost));
        return undefined;
      default:
        return undefined;
    }
  }

  runsCommand(): boolean {
    return this.openCalls.size > 0;
  }

  outcome({ stopReason }: JsonObject): AcpOutcome {
    // The CLI's error is one chunk, and the last. A model that only quotes one goes on to its sections.
    const isError = this.errorsAsText && this.lastChunk.startsWith('Error: ') && !/^## /m.test(this.lastChunk);
    if (isError) return { kind: kindOfApiError(this.lastChunk), words: this.lastChunk };

    if (stopReason !== 'end_turn') {
      const reason = textOf(stopReason);
      return {
        kind: 'crash',
        words: Object.hasOwn(UNFINISHED, reason) ? `${UNFINISHED[reason]}` : `it stopped with "${reason}"`,
      };
    }

    const didNothing = this.message.trim() === '' && !this.hasCalledTool;
    if (didNothing) return { kind: 'crash', words: 'it ended without a final response' };
    return { response: this.message.slice(-MAX_RESPONSE_LENGTH) };
  }

  private readText(text: string): void {
    const isNotice = this.errorsAsText && text.startsWith('Info: ');
    if (text === '' || isNotice) return;

    if (this.isNarration) this.message = '';
    if (this.message.length > 2 * MAX_RESPONSE_LENGTH) this.message = this.message.slice(-MAX_RESPONSE_LENGTH);
    this.message += text;
    this.lastChunk = text;
    this.isNarration = false;
    this.usedModel = true;
  }

  private readCall({ sessionUpdate, toolCallId, status, title }: JsonObject): string | undefined {
    const isNew = sessionUpdate === 'tool_call';
    const isOver = status === 'completed' || status === 'failed';
    if (isOver) this.openCalls.delete(toolCallId);
    else if (isNew || status === 'in_progress') this.openCalls.add(toolCallId);

    this.hasCalledTool = true;
    this.usedModel = true;
    this.isNarration = true;
    this.lastChunk = '';
    return isNew || !isOver ? textOf(title) : undefined;
  }

  private readCost({ amount, currency }: JsonObject): void {
    const dollars = currency === 'USD' ? amountOf(amount) : undefined;
    if (dollars === undefined) return;

    this.sessionCost = Math.max(dollars, this.sessionCost ?? 0);
    this.usedModel = false;
  }
}

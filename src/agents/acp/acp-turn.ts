// Follows the updates of one prompt, and says how it ended.
import type { FailureKind } from '../agent.js';
import { kindOfApiError } from '../failure.js';
import { amountOf, type JsonObject, objectOf, stringOf } from '../json-lines.js';

export type AcpOutcome = { response: string } | { kind: FailureKind; words: string };

/** Only the end of a long response is kept, because the response contract puts its sections there. */
const MAX_RESPONSE_LENGTH = 1024 * 1024;
const AUTH_REQUIRED = -32000;

const ERROR_START = 'Error: ';
/** A heading of the response contract. */
const RESPONSE_SECTION = /^## (?:research events|operational events|operator question)/im;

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
  const details = stringOf(data) || stringOf(objectOf(data).details) || stringOf(objectOf(data).message);
  const words = [stringOf(message), details].filter(Boolean).join(': ') || 'it failed and gave no reason';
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
  /** Whether a call was just allowed. An agent may then run it without saying so. */
  private hasGrant = false;
  private readonly knownCalls = new Set<unknown>();
  private readonly openCalls = new Set<unknown>();

  constructor(private readonly errorsAsText: boolean) {}

  /** Returns what the agent is doing, if the update tells. */
  read(update: JsonObject): string | undefined {
    switch (update.sessionUpdate) {
      case 'agent_message_chunk':
        this.readText(stringOf(objectOf(update.content).text));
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

  /** Call this when the agent is allowed to use a tool. */
  granted(): void {
    this.hasGrant = true;
    this.usedModel = true;
  }

  runsCommand(): boolean {
    return this.hasGrant || this.openCalls.size > 0;
  }

  outcome({ stopReason }: JsonObject): AcpOutcome {
    const error = this.errorsAsText ? this.errorText() : undefined;
    if (error) return { kind: kindOfApiError(error), words: error };

    if (stopReason !== 'end_turn') {
      const reason = stringOf(stopReason);
      return {
        kind: 'crash',
        words: Object.hasOwn(UNFINISHED, reason) ? `${UNFINISHED[reason]}` : `it stopped with "${reason}"`,
      };
    }

    const didNothing = this.message.trim() === '' && this.knownCalls.size === 0;
    if (didNothing) return { kind: 'crash', words: 'it ended without a final response' };
    return { response: this.message.slice(-MAX_RESPONSE_LENGTH) };
  }

  /**
   * The CLI's error is the whole of the last message, or its last chunk. A message that also has the response's
   * sections is only quoting an error.
   */
  private errorText(): string | undefined {
    if (this.isNarration || RESPONSE_SECTION.test(this.message)) return undefined;

    return [this.lastChunk, this.message].find((text) => text.startsWith(ERROR_START) && !/^## /m.test(text));
  }

  private readText(text: string): void {
    const isNotice = this.errorsAsText && text.startsWith('Info: ');
    if (text === '' || isNotice) return;

    if (this.isNarration) {
      this.message = '';
      this.lastChunk = '';
    }
    if (this.message.length > 2 * MAX_RESPONSE_LENGTH) this.message = this.message.slice(-MAX_RESPONSE_LENGTH);
    this.message += text;
    if (text.trim() !== '') this.lastChunk = text;
    this.isNarration = false;
    this.hasGrant = false;
    this.usedModel = true;
  }

  private readCall({ sessionUpdate, toolCallId, status, title }: JsonObject): string | undefined {
    const isAnnounced = sessionUpdate === 'tool_call';
    const isOver = status === 'completed' || status === 'failed';
    if (isOver) this.openCalls.delete(toolCallId);
    else if (isAnnounced || status === 'in_progress') this.openCalls.add(toolCallId);

    // Only a new tool call shows that the text so far was narration. An update to an old call can arrive in the middle
    // of the response.
    if (isAnnounced || !this.knownCalls.has(toolCallId)) this.isNarration = true;
    if (isOver) this.hasGrant = false;
    this.knownCalls.add(toolCallId);
    this.usedModel = true;

    return isAnnounced || !isOver ? stringOf(title) : undefined;
  }

  private readCost({ amount, currency }: JsonObject): void {
    const dollars = currency === 'USD' ? amountOf(amount) : undefined;
    if (dollars === undefined) return;

    this.sessionCost = Math.max(dollars, this.sessionCost ?? 0);
    this.usedModel = false;
  }
}

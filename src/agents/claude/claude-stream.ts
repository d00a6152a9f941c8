import { oneLine } from '../../base/one-line.js';
import { kindOfApiError } from '../failure.js';
import { amountOf, type JsonObject, objectOf, objectsOf, stringOf, sumOf } from '../json-lines.js';
import type { StreamReader, TurnOutcome } from '../stream/cli-agent.js';

/** The tools without which a pass can do no work. */
const WORK_TOOLS = new Set(['Bash', 'Edit', 'Write', 'NotebookEdit']);
/** These wait for a model and not for a command, so their silence is the provider's. */
const SUBAGENT_TOOLS = new Set(['Agent', 'Task']);
const TOKEN_FIELDS = ['input_tokens', 'cache_creation_input_tokens', 'cache_read_input_tokens', 'output_tokens'];
const MAX_DENIALS_SHOWN = 10;

/** `Bash: npm test`. */
function describeCall(name: unknown, input: unknown): string {
  const { command, file_path, pattern, url, description } = objectOf(input);
  const subject = [command, file_path, pattern, url, description].map(stringOf).find(Boolean);
  return subject ? `${stringOf(name)}: ${subject}` : stringOf(name);
}

// An error from the API has the subtype `success` too.
const isSuccess = (result: JsonObject): boolean => result.is_error === false && result.subtype === 'success';
const isEmpty = (result: JsonObject): boolean => isSuccess(result) && stringOf(result.result).trim() === '';

function failureOf(result: JsonObject, resetsAt: number | undefined): TurnOutcome {
  const errors = Array.isArray(result.errors) ? result.errors.map(stringOf).join(' ') : '';
  const words = stringOf(result.result) || errors || stringOf(result.subtype) || 'claude failed and gave no reason';
  if (result.subtype === 'error_max_budget_usd') return { kind: 'cost-cap', words };

  // With any other subtype, `result` may be the model's last message, which can quote anything.
  const kind = kindOfApiError(result.subtype === 'success' ? words : errors, result.api_error_status);
  const isLimit = result.api_error === 'usage_limit_reached' || kind === 'usage-limit';
  const isRejected = kind === 'rate-limit' && resetsAt !== undefined;
  return isLimit || isRejected ? { kind: 'usage-limit', words, resetsAt } : { kind, words };
}

function successOf(result: JsonObject, workCalls: number): TurnOutcome {
  const response = stringOf(result.result);

  // Denied tools leave the result a success, however little was done.
  const denials = objectsOf(result.permission_denials);
  const denied = denials.slice(0, MAX_DENIALS_SHOWN).map((d) => oneLine(describeCall(d.tool_name, d.tool_input), 120));
  const deniedWork = denials.filter(({ tool_name }) => WORK_TOOLS.has(stringOf(tool_name))).length;
  if (deniedWork > 0 && deniedWork >= workCalls) {
    return { kind: 'denied-tools', words: `claude was denied every edit and command: ${denied.join('; ')}` };
  }
  return denied.length > 0 ? { response, denied } : { response };
}

/**
 * Reads `claude -p --output-format stream-json`. The turn's result is the first that says anything: when a background
 * task ends, Claude Code calls the model again and prints another.
 */
export class ClaudeStream implements StreamReader {
  private ending: TurnOutcome | undefined;
  private isSettled = false;
  private hasReply = false;
  private hasLateResult = false;
  private totalCost: number | undefined;
  private resultTokens: number | undefined;
  private resetsAt: number | undefined;
  private workCalls = 0;
  private lastMessageId: unknown;
  private readonly openCalls = new Set<unknown>();
  /** A message is printed once for each of its blocks, so its tokens are kept by its id. */
  private readonly messageTokens = new Map<unknown, number>();

  /** Claude Code's total covers the whole session. `spentBefore` is the part that earlier turns account for. */
  constructor(private readonly spentBefore = 0) {}

  read(event: JsonObject): string | undefined {
    if (event.type === 'assistant') return this.readReply(objectOf(event.message), Boolean(event.parent_tool_use_id));
    if (event.type === 'system' && event.subtype === 'api_retry') {
      return `retrying after ${typeof event.error_status === 'number' ? `HTTP ${event.error_status}` : 'an error'}`;
    }

    if (event.type === 'result') this.readResult(event);
    if (event.type === 'rate_limit_event') this.readLimit(objectOf(event.rate_limit_info));
    if (event.type === 'user') {
      for (const block of objectsOf(objectOf(event.message).content)) this.openCalls.delete(block.tool_use_id);
    }
    return undefined;
  }

  outcome(): TurnOutcome | undefined {
    return this.ending;
  }

  cost(): number | undefined {
    const total = this.totalCost;
    if (total === undefined) return undefined;

    // A total below the earlier one comes from a release that counts each turn alone.
    return total < this.spentBefore ? total : total - this.spentBefore;
  }

  tokens(): number | undefined {
    if (this.messageTokens.size === 0) return this.resultTokens;

    // Messages lack most of their output, and the result lacks what subagents used.
    const ofMessages = [...this.messageTokens.values()].reduce((sum, tokens) => sum + tokens);
    return Math.max(ofMessages, this.resultTokens ?? 0);
  }

  runsCommand(): boolean {
    return this.openCalls.size > 0;
  }

  awaitsModel(): boolean {
    return !this.isSettled && !this.hasReply;
  }

  wentOn(): boolean {
    return this.hasLateResult;
  }

  private readReply(message: JsonObject, isSubagent: boolean): string | undefined {
    // A tool's result can be too long to read, as an image is. The model's next message shows that the call has ended.
    const isNext = !isSubagent && message.id !== this.lastMessageId;
    if (isNext) {
      this.openCalls.clear();
      this.lastMessageId = message.id;
    }

    const tokens = sumOf(message.usage, TOKEN_FIELDS);
    if (tokens !== undefined) this.messageTokens.set(message.id, tokens);

    // The model is at work, so an empty result before this was not the end.
    if (!this.isSettled) this.ending = undefined;
    this.hasReply = true;

    const calls = objectsOf(message.content).filter(({ type }) => type === 'tool_use');
    for (const { id, name } of calls) {
      if (WORK_TOOLS.has(stringOf(name))) this.workCalls++;
      if (!SUBAGENT_TOOLS.has(stringOf(name))) this.openCalls.add(id);
    }

    const call = calls.at(-1);
    return call && describeCall(call.name, call.input);
  }

  private readResult(result: JsonObject): void {
    // The total only grows, so a later result can add to the cost and never lower it.
    const cost = amountOf(result.total_cost_usd);
    if (cost !== undefined) this.totalCost = Math.max(cost, this.totalCost ?? 0);

    const tokens = sumOf(result.usage, TOKEN_FIELDS);
    if (tokens !== undefined) this.resultTokens = tokens + (this.resultTokens ?? 0);

    this.hasLateResult = this.isSettled;
    if (this.isSettled) return;

    this.isSettled = !isEmpty(result);
    this.ending = isSuccess(result) ? successOf(result, this.workCalls) : failureOf(result, this.resetsAt);
  }

  /** Turns that succeed report the limit too, as `allowed`. */
  private readLimit({ status, resetsAt }: JsonObject): void {
    const seconds = status === 'rejected' ? amountOf(resetsAt) : undefined;
    const isTime = seconds !== undefined && !Number.isNaN(new Date(seconds * 1000).getTime());
    this.resetsAt = isTime ? seconds * 1000 : undefined;
  }
}

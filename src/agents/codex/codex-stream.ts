import { kindOfApiError } from '../failure.js';
import { type JsonObject, objectOf, objectsOf, stringOf, sumOf } from '../json-lines.js';
import { SESSION_ID } from '../session-files.js';
import type { StreamReader, TurnOutcome } from '../stream/cli-agent.js';

/** Codex shows each command inside the shell call that runs it. */
const SHELL_CALL = /^\S{1,200} -l?c (['"]?)(.*)\1$/s;

/** Other items, such as a to-do list, stay open for the whole turn. */
const COMMAND_ITEMS = new Set(['command_execution', 'mcp_tool_call']);

function describeItem(item: JsonObject): string | undefined {
  if (item.type === 'command_execution') return `Run: ${stringOf(item.command).replace(SHELL_CALL, '$2')}`;
  if (item.type === 'mcp_tool_call') return `Tool: ${stringOf(item.tool)}`;
  if (item.type === 'web_search') return `Search: ${stringOf(item.query)}`;
  if (item.type !== 'file_change') return undefined;
  const paths = objectsOf(item.changes).map(({ path }) => stringOf(path));
  return `Edit: ${paths.join(', ')}`;
}

const RESET_TIME = /try again at (?:(\w{3} \d{1,2})(?:st|nd|rd|th), (\d{4}) )?(\d{1,2}:\d\d)\s([AP]M)/i;

/** Codex gives a limit's end in local time, to the minute: `Dec 28th, 2026 12:34 PM`, or `2:34 PM` for today. */
export function resetTimeIn(words: string, now: Date): number | undefined {
  const [, day, year, time, half] = RESET_TIME.exec(words) ?? [];
  if (!time) return undefined;

  const date = day ? `${day}, ${year}` : now.toDateString();
  return Date.parse(`${date} ${time} ${half}`) || undefined;
}

function failureOf(error: JsonObject): TurnOutcome {
  const words = stringOf(error.message) || 'codex failed and gave no reason';
  const kind = kindOfApiError(words);
  return { kind, words, resetsAt: kind === 'usage-limit' ? resetTimeIn(words, new Date()) : undefined };
}

/** Reads `codex exec --json`. Its `error` events and items are warnings and retries: only `turn.failed` is a failure. */
export class CodexStream implements StreamReader {
  threadId: string | undefined;
  private lastMessage = '';
  private ending: TurnOutcome | undefined;
  private threadTokens: number | undefined;
  private hasWorked = false;
  private readonly openItems = new Set<unknown>();

  /** Codex counts tokens for the whole thread. `tokensBefore` is the part that earlier turns account for. */
  constructor(private readonly tokensBefore = 0) {}

  read(event: JsonObject): string | undefined {
    const item = objectOf(event.item);
    if (item.type !== undefined && item.type !== 'error') this.hasWorked = true;

    switch (event.type) {
      case 'thread.started':
        if (SESSION_ID.test(stringOf(event.thread_id))) this.threadId ??= stringOf(event.thread_id);
        return undefined;
      case 'item.started':
        if (COMMAND_ITEMS.has(stringOf(item.type))) this.openItems.add(item.id);
        return describeItem(item);
      case 'item.completed':
        this.openItems.delete(item.id);
        if (item.type === 'agent_message') this.lastMessage = stringOf(item.text);
        return undefined;
      case 'turn.completed':
        this.threadTokens ??= sumOf(event.usage, ['input_tokens', 'output_tokens']);
        this.ending ??= { response: this.lastMessage };
        return undefined;
      case 'turn.failed':
        this.ending = failureOf(objectOf(event.error));
        return undefined;
      default:
        return event.type === 'error' ? stringOf(event.message) : undefined;
    }
  }

  outcome(): TurnOutcome | undefined {
    return this.ending;
  }

  cost(): undefined {
    return undefined;
  }

  tokens(): number | undefined {
    return this.threadTokens === undefined ? undefined : Math.max(this.threadTokens - this.tokensBefore, 0);
  }

  usedModel(): boolean {
    return this.hasWorked;
  }

  runsCommand(): boolean {
    return this.openItems.size > 0;
  }
}

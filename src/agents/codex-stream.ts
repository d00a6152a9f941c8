import type { StreamReader, TurnOutcome } from './cli-agent.js';
import { kindOfApiError } from './failure.js';
import { type JsonObject, objectOf, objectsOf, textOf } from './json-lines.js';
import { SESSION_ID } from './session-files.js';

/** Codex shows each command inside the shell call that runs it. */
const SHELL_CALL = /^\S{1,200} -l?c (['"]?)(.*)\1$/s;

function describeItem(item: JsonObject): string | undefined {
  if (item.type === 'command_execution') return `Run: ${textOf(item.command).replace(SHELL_CALL, '$2')}`;
  if (item.type === 'mcp_tool_call') return `Tool: ${textOf(item.tool)}`;
  if (item.type === 'web_search') return `Search: ${textOf(item.query)}`;
  if (item.type !== 'file_change') return undefined;
  const paths = objectsOf(item.changes).map(({ path }) => textOf(path));
  return `Edit: ${paths.join(', ')}`;
}

/** Reads `codex exec --json`. Its `error` events and items are warnings and retries: only `turn.failed` is a failure. */
export class CodexStream implements StreamReader {
  threadId: string | undefined;
  private lastMessage = '';
  private ending: TurnOutcome | undefined;

  read(event: JsonObject): string | undefined {
    const item = objectOf(event.item);
    switch (event.type) {
      case 'thread.started':
        if (SESSION_ID.test(textOf(event.thread_id))) this.threadId ??= textOf(event.thread_id);
        return undefined;
      case 'item.started':
        return describeItem(item);
      case 'item.completed':
        if (item.type === 'agent_message') this.lastMessage = textOf(item.text);
        return undefined;
      case 'turn.completed':
        this.ending ??= { response: this.lastMessage };
        return undefined;
      case 'turn.failed': {
        const words = textOf(objectOf(event.error).message) || 'codex failed and gave no reason';
        this.ending = { kind: kindOfApiError(words), words };
        return undefined;
      }
      default:
        return event.type === 'error' ? textOf(event.message) : undefined;
    }
  }

  outcome(): TurnOutcome | undefined {
    return this.ending;
  }

  cost(): undefined {
    return undefined;
  }
}

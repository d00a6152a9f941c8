// The conversation in the session files of Claude Code and Codex, without their bookkeeping and injected instructions.
import { type JsonObject, objectOf, objectsOf, stringOf } from '../agents/json-lines.js';

export interface Message {
  speaker: 'User' | 'Agent' | 'Tool call' | 'Tool result';
  text: string;
}

export interface SessionFormat {
  /** Whether only this format has such a record. */
  recognises(record: JsonObject): boolean;
  messages(record: JsonObject): Message[];
}

/** Content is a string, or blocks of which only some are text. */
function contentText(content: unknown): string {
  if (typeof content === 'string') return content;
  const describe = ({ type, text }: JsonObject): string =>
    stringOf(text) || `[${stringOf(type) || 'attachment'} left out]`;
  return objectsOf(content).map(describe).join('\n');
}

function describeValue(value: unknown): string {
  try {
    return typeof value === 'string' ? value : JSON.stringify(value);
  } catch {
    // JSON.parse takes any depth, and JSON.stringify does not.
    return '[left out: it nests too deep]';
  }
}

/** A value to a line, with strings unescaped: that is shorter, and shows a credential in its usual shape. */
function describeCall(name: unknown, input: unknown): Message {
  const fields = Object.entries(objectOf(input)).map(([key, value]) => `${key}: ${describeValue(value)}`);
  return { speaker: 'Tool call', text: [stringOf(name), ...fields, stringOf(input)].filter(Boolean).join('\n') };
}

function claudeBlock(block: JsonObject, speaker: Message['speaker']): Message[] {
  if (block.type === 'tool_use') return [describeCall(block.name, block.input)];
  if (block.type === 'tool_result') return [{ speaker: 'Tool result', text: contentText(block.content) }];
  const isAside = /thinking$/.test(stringOf(block.type)) || stringOf(block.text).startsWith('<system-reminder>');
  return isAside ? [] : [{ speaker, text: contentText([block]) }];
}

const claudeCode: SessionFormat = {
  recognises: ({ type, sessionId, session_id, message }) =>
    typeof type === 'string' && (sessionId ?? session_id ?? objectOf(message).role) !== undefined,
  messages({ type, message, attachment, isMeta, isSidechain }): Message[] {
    // A sub-agent's own conversation reaches the session as a tool result.
    if (isMeta || isSidechain) return [];
    // What the user typed while the agent was working.
    const { type: attached, prompt } = objectOf(attachment);
    if (attached === 'queued_command') return [{ speaker: 'User', text: contentText(prompt) }];
    if (type !== 'user' && type !== 'assistant') return [];
    const { content } = objectOf(message);
    const blocks = typeof content === 'string' ? [{ text: content }] : objectsOf(content);
    return blocks.flatMap((block) => claudeBlock(block, type === 'user' ? 'User' : 'Agent'));
  },
};

const CODEX_INJECTION = /^(?:<(?:environment_context|user_instructions)>|# AGENTS\.md instructions)/;

const codex: SessionFormat = {
  recognises: ({ type, payload }) => (type === 'session_meta' || type === 'response_item') && payload !== undefined,
  messages(record): Message[] {
    const item = record.type === 'response_item' ? objectOf(record.payload) : {};
    const type = stringOf(item.type);
    if (type.endsWith('_call')) return [describeCall(item.name ?? type, item.arguments ?? item.input ?? item.action)];
    if (type.endsWith('_output')) return [{ speaker: 'Tool result', text: contentText(item.output) }];
    if (item.role !== 'user' && item.role !== 'assistant') return [];
    const said = objectsOf(item.content).filter(({ text }) => !CODEX_INJECTION.test(stringOf(text)));
    return [{ speaker: item.role === 'user' ? 'User' : 'Agent', text: contentText(said) }];
  },
};

export const SESSION_FORMATS: readonly SessionFormat[] = [codex, claudeCode];

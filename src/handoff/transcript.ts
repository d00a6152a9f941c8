import { parseJsonLine } from '../agents/json-lines.js';
import { inputError } from '../base/errors.js';
import { redactSecrets } from '../base/secrets.js';
import { count } from '../base/text.js';
import { type Message, SESSION_FORMATS, type SessionFormat } from './session-formats.js';

/** A conversation that is ready for a model: its secrets are redacted. */
export interface Transcript {
  /** In order, each small enough for one prompt. Empty when nothing was said. */
  parts: string[];
  /** Whatever was left out or split, for the operator. */
  warnings: string[];
}

/** Session files are mostly bookkeeping, so they may be far larger than the conversation in them. */
export const MAX_TRANSCRIPT_BYTES = 128 * 1024 * 1024;
/** About 100,000 tokens, which every current model can take. */
export const MAX_PART_LENGTH = 300_000;
const MAX_PARTS = 10;
/** With this many more lines of other text than of JSON, it is a chat that opens with a pasted record. */
const MAX_DAMAGED_LINES = 10;
/** Of a long tool call or result, this much is kept from each end. */
const TOOL_TEXT_END = 600;

/**
 * Undefined for plain text. A session file is JSON from its first line on. Each record is dropped once it is read,
 * since together they take many times the file's size.
 */
function readSession(text: string, warnings: string[]): Message[] | undefined {
  const messages: Message[] = [];
  let format: SessionFormat | undefined;
  let records = 0;
  let damaged = 0;
  for (const [line] of text.matchAll(/\S[^\n]*/g)) {
    const record = parseJsonLine(line);
    if (!record) {
      if (records === 0 || ++damaged > records + MAX_DAMAGED_LINES) return undefined;
      continue;
    }
    records++;
    format ??= SESSION_FORMATS.find(({ recognises }) => recognises(record));
    for (const message of format?.messages(record) ?? []) if (message.text.trim() !== '') messages.push(message);
  }
  if (format && damaged > 0) warnings.push(`skipped ${count(damaged, 'damaged line')} of the session file`);
  return format && messages;
}

function shortened(message: Message): Message {
  const { speaker, text } = message;
  const omitted = text.length - 2 * TOOL_TEXT_END;
  if (!speaker.startsWith('Tool') || omitted < TOOL_TEXT_END) return message;
  const kept = [text.slice(0, TOOL_TEXT_END), `[${omitted} characters left out]`, text.slice(-TOOL_TEXT_END)];
  return { speaker, text: kept.join('\n') };
}

const render = (messages: readonly Message[]): string =>
  messages.map(({ speaker, text }) => `[${speaker}]\n${text}`).join('\n\n');

function conversationOf(session: readonly Message[], warnings: string[]): string {
  // Redact first: half of a credential would no longer be recognised.
  const messages = session.map(({ speaker, text }) => ({ speaker, text: redactSecrets(text) }));
  const length = messages.reduce((sum, message) => sum + render([message]).length + 2, -2);
  if (length <= MAX_PART_LENGTH) return render(messages);
  const short = messages.map(shortened);
  const changed = short.filter((message, index) => message !== messages[index]).length;
  if (changed > 0) warnings.push(`the session is long, so ${changed} of its tool calls and results lost their middle`);
  return render(short);
}

function splitAtLines(text: string): string[] {
  const parts: string[] = [];
  for (let start = 0; start < text.length; ) {
    const window = text.slice(start, start + MAX_PART_LENGTH);
    const lineEnd = window.lastIndexOf('\n') + 1;
    const atLine = start + window.length < text.length && lineEnd > MAX_PART_LENGTH / 2;
    const part = atLine ? window.slice(0, lineEnd) : window.replace(/(?<=.)[\uD800-\uDBFF]$/s, '');
    parts.push(part);
    start += part.length;
  }
  return parts;
}

function checkParts(parts: number, file: string): void {
  if (parts <= MAX_PARTS) return;
  throw inputError({
    code: 'TRANSCRIPT_TOO_LARGE',
    message: `the conversation needs ${parts} prompts, over the limit of ${MAX_PARTS}`,
    fix: 'Split the file by lines, save a summary of the first piece, and give that to the next with --previous.',
    file,
  });
}

/** Reads plain text, or a session file of Claude Code or Codex. */
export function readTranscript(text: string, file: string): Transcript {
  const warnings: string[] = [];
  const session = readSession(text, warnings);
  // Redacting is the slow step, so what is far too long is refused before it.
  const length = session?.reduce((sum, message) => sum + shortened(message).text.length, 0) ?? text.length;
  if (length > 2 * MAX_PARTS * MAX_PART_LENGTH) checkParts(Math.ceil(length / MAX_PART_LENGTH), file);
  const parts = splitAtLines(session ? conversationOf(session, warnings) : redactSecrets(text).trim());
  checkParts(parts.length, file);
  if (parts.length > 1) {
    warnings.push(`the conversation is too long for one prompt, and is read in ${parts.length} parts`);
  }
  return { parts, warnings };
}

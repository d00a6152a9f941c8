import instructions from '../../templates/prompts/handoff.md?raw';
import type { MarkdownDocument } from '../markdown/document.js';
import { formatProblems, type HandoffProblem } from './blocked.js';
import { localMinute } from './local-time.js';
import { renderItems } from './restore.js';
import { readItems } from './summary.js';

export interface PromptInput {
  now: Date;
  /** The part of the conversation to read. */
  transcript: string;
  previous: MarkdownDocument | undefined;
  /** The summary of the parts before this one. */
  soFar: string | undefined;
}

/** Text between tags that it cannot close. */
function quoted(tag: string, text: string): string {
  return `<${tag}>\n${text.trimEnd().replaceAll(`</${tag}>`, `<\\/${tag}>`)}\n</${tag}>`;
}

const SO_FAR =
  'The conversation is too long to show at once. This is the summary of it so far, and the transcript goes on from ' +
  'there. Reply with the whole summary, brought up to date, and keep its `### Retired` entries.';

export function handoffPrompt({ now, transcript, previous, soFar }: PromptInput): string {
  // The previous States and Actions stay out, so the model cannot carry them over.
  const inherited = previous && quoted('inherited', renderItems(readItems(previous)));
  return [
    instructions.trimEnd(),
    `The date is ${localMinute(now)}.`,
    ...(inherited ? ['These entities and constraints are inherited from the previous summary.', inherited] : []),
    ...(soFar ? [SO_FAR, quoted('summary-so-far', soFar)] : []),
    quoted('transcript', transcript),
    'Now write the summary.',
  ].join('\n\n');
}

/** The whole prompt again, because an `--agent-command` need not remember anything. */
export function retryPrompt(prompt: string, rejected: string, problems: readonly HandoffProblem[]): string {
  const verdict = `That attempt was rejected:\n${formatProblems(problems)}\n\nReply with the whole summary, corrected.`;
  return [prompt, quoted('first-attempt', rejected), verdict].join('\n\n');
}

/** The summary in a reply, without the greeting or the code fence that models put around one. */
export function unwrapReply(reply: string): string {
  const lines = reply.trim().split(/\r?\n/);
  const start = lines.findIndex((line) => /^#{1,2} /.test(line));
  if (start < 0) return reply.trim();
  const opening = lines.slice(0, start).findLast((line) => line.trim() !== '');
  const fence = /^(`{3,}|~{3,})\w*$/.exec(opening?.trim() ?? '')?.[1];
  const closing = lines.findLastIndex((line) => line.trim() === fence);
  return lines.slice(start, closing > start ? closing : undefined).join('\n');
}

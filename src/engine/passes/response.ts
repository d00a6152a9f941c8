// The response contract: what we take from an agent's last message. None of it is a verdict.

import { oneLine } from '../../base/one-line.js';
import { redactSecrets } from '../../base/secrets.js';
import { keyOf } from '../../base/text.js';
import { type MarkdownDocument, parseMarkdown, sourceText, visibleLines } from '../../markdown/document.js';
import { parseField } from '../../markdown/fields.js';
import { readListItems } from '../../markdown/lists.js';
import type { Section } from '../../markdown/outline.js';

const RESEARCH_KINDS = ['added', 'reused', 'board-refresh'] as const;
const OPERATIONAL_KINDS = ['command-failed', 'setup-missing', 'slow', 'worktree-blocked', 'unresolved'] as const;

export interface ResearchEvent {
  kind: (typeof RESEARCH_KINDS)[number];
  /** What stands between the kind and `Source:`. */
  text: string;
  source: string;
  reuse: string;
}

export interface OperationalEvent {
  kind: (typeof OPERATIONAL_KINDS)[number];
  fact: string;
}

export interface AgentResponse {
  /** Undefined when the section is missing. */
  research: ResearchEvent[] | undefined;
  operational: OperationalEvent[];
  question: string | undefined;
}

/** The sections close the response, so of a huge one only the end matters. */
const MAX_RESPONSE_LENGTH = 256 * 1024;
const MAX_QUESTION_LENGTH = 8000;
const NOTHING =
  /^(?:|n a|(?:none|nothing|no (?:\w+ )?questions?)(?: (?:for now|at this time|for the operator|needed|to (?:ask|report)))?)$/;

/** `None. The story is ready.` fills a section that should have been left out. */
function saysNothing(text: string): boolean {
  const opening = /[\p{L}\p{N}][^.,;:(\n–—]*/u.exec(text)?.[0].split(' - ', 1)[0] ?? '';
  return NOTHING.test(keyOf(opening)) && !text.includes('?');
}

function bullets<Kind extends string>(
  document: MarkdownDocument,
  section: Section,
  kinds: readonly Kind[],
): { kind: Kind; text: string }[] {
  return readListItems(document, section).flatMap((item) => {
    const lines = visibleLines(document, item).slice(1);
    const blank = lines.indexOf('');
    const rest = lines.slice(0, blank < 0 ? undefined : blank).map((line) => line.trim().replace(/^[-+*] /, ''));
    const field = parseField([item.text.replace(/^`([\w-]{1,20})`/, '$1'), ...rest].join(' '));
    const kind = kinds.find((candidate) => keyOf(candidate) === field?.key);
    return field && kind && !saysNothing(field.value) ? [{ kind, text: field.value }] : [];
  });
}

/** The text before the last `label`, and the text after it. */
function splitAt(text: string, label: RegExp): [before: string, after: string] {
  const match = [...text.matchAll(label)].at(-1);
  return match ? [text.slice(0, match.index), text.slice(match.index + match[0].length)] : [text, ''];
}

function researchEvent({ kind, text }: Pick<ResearchEvent, 'kind' | 'text'>): ResearchEvent {
  const [sourced, reuse] = splitAt(text, /(?:^| )\*{0,2}Reuse\*{0,2}:\*{0,2}/gi);
  const [fact, source] = splitAt(sourced, /(?:^| )\*{0,2}Sources?\*{0,2}:\*{0,2}/gi);
  return { kind, text: oneLine(fact, 600), source: oneLine(source), reuse: oneLine(reuse) };
}

/** Some agents are tuned to write a heading as a bold line. */
const BOLD_HEADING = /^[*_`]{1,3}(?:## )?((?:research|operational) events|operator question)[*_`:]{1,4} ?\r?$/gim;

/** Text that is too long or deep, or that leaves a fence open, is read from the contract's first section on. */
function readResponse(text: string): MarkdownDocument {
  const tail = text.slice(-MAX_RESPONSE_LENGTH);
  const fromSections = tail.slice(Math.max(tail.search(/^#{1,6} \W{0,4}(?:research|operational|operator) /im), 0));
  for (const candidate of tail === text ? [text, fromSections] : [fromSections]) {
    try {
      const document = parseMarkdown(candidate, 'the response');
      if (!document.unclosed || candidate === fromSections) return document;
    } catch {
      // Nesting beyond the reader's limit says nothing about the work on disk.
    }
  }
  return parseMarkdown('', 'the response');
}

export function parseResponse(text: string): AgentResponse {
  const document = readResponse(text.replace(BOLD_HEADING, '## $1'));
  const [research, operational, asked] = ['research events', 'operational events', 'operator question'].map((key) =>
    document.sections.findLast((section) => section.key === key),
  );
  const question = asked ? sourceText(document, asked) : '';
  return {
    research: research && bullets(document, research, RESEARCH_KINDS).map(researchEvent),
    operational: (operational ? bullets(document, operational, OPERATIONAL_KINDS) : []).map(({ kind, text }) => ({
      kind,
      fact: oneLine(text),
    })),
    question: saysNothing(question) ? undefined : redactSecrets(question).slice(0, MAX_QUESTION_LENGTH),
  };
}

// Reads the sections that an agent is asked to end its last message with. Nothing in them decides a run's result.

import { oneLine } from '../../base/one-line.js';
import { redactSecrets } from '../../base/secrets.js';
import { keyOf } from '../../base/text.js';
import { type MarkdownDocument, parseMarkdown, sourceText, visibleLines } from '../../markdown/document.js';
import { parseField } from '../../markdown/fields.js';
import { type ListItem, readListItems } from '../../markdown/lists.js';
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

export const MAX_CLAIM_LENGTH = 600;

/** The sections come last, so only the end of a huge response is read. */
const MAX_RESPONSE_LENGTH = 256 * 1024;
const MAX_QUESTION_LENGTH = 8000;

/** The ways to say that a section is empty, as `keyOf` spells them: `N/A` is `n a`. */
const NOTHING =
  /^(?:|n a|(?:none|nothing|no (?:\w+ )?questions?)(?: (?:for now|at this time|for the operator|needed|to (?:ask|report)))?)$/;

/** Whether the text only fills a section that should have been left out, as `None. The story is ready.` does. */
function saysNothing(text: string): boolean {
  const firstClause = /[\p{L}\p{N}][^.,;:(\n–—]*/u.exec(text)?.[0].split(' - ', 1)[0] ?? '';
  return NOTHING.test(keyOf(firstClause)) && !text.includes('?');
}

/** A list item up to its first blank line, as one line. That takes in nested bullets, such as `- Source: a.js:1`. */
function joinItem(document: MarkdownDocument, item: ListItem): string {
  const firstWithoutTicks = item.text.replace(/^`([\w-]{1,20})`/, '$1');

  const later = visibleLines(document, item).slice(1);
  const blank = later.indexOf('');
  const continuation = blank < 0 ? later : later.slice(0, blank);

  return [firstWithoutTicks, ...continuation.map((line) => line.trim().replace(/^[-+*] /, ''))].join(' ');
}

/** The section's bullets of the form `- <kind>: <text>`. Any other bullet is passed over. */
function readEvents<Kind extends string>(
  document: MarkdownDocument,
  section: Section,
  kinds: readonly Kind[],
): { kind: Kind; text: string }[] {
  return readListItems(document, section).flatMap((item) => {
    const field = parseField(joinItem(document, item));
    if (!field || saysNothing(field.value)) return [];

    const kind = kinds.find((candidate) => keyOf(candidate) === field.key);
    return kind ? [{ kind, text: field.value }] : [];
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
  return { kind, text: oneLine(fact, MAX_CLAIM_LENGTH), source: oneLine(source), reuse: oneLine(reuse) };
}

/** Some agents are tuned to write a heading as a bold line. */
const BOLD_HEADING = /^[*_`]{1,3}(?:## )?((?:research|operational) events|operator question)[*_`:]{1,4} ?\r?$/gim;

const FIRST_SECTION = /^#{1,6} \W{0,4}(?:research|operational|operator) /im;

function tryToParse(text: string): MarkdownDocument | undefined {
  try {
    return parseMarkdown(text, 'the response');
  } catch {
    // A response that is nested too deeply to read must not fail the pass, whose work is on disk.
    return undefined;
  }
}

/** A response that is too long, is nested too deeply, or leaves a fence open is read only from its first section on. */
function readResponse(text: string): MarkdownDocument {
  const whole = text.length <= MAX_RESPONSE_LENGTH ? tryToParse(text) : undefined;
  if (whole && !whole.unclosed) return whole;

  const tail = text.slice(-MAX_RESPONSE_LENGTH);
  const sectionsStart = Math.max(tail.search(FIRST_SECTION), 0);
  return tryToParse(tail.slice(sectionsStart)) ?? parseMarkdown('', 'the response');
}

export function parseResponse(text: string): AgentResponse {
  const document = readResponse(text.replace(BOLD_HEADING, '## $1'));
  const lastSection = (key: string): Section | undefined => document.sections.findLast((each) => each.key === key);

  const researchSection = lastSection('research events');
  const research = researchSection && readEvents(document, researchSection, RESEARCH_KINDS);

  const operationalSection = lastSection('operational events');
  const operational = operationalSection ? readEvents(document, operationalSection, OPERATIONAL_KINDS) : [];

  const questionSection = lastSection('operator question');
  const question = questionSection ? sourceText(document, questionSection) : '';

  return {
    research: research?.map(researchEvent),
    operational: operational.map(({ kind, text }) => ({ kind, fact: oneLine(text) })),
    question: saysNothing(question) ? undefined : redactSecrets(question).slice(0, MAX_QUESTION_LENGTH),
  };
}

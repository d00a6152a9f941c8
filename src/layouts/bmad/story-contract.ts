// What a BMAD story asks for: all of its text, but for the places where BMAD's agents record their work.
import { headerOf, type LineRange, linesWhere, type MarkdownDocument } from '../../markdown/document.js';
import { parseField } from '../../markdown/fields.js';
import type { Section } from '../../markdown/outline.js';
import type { Contract } from '../../plan/contract.js';
import { criteriaOn, markOf, partOf } from '../fields/story-text.js';
import type { PlannedSection } from './epics-file.js';

/** How the headings of those places begin. Any other section is protected, whatever its language. */
const RECORD_HEADINGS = [
  'dev agent record',
  'agent model used',
  'debug log',
  'completion notes',
  'implementation notes',
  'file list',
  'change log',
  'changelog',
  'spec change log',
  'story completion status',
  'ac to test mapping',
  'qa results',
  'code review',
  'senior developer review',
  'review findings',
  'review follow ups',
  'review triage log',
  'suggested review order',
  'auto run result',
];

const TASKS_HEADING = /^(?:implementation )?(?:tasks|subtasks|checklist)\b/;
const ACCEPTANCE_HEADING = /\bacceptance criteria\b|^acceptance$|^crit\w+ d\w? a[cs]\w+|^akzeptanzkriterien/;
const STATUS_ROW = /^\|[\s*]*status[\s*:]*\|/i;
const REVIEW_ITEM = /\[(?:AI-)?Review\]/i;

function isRecord({ key, level }: Section): boolean {
  if (level === 1) return false;
  return key === 'status' || RECORD_HEADINGS.some((heading) => `${key} `.startsWith(`${heading} `));
}

/** A story's text: a whole file, or one section with those below it. */
type Text = LineRange & Pick<MarkdownDocument, 'sections'>;

function sectionsBelow({ children }: Section): Section[] {
  return children.flatMap((child) => [child, ...sectionsBelow(child)]);
}

/** A test of whether a line is the heading of a matching section, or lies below one. */
function linesUnder({ sections, end }: Text, matches: (section: Section) => boolean): (line: number) => boolean {
  const first = sections[0]?.line ?? end;
  const isUnder = new Uint8Array(end - first);
  for (const section of sections.filter(matches)) isUnder.fill(1, section.line - first, section.end - first);

  return (line) => isUnder[line - first] === 1;
}

/** `Status: review`, also in bold, as a heading or as a table's row. Below the header, a list item that says so may be a criterion. */
function isStatusLine(document: MarkdownDocument, line: number, headerEnd: number): boolean {
  const text = document.visible[line - 1] ?? '';
  if (!/status/i.test(text)) return false;

  const mayBeStatus = line < headerEnd || document.depths[line - 1] === 0;
  return mayBeStatus && (parseField(text)?.key === 'status' || STATUS_ROW.test(text));
}

/** The lines of a story's file that agents must leave as they are, boxes aside. */
export function protectedLines(document: MarkdownDocument): number[] {
  const isInRecord = linesUnder(document, isRecord);
  const headerEnd = headerOf(document).end;
  const body = { start: document.frontMatter?.end ?? 1, end: document.end };

  return linesWhere(document, body, (line) => {
    if (isInRecord(line) || isStatusLine(document, line, headerEnd)) return false;

    const text = document.visible[line - 1] ?? '';
    const isReviewersTask = markOf(text) !== undefined && REVIEW_ITEM.test(text);
    return !isReviewersTask;
  });
}

/** What follows an `**Acceptance Criteria:**` label in `range`, up to the next heading. */
function rangeAfterLabel(document: MarkdownDocument, range: Text): LineRange {
  const isLabel = (line: number): boolean => {
    const text = document.visible[line - 1] ?? '';
    return ACCEPTANCE_HEADING.test(parseField(text)?.key ?? '');
  };

  const [start] = linesWhere(document, range, isLabel);
  if (start === undefined) return { start: 0, end: 0 };

  const nextHeading = range.sections.find(({ line }) => line > start)?.line ?? range.end;
  return { start, end: Math.min(nextHeading, range.end) };
}

function acceptanceIn(document: MarkdownDocument, range: Text, lines: readonly number[]): string[] {
  const isUnderHeading = linesUnder(range, ({ key, level }) => level > 1 && ACCEPTANCE_HEADING.test(key));
  const afterLabel = rangeAfterLabel(document, range);

  const isAfterLabel = (line: number): boolean => line >= afterLabel.start && line < afterLabel.end;
  const hasBox = (line: number): boolean => markOf(document.visible[line - 1] ?? '') !== undefined;

  for (const isChosen of [isUnderHeading, isAfterLabel, hasBox]) {
    const criteria = criteriaOn(document, lines.filter(isChosen));
    if (criteria.length > 0) return criteria;
  }
  return criteriaOn(document, lines);
}

export function contractOfFile(document: MarkdownDocument): Contract {
  const lines = protectedLines(document);
  const isTaskLine = linesUnder(document, ({ key, level }) => level > 1 && TASKS_HEADING.test(key));

  const tasks = lines.filter(isTaskLine);
  const rest = lines.filter((line) => !isTaskLine(line));
  const parts = [...partOf(document, tasks, 'your tasks'), ...partOf(document, rest, 'the story and its criteria')];

  return { parts, acceptance: acceptanceIn(document, document, lines) };
}

/** The contract of a story that has no file of its own yet. */
export function contractOfSection({ document, section }: PlannedSection, step: string): Contract {
  const lines = linesWhere(document, { start: section.line, end: section.end });
  const parts = partOf(document, lines, `story ${step} and its criteria`);
  const text = { start: section.start, end: section.end, sections: [section, ...sectionsBelow(section)] };

  return { parts, acceptance: acceptanceIn(document, text, lines) };
}

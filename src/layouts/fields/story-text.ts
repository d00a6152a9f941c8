// Picks the lines of a story or a task that agents must leave alone, and reads its boxes and criteria from them.

import type { MarkdownDocument } from '../../markdown/document.js';
import { withoutMarkers } from '../../markdown/fields.js';
import { LineKind } from '../../markdown/scan.js';
import type { ContractPart, TaskCount } from '../../plan/contract.js';

const BOX = /^[\s>]*(?:[-+*]|\d{1,9}[.)])\s+\[(.)\](?![(:[])/;

/** The mark in the box that starts `line`, such as `x` or a space. */
export function markOf(line: string): string | undefined {
  return BOX.exec(line)?.[1]?.toLowerCase();
}

export function marksOn({ visible }: MarkdownDocument, lines: readonly number[]): string {
  return lines.reduce((marks, line) => marks + (markOf(visible[line - 1] ?? '') ?? ''), '');
}

/** Undefined when there are no boxes. */
export function countMarks(marks: string): TaskCount | undefined {
  if (marks === '') return undefined;
  return { done: marks.length - marks.replaceAll('x', '').length, total: marks.length };
}

/** The part that `lines` make, or none when they are all blank. */
export function partOf(document: MarkdownDocument, lines: readonly number[], what: string): ContractPart[] {
  const line = lines.find((number) => document.lines[number - 1] !== '');
  if (line === undefined) return [];

  const text = lines.map((number) => document.lines[number - 1]).join('\n');
  // Blank lines are collapsed, so that the text stays the same when a section that was left out grows.
  return [{ path: document.path, line, what, text: text.replace(/\n{3,}/g, '\n\n').trim() }];
}

const GOES_ON = /^[*_]*(?:when|then|and|but)\b/i;
const STARTS_SCENARIO = /^[*_]*(?:given|scenario)\b/i;
const SAYS_NOTHING = /^(?:```|~~~|feature:|[*_]*acceptance criteria[*_: ]*$|<\/?[a-z-]+>$)/i;

/**
 * Each criterion on `lines`, in one line. One begins at an outermost list item or a paragraph.
 * A scenario's When, Then and And lines stay with its Given, also inside a code fence.
 */
export function criteriaOn(document: MarkdownDocument, lines: readonly number[]): string[] {
  const criteria: string[] = [];
  let isAfterGap = true;
  let isAfterScenarioTitle = false;

  for (const line of lines) {
    const kind = document.kinds[line - 1];
    const source = kind === LineKind.code ? document.lines : document.visible;
    const text = withoutMarkers(source[line - 1] ?? '').trim();

    const isText = kind === LineKind.text || kind === LineKind.code;
    if (!isText || text === '' || SAYS_NOTHING.test(text)) {
      isAfterGap = true;
      continue;
    }

    const isItem = document.itemDepths[line - 1] === 1;
    const isParagraph = isAfterGap && document.depths[line - 1] === 0 && !GOES_ON.test(text);
    const isScenario = document.depths[line - 1] === 0 && STARTS_SCENARIO.test(text) && !isAfterScenarioTitle;

    if (isItem || isParagraph || isScenario || criteria.length === 0) criteria.push(text);
    else criteria[criteria.length - 1] += ` ${text}`;

    isAfterGap = false;
    isAfterScenarioTitle = /^[*_]*scenario\b/i.test(text);
  }

  return criteria.map((criterion) => criterion.replaceAll('**', ''));
}

// Finds decisions under headings that do not announce any. Most sections have none, so a cheap look comes before parsing.
import { remembered } from '../../../base/remembered.js';
import { keyOf } from '../../../base/text.js';
import type { MarkdownDocument } from '../../../markdown/document.js';
import { withoutMarkers } from '../../../markdown/fields.js';
import type { Section } from '../../../markdown/outline.js';
import { type Block, ownBlocks, unwrap } from '../../../markdown/prose.js';
import { HEADINGS, OVERTURNED_DECISIONS, QUALIFIED_DECISIONS, UNSETTLED_WORDS } from '../vocabulary.js';
import { groupRecords } from './decision-records.js';
import { tableRecords } from './decision-tables.js';
import { labelKind, MAY_BE_DECISION_LABEL, readLabel } from './labels.js';
import { type Choices, mergeChoices } from './records.js';
import { partsOf } from './split-at-labels.js';

/** The words that a line opens with, in bold or before a colon. A callout's title counts too. */
const OPENING =
  /^(?:\[!\w+\][+-]? (.{1,60})$|(?:\*\*|__)([^*_:]{1,120})(?::|\*\*|__)|[*_]?(\p{Lu}[\p{L}\d -]{1,40})[*_]?:)/u;
/** Each of those has one of these signs. A table's row has no opening. */
const MAY_HAVE_OPENING = /^(?!\|)[^:*_!]*[:*_!]/;
/** BMAD ticks a review's question once it is decided. */
const DECIDED_ITEM = /^\[[xX]\] (?:\[\w+\])?\[Decision\] /;

function ownLines({ visible }: MarkdownDocument, { start, ownEnd }: Section): string[] {
  return visible.slice(start - 1, ownEnd - 1);
}

function openingOf(line: string): string {
  if (/^>+ ?\[!decision\]/i.test(line)) return 'Decision';

  const [, callout, bold, plain] = OPENING.exec(withoutMarkers(line)) ?? [];
  return callout ?? bold ?? plain ?? '';
}

const isDecisionLabel: (opening: string) => boolean = remembered((opening) => {
  if (!MAY_BE_DECISION_LABEL.test(opening)) return false;

  return readLabel(opening)?.kind === 'decision' && !/^(?:choice|escolha)\b/.test(keyOf(opening));
});

/** Whether a line of the section's own text opens with a `Decision` or `Chosen option` label. */
export function hasDecisionLabel(document: MarkdownDocument, section: Section): boolean {
  return ownLines(document, section).some((line) => MAY_HAVE_OPENING.test(line) && isDecisionLabel(openingOf(line)));
}

/** As in `**Key design decisions:**`, or a line in bold that stands for a heading. */
function announcesDecisions(line: string): boolean {
  if (line.length > 60 || !/decis/i.test(line) || !/^(?:\*\*.*\*\*:?|.*:)$/.test(line)) return false;

  const key = keyOf(line).replace(/^\d+ /, '');
  if (OVERTURNED_DECISIONS.test(key)) return false;

  return (HEADINGS.decisions.includes(key) || QUALIFIED_DECISIONS.test(key)) && !UNSETTLED_WORDS.test(key);
}

/** As in `Confirmed decisions (2 May): (1) Lock rows. (2) Retry once.` */
const RUN_IN = /^\**((?:\p{L}+ ){0,3}decis(?:ions|ões))(?: \([^()]{1,40}\))?\**:\** (?=\(1\) )/iu;

function runInDecisions(text: string): string[] {
  const [opening, label] = RUN_IN.exec(text) ?? [];
  if (!opening || !announcesDecisions(`${label}:`)) return [];

  return text.slice(`${opening}(1) `.length).split(/(?<=[.;]) \(\d{1,2}\) /);
}

function plainDecisions(choices: readonly string[]): Partial<Choices> {
  return { decisions: choices.map((choice) => ({ subject: '', choice, why: '', consequence: '' })) };
}

/** A table with a column of decisions and one of reasons. */
function isDecisionHeader(line: string): boolean {
  if (!line.startsWith('|') || line.length > 200 || !/decis/i.test(line)) return false;

  const cells = line.split('|').map(keyOf);
  return cells.some((cell) => /^(?:decision|decisao)$/.test(cell)) && cells.some((cell) => labelKind(cell) === 'why');
}

function choicesIn(block: Block, before: Block | undefined, line: number): Partial<Choices> {
  if (block.type === 'table') {
    return (isDecisionHeader(`|${block.table.titles.join('|')}`) && tableRecords(block.table, false)) || {};
  }
  if (block.type === 'paragraph') return plainDecisions(runInDecisions(unwrap([block])));
  if (block.type !== 'list') return {};

  const isAnnounced = before?.type === 'paragraph' && announcesDecisions(before.lines.at(-1) ?? '');
  if (isAnnounced) return groupRecords(partsOf([block]), { subject: '', line, counts: 'bullets' });

  const decided = block.items.map(unwrap).filter((text) => DECIDED_ITEM.test(text));
  return plainDecisions(decided.map((text) => text.replace(DECIDED_ITEM, '')));
}

function isSignOfDecisions(line: string): boolean {
  if (line === '' || !/decis/iu.test(line)) return false;
  return announcesDecisions(line) || isDecisionHeader(line) || line.includes('[Decision] ') || RUN_IN.test(line);
}

/** Without one, `readLooseDecisions` finds nothing. */
export function hasSignOfDecisions(document: MarkdownDocument, section: Section): boolean {
  return ownLines(document, section).some(isSignOfDecisions);
}

/** The lists and tables of decisions in the section's own text. */
export function readLooseDecisions(
  document: MarkdownDocument,
  section: Section,
  spend: (section: Section, end: number) => void,
): Partial<Choices> {
  if (!hasSignOfDecisions(document, section)) return {};

  spend(section, section.ownEnd);
  const blocks = ownBlocks(document, section);
  return mergeChoices(blocks.map((block, index) => choicesIn(block, blocks[index - 1], section.line)));
}

// What stands in for decisions in an epic that records none: its own rules, and what it left out of scope.
import { keyOf } from '../../../base/text.js';
import type { MarkdownDocument } from '../../../markdown/document.js';
import { parseField } from '../../../markdown/fields.js';
import { readListItems } from '../../../markdown/lists.js';
import type { Section } from '../../../markdown/outline.js';
import { type Block, readBlocks, unwrap } from '../../../markdown/prose.js';
import { readTables } from '../../../markdown/tables.js';
import { isUnfilled } from '../unfilled.js';
import { OUT_OF_SCOPE } from '../vocabulary.js';

export interface Rule {
  id: string;
  title: string;
  text: string;
}

const LOCAL_RULE = /^(?:RULE|REGRA)-[A-Z\d]+(?:-\d+)?\b/i;
const TEXT_COLUMN = /^(?:descri\w+|text|texto|rule|regra|details?|detalhes?|statement|rationale|why|motivo)\b/;

/** Parsing prose is slow, and no summary has room for more. */
const MAX_SECTIONS = 200;
const MAX_SECTION_LINES = 200;

function bare(text: string): string {
  return text.replace(/^[*[`]+([\w-]+)[*\]`]+/, '$1').replace(/^\*\*([^*]+)\*\*/, '$1');
}

function blocksOf(epic: MarkdownDocument, start: number, end: number): Block[] {
  return [...readBlocks(epic, { start, end: Math.min(end, start + MAX_SECTION_LINES) })];
}

function asRule(opening: string, text: string): Rule[] {
  const id = LOCAL_RULE.exec(opening)?.[0];
  if (!id) return [];

  const title = opening.slice(id.length).replace(/^[\s:.—–-]+/, '');
  return [{ id, title, text: isUnfilled(text.slice(0, 200)) ? '' : text }];
}

function rulesInTables(epic: MarkdownDocument): Rule[] {
  return readTables(epic).flatMap(({ columns, rows }) =>
    rows.flatMap(({ cells }) => {
      // A pipe in the last cell's text makes the row too wide.
      const texts = cells.filter(
        (_, column) => column > 1 && TEXT_COLUMN.test(columns[column] ?? columns.at(-1) ?? ''),
      );
      return asRule(`${bare(cells[0] ?? '')} ${cells[1] ?? ''}`, texts.join(' | ').replace(/<br ?\/?>/gi, ' '));
    }),
  );
}

function rulesInHeadings(epic: MarkdownDocument): Rule[] {
  const sections = epic.sections.filter(({ title }) => LOCAL_RULE.test(title)).slice(0, MAX_SECTIONS);
  return sections.flatMap(({ title, start, ownEnd }) => asRule(title, unwrap(blocksOf(epic, start, ownEnd))));
}

function rulesInLists(epic: MarkdownDocument): Rule[] {
  return readListItems(epic).flatMap(({ text }) => asRule(bare(text), ''));
}

/** The epic's own cross-cutting rules: the rows of its `RULE-001` table, or headings or bullets named so. */
export function localRules(epic: MarkdownDocument): Rule[] {
  if (!epic.visible.some((line) => /(?:RULE|REGRA)-/i.test(line))) return [];

  for (const find of [rulesInTables, rulesInHeadings, rulesInLists]) {
    const found = find(epic);
    const firstOfEachId = new Map(found.toReversed().map((rule) => [rule.id, rule]));
    if (found.length > 0) return found.filter((rule) => firstOfEachId.get(rule.id) === rule);
  }

  return [];
}

function itemsOf(blocks: readonly Block[]): string[] {
  const lists = blocks.filter((block) => block.type === 'list');
  if (lists.length > 0) return lists.flatMap(({ items }) => items.map(unwrap));

  return blocks.filter(({ type }) => type === 'paragraph').map((block) => unwrap([block]));
}

/** As in `**Non-Goals:**`, with its value on the same line or in the list below. */
function labelledScope(epic: MarkdownDocument, { start, ownEnd }: Section): string[] {
  const isLabel = (line: string): boolean => OUT_OF_SCOPE.test(keyOf(line.slice(0, 30))) && !!parseField(line);
  const offset = epic.visible
    .slice(start - 1, ownEnd - 1)
    .findIndex((line) => /scop|goal|objet/i.test(line) && isLabel(line));
  if (offset < 0) return [];

  const [label, next] = blocksOf(epic, start + offset, ownEnd);
  const value = label?.type === 'paragraph' ? parseField(label.lines.join(' '))?.value : undefined;
  if (value) return [value];
  return value === '' && next?.type === 'list' ? itemsOf([next]) : [];
}

/** Each thing that the epic says it will not do. */
export function outOfScope(epic: MarkdownDocument): string[] {
  const items = epic.sections.slice(0, MAX_SECTIONS).flatMap((section) => {
    const isTitled = OUT_OF_SCOPE.test(section.key);
    return isTitled ? itemsOf(blocksOf(epic, section.start, section.ownEnd)) : labelledScope(epic, section);
  });

  return items.filter((item) => !isUnfilled(item));
}

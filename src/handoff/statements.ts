// Splits a section into the things that it says, however it is laid out: bullets, table rows or paragraphs.
import type { LineRange, MarkdownDocument } from '../markdown/document.js';
import { parseField, withoutMarkers } from '../markdown/fields.js';
import { type ListItem, readListItems } from '../markdown/lists.js';
import { LineKind } from '../markdown/scan.js';
import { readTables } from '../markdown/tables.js';

export interface Statement {
  line: number;
  /** On one line, without its bullet. A row is `first cell: second - third`. */
  text: string;
  /** As written, moved to the left margin. */
  source: string;
  /** For a row, the two lines that open its table. */
  tableHead?: string;
  /** The sub-heading or label that it stands under, such as `Out of scope`. Without it, it may mean the opposite. */
  group: string | undefined;
}

/** Whether the bullets under a bare label are separate statements, or details of that label. */
export type SplitsGroup = (children: readonly ListItem[]) => boolean;

/** Every statement under a heading carries it, so a long one would cost its length times their number. */
const MAX_GROUP_LENGTH = 300;

/** The label of a line that only introduces what follows: `Out of scope:` or `**Files**`. */
export function leadIn(text: string): string | undefined {
  const isLeadIn = text.length <= 80 && /:\*{0,2}$|^\*\*[^*]+\*\*$/.test(text);
  return isLeadIn ? text.replaceAll('**', '').replace(/:$/, '').trim() : undefined;
}

function within(outer: string | undefined, inner: string | undefined): string | undefined {
  return outer && inner ? `${outer}, ${inner}` : (outer ?? inner);
}

function statementAt(document: MarkdownDocument, { start, end }: LineRange, group: string | undefined): Statement {
  const margin = document.lines[start - 1]?.search(/\S/) ?? 0;
  const words: string[] = [];
  const source: string[] = [];
  let previous = start;

  // Blank lines are only counted, since an item may hold millions of them.
  for (let line = start; line < end; line++) {
    const text = document.lines[line - 1];
    if (!text) continue;

    const isCode = document.kinds[line - 1] === LineKind.code;
    words.push(isCode ? text : withoutMarkers(document.visible[line - 1] ?? ''));
    source.push('\n'.repeat(line - previous), text.slice(Math.min(margin, text.search(/[^ \t]|$/))));
    previous = line;
  }

  return { line: start, text: words.join(' ').replace(/\s+/g, ' ').trim(), source: source.join(''), group };
}

/** Where the item's own lines end. A ListItem also takes in whatever follows the list. */
function itemEnd({ kinds, depths, lines }: MarkdownDocument, { start, end }: ListItem): number {
  const isQuoted = (line: number): boolean => lines[line - 1]?.startsWith('>') ?? false;
  const isInside = (line: number): boolean => Boolean(depths[line - 1]) && isQuoted(line) === isQuoted(start);
  let line = start + 1;
  while (line < end && (kinds[line - 1] === LineKind.blank || isInside(line))) line++;
  return line;
}

function paragraphEnd({ kinds, itemDepths, visible }: MarkdownDocument, start: number, limit: number): number {
  const continues = (line: number): boolean =>
    kinds[line - 1] === kinds[start - 1] &&
    !itemDepths[line - 1] &&
    kinds[line] !== LineKind.tableDelimiter &&
    !parseField(visible[line - 1] ?? '')?.emphasised;
  let line = start + 1;
  while (line < limit && continues(line)) line++;
  return line;
}

/** Made once for each document, which may have as many sections to read as it has headings. */
const headingsByLine = new WeakMap<MarkdownDocument, Map<number, string>>();

function headingsOf(document: MarkdownDocument): Map<number, string> {
  const headings =
    headingsByLine.get(document) ??
    new Map(document.sections.map(({ line, title }) => [line, title.slice(0, MAX_GROUP_LENGTH)]));
  headingsByLine.set(document, headings);
  return headings;
}

export function readStatements(
  document: MarkdownDocument,
  range: LineRange,
  splitsGroup: SplitsGroup = () => true,
): Statement[] {
  const items = new Map(readListItems(document, range).map((item) => [item.start, item]));
  const tables = new Map(readTables(document, range).map((table) => [table.line, table]));
  const headings = headingsOf(document);
  const statements: Statement[] = [];

  const addItem = (item: ListItem, group: string | undefined): void => {
    const label = item.children.length > 0 && splitsGroup(item.children) ? leadIn(item.text) : undefined;
    if (label) for (const child of item.children) addItem(child, within(group, label));
    else statements.push(statementAt(document, { start: item.start, end: itemEnd(document, item) }, group));
  };

  let heading: string | undefined;
  let label: string | undefined;
  for (let line = range.start; line < range.end; ) {
    const [item, table, kind] = [items.get(line), tables.get(line), document.kinds[line - 1]];
    let end = line + 1;
    if (item) {
      addItem(item, within(heading, label));
      end = itemEnd(document, item);
    } else if (table) {
      const tableHead = document.lines.slice(line - 1, line + 1).join('\n');
      for (const { line: start, cells } of table.rows) {
        const text = [cells[0], cells.slice(1).join(' - ')].filter(Boolean).join(': ');
        statements.push({
          ...statementAt(document, { start, end: start + 1 }, within(heading, label)),
          text,
          tableHead,
        });
      }
      end = (table.rows.at(-1)?.line ?? line + 1) + 1;
    } else if (kind === LineKind.text || kind === LineKind.code) {
      end = paragraphEnd(document, line, range.end);
      const paragraph = statementAt(document, { start: line, end }, heading);
      let next = end;
      while (document.kinds[next - 1] === LineKind.blank) next++;
      const opensGroup = items.has(next) || tables.has(next) ? leadIn(paragraph.text) : undefined;
      if (!opensGroup) statements.push({ ...paragraph, group: within(heading, label) });
      label = opensGroup ?? label;
    } else if (headings.has(line)) {
      [heading, label] = [headings.get(line), undefined];
    }
    line = end;
  }
  return statements;
}

// The items of a story's Acceptance, each with its proof from the proof matrix.
import { perObject } from '../../base/per-object.js';
import { keyOf } from '../../base/text.js';
import { type LineRange, linesWhere, type MarkdownDocument } from '../../markdown/document.js';
import { withoutMarkers } from '../../markdown/fields.js';
import { LineKind } from '../../markdown/scan.js';
import { readTables, type Table } from '../../markdown/tables.js';
import type { Story } from '../epic.js';
import { acceptanceLines } from './acceptance.js';
import { findProofMatrix, isPlaceholder } from './sections.js';
import type { StoryFile } from './story-file.js';

export interface AcceptanceItem {
  /** As written, such as `A1` or `AC-02`. In a numbered list without ids, the item's number. */
  id: string | null;
  /** On one line, without its id, its tick box and any code fence. */
  text: string;
  proof: string | null;
}

type Item = Omit<AcceptanceItem, 'proof'>;

const ID = String.raw`\p{Lu}{1,4}[- ]?\d{1,4}(?:\.\d{1,3})?[a-z]?`;
const AFTER_ID = String.raw`[*_\x60]{0,3}(?: ?[:：]|[.)\]](?= |\*)| ?[–—→]| ->?(?= )|$)[*_]{0,3} *`;

/** An id needs emphasis or punctuation to set it off, unless it is as short as `A1`: `HTTP 404 is shown` has none. */
const LEADING_ID = new RegExp(
  String.raw`^(?:[*_\x60[(]{0,3}(${ID})${AFTER_ID}|[*_\x60]{1,3}(${ID})[*_\x60]{1,3} +|(AC?-?\d{1,3}) +)`,
  'u',
);
const LEADING_IDS = new RegExp(
  String.raw`^[*_\x60]{0,3}(${ID}(?:(?:, ?| and | ?[/&–-] ?)${ID}){1,20})${AFTER_ID}`,
  'u',
);
const TICK = /^(?:\[[ xX]\]|[✅✓✔☑☐⬜]\uFE0F?) */u;

/** The columns that may hold a proof, the likeliest first. */
const PROOF_COLUMNS = [
  /^(?:proof|evidence)$/,
  /\b(?:proof|evidence|prove[dn])\b(?! (?:status|maturity|type))/,
  /\b(?:tests?|verif\w+|command|check|how)\b/,
];

/** `**A1:** It adds.` gives the id `A1` and the text `It adds.` */
export function splitId(written: string): Item {
  const text = written.replace(TICK, '');
  const match = LEADING_ID.exec(text);
  if (!match) return { id: null, text };

  return { id: match[1] ?? match[2] ?? match[3] ?? null, text: text.slice(match[0].length) };
}

/** An item as it is written: its first line, and the lines that continue it. */
interface Block {
  kind: 'bullet' | 'heading' | 'paragraph';
  /** Of a numbered list's item. */
  number: string | undefined;
  /** For a bullet, how deep it is nested. */
  depth: number;
  parts: string[];
}

/** A nested bullet continues its parent, and everything under a heading with an id continues that heading. */
function* blocksOf(
  { visible, kinds, depths, itemDepths }: MarkdownDocument,
  lines: readonly number[],
): Generator<Block> {
  let open: Block | undefined;

  for (const line of lines) {
    const kind = kinds[line - 1];
    if (kind !== LineKind.text && kind !== LineKind.heading) continue;

    const written = visible[line - 1] ?? '';
    const text = withoutMarkers(written);
    const depth = itemDepths[line - 1] ?? 0;
    const hasId = splitId(text).id !== null;

    const isInsideItem = depth > 0 ? depth > (open?.depth ?? 0) && open?.kind === 'bullet' : Boolean(depths[line - 1]);
    const isWrapped = depth === 0 && kinds[line - 2] === LineKind.text;
    const isUnderHeading = open?.kind === 'heading' && kind === LineKind.text;
    if (open && !hasId && (isInsideItem || isWrapped || isUnderHeading)) {
      open.parts.push(text);
      continue;
    }

    if (open) yield open;

    // A heading without an id only groups the items below it.
    if (kind === LineKind.heading && !hasId) {
      open = undefined;
      continue;
    }

    const textKind = depth > 0 ? 'bullet' : 'paragraph';
    const number = /^\s*(\d{1,9})[.)] /.exec(written)?.[1];
    open = { kind: kind === LineKind.heading ? 'heading' : textKind, number, depth, parts: [text] };
  }

  if (open) yield open;
}

/**
 * What `readRow` makes of each table row on these lines, and the other blocks. A row or a block is dropped once it has
 * been read, because 5 MiB can hold a million of them.
 */
function contentOf<Row>(
  document: MarkdownDocument,
  lines: readonly number[],
  readRow: (cells: readonly string[], table: Table) => Row,
): { rows: Row[]; blocks: Iterable<Block> } {
  const span: LineRange = { start: lines[0] ?? 1, end: (lines.at(-1) ?? 0) + 1 };
  const headers = new Set(lines.filter((line) => document.kinds[line] === LineKind.tableDelimiter));

  const rows: Row[] = [];
  const isInTable = new Uint8Array(span.end);
  const tables = readTables(document, span, ({ line, cells }, table) => {
    if (!headers.has(table.line)) return false;

    rows.push(readRow(cells, table));
    isInTable[line] = 1;
    return false;
  });
  for (const { line } of tables) isInTable[line] = 1;

  const otherLines = lines.filter((line) => !isInTable[line]);
  return { rows, blocks: blocksOf(document, otherLines) };
}

function itemOfRow([first = '', ...rest]: readonly string[]): Item {
  const { id, text } = /^\d{1,4}$/.test(first) ? { id: first, text: '' } : splitId(first);
  return { id, text: [text, ...rest].filter(Boolean).join(' — ') };
}

function readItems(story: StoryFile): Item[] {
  const { rows, blocks } = contentOf(story.document, acceptanceLines(story), itemOfRow);

  // Markdown counts on from a list's first number, so `1.` three times is 1, 2, 3.
  let counted = 0;
  const listed = Array.from(blocks, ({ kind, number, parts }) => {
    const { id, text } = splitId(parts.join(' ').trim());
    if (number) counted = Math.max(counted + 1, Number(number));
    return { id: id ?? (number ? String(counted) : null), text, isProse: kind === 'paragraph' && id === null };
  });

  // Beside real items, a paragraph is an introduction, and a table without ids is an example.
  const bullets: Item[] = listed.filter(({ isProse }) => !isProse);
  const rowsWithIds = rows.filter(({ id }) => /^\D/.test(id ?? ''));
  const items = [bullets.concat(rowsWithIds), rows, listed].find((candidates) => candidates.length > 0) ?? [];
  return items.filter(({ text }) => !isPlaceholder(text));
}

/** `AC-01` and `ac1` are the same id. */
const idKey = (id: string): string => id.toLowerCase().replace(/[- ]|(?<!\d)0+(?=\d)/g, '');

/** The keys by which a row of the matrix names its items: one id, several, a range such as `A1–A3`, or the item's words. */
function keysNamedBy(subject: string): string[] {
  const ids = LEADING_IDS.exec(subject)?.[1];
  if (!ids) return [idKey(splitId(subject).id ?? keyOf(subject))];

  const [, prefix, from, to] = /^(\p{Lu}+)-?(\d{1,2}) ?[–-] ?\1-?(\d{1,2})$/u.exec(ids) ?? [];
  if (!prefix) return (ids.match(new RegExp(ID, 'gu')) ?? []).map(idKey);
  return Array.from({ length: Number(to) - Number(from) + 1 }, (_, step) => idKey(`${prefix}${Number(from) + step}`));
}

/** What a row or a bullet of the matrix is about, and its proof. */
type MatrixRow = [subject: string, proof: string];

const proofColumnOf = perObject(({ columns }: Table) => {
  const found = PROOF_COLUMNS.map((name) => columns.findIndex((column, index) => index > 0 && name.test(column)));
  return found.find((index) => index > 0) ?? columns.length - 1;
});

function proofOfRow(cells: readonly string[], table: Table): MatrixRow {
  return [cells[0] ?? '', cells[proofColumnOf(table)] ?? ''];
}

function proofOfBlock({ number, parts }: Block): MatrixRow {
  const text = parts.join(' ').replace(TICK, '');
  const subject = (LEADING_IDS.exec(text) ?? LEADING_ID.exec(text))?.[0];
  if (subject) return [subject.trim(), text.slice(subject.length).trim()];
  if (number) return [number, text];

  const [words = '', separator = ''] = text.split(/(: | [–—→] )/, 2);
  return [words, text.slice(words.length + separator.length)];
}

function* matrixRows(story: StoryFile): Generator<MatrixRow> {
  const matrix = findProofMatrix(story);
  if (!matrix) return;

  const { rows, blocks } = contentOf(story.document, linesWhere(story.document, matrix), proofOfRow);
  yield* rows;
  for (const block of blocks) yield proofOfBlock(block);
}

/** The proofs by the keys of their items. */
function readProofs(story: StoryFile): Map<string, string[]> {
  const proofs = new Map<string, string[]>();

  for (const [subject, proof] of matrixRows(story)) {
    if (isPlaceholder(proof)) continue;

    for (const key of keysNamedBy(subject)) {
      const known = proofs.get(key) ?? [];
      known.push(proof);
      proofs.set(key, known);
    }
  }

  return proofs;
}

/** The items of a story file's own Acceptance. */
export function acceptanceItems(story: StoryFile): AcceptanceItem[] {
  return withProofs(readItems(story), story);
}

/** A story's items in any layout. Another tool's plan has the items, and the journal has their proofs. */
export async function acceptanceItemsOf({ story, file }: { story: Story; file: StoryFile }): Promise<AcceptanceItem[]> {
  const contract = await story.contract?.();
  if (!contract) return acceptanceItems(file);

  // They are known by their place, which is how a pass's prompt numbers them.
  const items = contract.acceptance.map((text, index) => ({ id: String(index + 1), text }));
  return withProofs(items, file);
}

function withProofs(items: readonly Item[], story: StoryFile): AcceptanceItem[] {
  const proofs = readProofs(story);
  const hasOwnIds = items.some(({ id }) => /^\D/.test(id ?? ''));

  return items.map(({ id, text }, index) => {
    // Where the Acceptance has no ids, a matrix calls its second item `2`, `A2` or `AC2`.
    const number = id ?? String(index + 1);
    const byPlace = hasOwnIds ? [] : [number, `a${number}`, `ac${number}`];
    const keys = [id ?? '', keyOf(text), ...byPlace].filter(Boolean).map(idKey);

    const found = keys.map((key) => proofs.get(key)).find(Boolean);
    return { id, text, proof: found?.join('; ') ?? null };
  });
}

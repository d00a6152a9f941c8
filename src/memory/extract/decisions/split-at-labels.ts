// Cuts prose at its labels, wherever they stand: in paragraphs, on one line, on consecutive lines or in bullets.
import { maskCodeSpans } from '../../../markdown/code-spans.js';
import { type Block, unwrap } from '../../../markdown/prose.js';
import type { Table } from '../../../markdown/tables.js';
import { type LabelKind, labelKind, readLabel } from './labels.js';

export interface Part {
  /** Undefined for text that follows no label. */
  kind: LabelKind | undefined;
  /** The label as written, with its colon. */
  label: string;
  text: string;
  /** How many lists hold it. */
  depth: number;
  /** Whether it is the start of a list item. */
  bullet: boolean;
  /** Whether it is the end of a callout, which later text does not continue. */
  closes?: boolean;
}

const LABEL = new RegExp(
  [
    // In bold with a colon, anywhere.
    String.raw`(?<mark>\*\*|__)(?<bold>[^*_:\n\0]{1,120})(?:: ?\k<mark>|\k<mark> ?:)`,
    // In bold at the start of a line: before a dash, with a full stop, or alone.
    String.raw`(?<=^|\n)\*\*(?<runIn>[\p{L} -]{1,40})(?:\.\*\*|\*\*(?: [—–-](?= )|(?=\n|$)))`,
    // Plain, at the start of a line or sentence.
    String.raw`(?<=^|\n|[.;] )[*_]?(?<plain>\p{L}[\p{L}\d ()#-]{1,40})[*_]? ?:[*_]?(?=\s|$)`,
  ].join('|'),
  'gu',
);

function labelOf({ groups = {} }: RegExpMatchArray): ReturnType<typeof readLabel> {
  if (groups.runIn === undefined) return readLabel(groups.bold ?? groups.plain ?? '');
  // With a number or a remark, such a line is a title.
  const kind = /[ -][A-Z]$/.test(groups.runIn) ? undefined : labelKind(groups.runIn);
  return kind && { kind, subject: '' };
}

function splitParagraph(lines: readonly string[], depth: number): Part[] {
  const text = lines.join('\n');
  const cuts = [{ kind: undefined as LabelKind | undefined, subject: '', from: 0, to: 0 }];
  for (const match of maskCodeSpans(text).matchAll(LABEL)) {
    const label = labelOf(match);
    // Without bold, a lower-case word before a colon is more likely the tail of a wrapped sentence.
    const inSentence = match.index > 0 && /^\p{Ll}/u.test(match[0]) && !followsField(text, match.index);
    if (label && !inSentence) cuts.push({ ...label, from: match.index, to: match.index + match[0].length });
  }
  const parts = cuts.map(({ kind, subject, from, to }, index) => {
    const value = text
      .slice(to, cuts[index + 1]?.from)
      .replaceAll('\n', ' ')
      .trim();
    const bare = index < cuts.length - 1 ? value.replace(/ [|·—–-]$/, '') : value;
    return {
      kind,
      label: text.slice(from, to),
      text: [subject, bare].filter(Boolean).join(': '),
      depth,
      bullet: false,
    };
  });
  return parts.filter(({ kind, text }) => kind !== undefined || /[\p{L}\p{N}]/u.test(text));
}

/** Whether the text before `index` ends a sentence, or is itself a lower-case label's line. */
function followsField(text: string, index: number): boolean {
  return /[.!?]\n$/.test(text.slice(Math.max(0, index - 2), index)) || /^\p{Ll}[\p{L} -]{1,40}:/u.test(text);
}

/** Whether the table has a label and its value on each row. */
export function isLabelTable({ columns, rows }: Table): boolean {
  return columns.length === 2 && rows.some(({ cells }) => /^\D+$/.test(cells[0] ?? '') && labelKind(cells[0] ?? ''));
}

/** A table of labels, as the lines that it stands for. */
export function labelLines({ titles, rows }: Table): string[] {
  const header = labelKind(titles[0] ?? '') ? [titles] : [];
  return [...header, ...rows.map(({ cells }) => cells)].map(
    ([label = '', ...value]) => `**${label.replace(/[*:]/g, '')}:** ${value.join(' | ')}`,
  );
}

/** A table below an `Alternatives` label, as the list that it stands for. */
function rowsAsItems({ rows }: Table, depth: number): Part[] {
  return rows.map(({ cells }) => {
    const text = cells.filter((cell) => cell !== '' && !/^\d+$/.test(cell)).join(' — ');
    return { kind: undefined, label: '', text, depth: depth + 1, bullet: true };
  });
}

function partsOfBlock(block: Block, depth: number, before: Part | undefined): Part[] {
  if (block.type === 'paragraph') return splitParagraph(block.lines, depth);

  if (block.type === 'quote') {
    const parts = partsOf(block.blocks, depth);
    return block.isCallout ? parts.map((part, index) => ({ ...part, closes: index === parts.length - 1 })) : parts;
  }

  if (block.type === 'table') {
    if (before?.kind === 'alternative' && before.text === '') return rowsAsItems(block.table, before.depth);
    if (isLabelTable(block.table)) return splitParagraph(labelLines(block.table), depth);
    return [{ kind: undefined, label: '', text: unwrap([block]), depth, bullet: false }];
  }

  return block.items.flatMap((item) =>
    partsOf(item, depth + 1).map((part, index) => ({ ...part, bullet: part.bullet || index === 0 })),
  );
}

/** The parts of `blocks` in order. A table stays in one piece, unless it is one of labels or of alternatives. */
export function partsOf(blocks: readonly Block[], depth = 0): Part[] {
  const parts: Part[] = [];
  for (const block of blocks) for (const part of partsOfBlock(block, depth, parts.at(-1))) parts.push(part);
  return parts;
}

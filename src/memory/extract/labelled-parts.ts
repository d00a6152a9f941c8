// Cuts prose at its labels, wherever they stand: in paragraphs, on one line, on consecutive lines or in bullets.
import { keyOf } from '../../base/text.js';
import { maskCodeSpans } from '../../markdown/code-spans.js';
import { type Block, unwrap } from '../../markdown/prose.js';
import { LABELS, type LabelKind } from './vocabulary.js';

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
}

/** A bold label anywhere, or a plain one at the start of a line or sentence. */
const LABEL =
  /(?<mark>\*\*|__)(?<bold>[^*_:\n\0]{1,120})(?:: ?\k<mark>|\k<mark> ?:)|(?<=^|\n|[.;] )[*_]?(?<plain>\p{L}[\p{L}\d ()#-]{1,40})[*_]? ?:[*_]?(?=\s|$)/gu;

/** What may follow a label's words: `Decisão 2`, `Alternative B`, `Decisão 1 — Cache`, `Motivo (segurança)`. */
const QUALIFIER = /(?: #?(?:\d{1,3}|[A-Z])\b|-\d{1,3}\b| \((?!s\))| [—–-] ).*$/u;

/** The kind of a label, heading or column, and any words in it that name the subject. */
export function readLabel(written: string): { kind: LabelKind; subject: string } | undefined {
  const whole = LABELS.get(keyOf(written));
  if (whole) return { kind: whole, subject: '' };
  const qualifier = QUALIFIER.exec(written);
  const kind = qualifier && LABELS.get(keyOf(written.slice(0, qualifier.index)));
  if (!kind) return undefined;
  return { kind, subject: /\p{L}{3}/u.test(qualifier[0]) ? qualifier[0].replace(/^[\s\d#—–-]+/, '') : '' };
}

function splitParagraph(lines: readonly string[], depth: number): Part[] {
  const text = lines.join('\n');
  const cuts = [{ kind: undefined as LabelKind | undefined, subject: '', from: 0, to: 0 }];
  for (const match of maskCodeSpans(text).matchAll(LABEL)) {
    const label = readLabel(match.groups?.bold ?? match.groups?.plain ?? '');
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

/** The parts of `blocks` in order. A table stays in one piece. */
export function partsOf(blocks: readonly Block[], depth = 0): Part[] {
  return blocks.flatMap((block): Part[] => {
    if (block.type === 'paragraph') return splitParagraph(block.lines, depth);
    if (block.type === 'quote') return partsOf(block.blocks, depth);
    if (block.type === 'table') return [{ kind: undefined, label: '', text: unwrap([block]), depth, bullet: false }];
    return block.items.flatMap((item) =>
      partsOf(item, depth + 1).map((part, index) => ({ ...part, bullet: part.bullet || index === 0 })),
    );
  });
}

// Which of a log entry's `Label: value` lines speak for the entry, and which only cite another review.
import { expandTabs, indentOf } from '../../markdown/containers.js';
import type { LineRange, MarkdownDocument } from '../../markdown/document.js';
import { type TextAt, valuesOf } from '../../markdown/field-values.js';
import { type FieldAt, fieldAt, parseField } from '../../markdown/fields.js';
import type { EntryRange } from './ranges.js';

/** What a verdict is read from. */
export interface EntryParts {
  document: MarkdownDocument;
  range: EntryRange;
  headline: string;
  own: FieldAt[];
  /** The fields inside `<details>`, which may quote another review. */
  folded: FieldAt[];
}

export const NAMES_EARLIER_REVIEW = /^(?:previous|prior|earlier|original|last|superseded)\b/;

/** The gap between a sentence and a label that follows it on the same line. */
export const BEFORE_RUN_ON_LABEL =
  /(?<=[.;|]) (?=\*{0,2}(?:Decision|Verdict|Risk lenses (?:reviewed|activated)|Finding closure|Prior finding closure)\*{0,2}:)/;

export function indentAt({ visible }: MarkdownDocument, { line }: FieldAt): number {
  return indentOf(expandTabs(visible[line - 1] ?? ''));
}

/** The values of the first field with that label. A folded field counts only where the entry has none of its own. */
export function valuesLabelled({ document, range, own, folded }: EntryParts, label: RegExp): TextAt[] {
  const hasLabel = ({ key }: FieldAt): boolean => label.test(key);
  const field = own.find(hasLabel) ?? folded.find(hasLabel);
  return field ? valuesOf(document, field, range) : [];
}

/** `fields` without those that are nested under a label such as `Previous review:`. */
export function withoutCited(document: MarkdownDocument, fields: readonly FieldAt[], entry: LineRange): FieldAt[] {
  let citation: FieldAt | undefined;

  return fields.filter((field) => {
    const isCited = citation && indentAt(document, field) > indentAt(document, citation);
    if (isCited) return false;

    const opensCitation = field.line > entry.start && NAMES_EARLIER_REVIEW.test(field.key);
    citation = opensCitation ? field : undefined;
    return true;
  });
}

/** The fields that run on in an entry's opening paragraph, as in `Review. Decision: approve. Finding closure: none.` */
export function runOnFields({ visible, itemDepths }: MarkdownDocument, entry: LineRange): FieldAt[] {
  const fields: FieldAt[] = [];

  for (let line = entry.start; line < entry.end; line++) {
    const text = visible[line - 1];
    const opensNestedBullet = line > entry.start && Boolean(itemDepths[line - 1]);
    if (!text || opensNestedBullet) break;

    for (const piece of text.split(BEFORE_RUN_ON_LABEL).slice(1)) {
      const field = parseField(piece);
      if (field) fields.push(fieldAt(field, line));
    }
  }

  return fields;
}

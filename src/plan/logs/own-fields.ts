// Which of a log entry's fields speak for it, and which only cite another review.
import { expandTabs, indentOf } from '../../markdown/containers.js';
import type { LineRange, MarkdownDocument } from '../../markdown/document.js';
import type { FieldAt } from '../../markdown/fields.js';

const NAMES_EARLIER = /^(?:previous|prior|earlier|original|last|superseded)\b/;

export function indentAt({ visible }: MarkdownDocument, { line }: FieldAt): number {
  return indentOf(expandTabs(visible[line - 1] ?? ''));
}

/** `fields` without those that are nested under a label such as `Previous review:`. */
export function withoutCited(document: MarkdownDocument, fields: readonly FieldAt[], entry: LineRange): FieldAt[] {
  let citing: FieldAt | undefined;
  return fields.filter((field) => {
    if (citing && indentAt(document, field) > indentAt(document, citing)) return false;
    citing = field.line > entry.start && NAMES_EARLIER.test(field.key) ? field : undefined;
    return true;
  });
}

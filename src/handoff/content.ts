import { maskCodeSpans } from '../markdown/code-spans.js';
import type { LineRange, MarkdownDocument } from '../markdown/document.js';
import { withoutMarkers } from '../markdown/fields.js';
import { LineKind } from '../markdown/scan.js';

/** `[like this]` or `<like this>`, but no link. */
const PLACEHOLDER = /\[[^[\]]*\](?![([])|<(?![a-z]{2,10}:\/\/)[^<>]*>/g;
const BARE_LABEL = /^(?:\*\*[^*]*(?::\*\*|\*\* ?:)|[\p{L} ]{1,30}:)/u;
const FENCE = /^[ \t>]*(?:```|~~~)/;

function withoutPlaceholders(text: string): string {
  let kept = '';
  let done = 0;
  for (const match of maskCodeSpans(text).matchAll(PLACEHOLDER)) {
    kept += text.slice(done, match.index);
    done = match.index + match[0].length;
  }
  return kept + text.slice(done);
}

/** Whether `text` has more than a label and unfilled placeholders. */
export function saysSomething(text: string): boolean {
  return /[\p{L}\p{N}\p{So}]/u.test(withoutPlaceholders(text).replace(BARE_LABEL, ''));
}

/** Sub-headings, comments, placeholders and a table's header are a form that nobody has filled in. */
export function isFilledIn({ kinds, lines, visible }: MarkdownDocument, range: LineRange): boolean {
  for (let index = range.start - 1; index < range.end - 1; index++) {
    const line = lines[index] ?? '';
    if (kinds[index] === LineKind.code && line !== '' && !FENCE.test(line)) return true;
    const isText = kinds[index] === LineKind.text && kinds[index + 1] !== LineKind.tableDelimiter;
    if (isText && saysSomething(withoutMarkers(visible[index] ?? ''))) return true;
  }
  return false;
}

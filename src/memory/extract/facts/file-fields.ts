import { keyOf } from '../../../base/text.js';
import type { MarkdownDocument } from '../../../markdown/document.js';
import { type FieldAt, fieldAt, parseField, withoutMarkers } from '../../../markdown/fields.js';
import { LineKind } from '../../../markdown/scan.js';
import { splitRow } from '../../../markdown/table-row.js';

/** `**Date:** 2026-04-10 | **Status:** Done` is two fields. */
const NEXT_FIELD = /(?: [|·] | )(?=\*\*[^*:]{1,40}(?::\*\*|\*\*:))| [|·] (?=\p{Lu}[\p{L} ]{1,30}: )/u;

const known = new WeakMap<MarkdownDocument, FieldAt[]>();

function fieldsOnLine(document: MarkdownDocument, line: number): FieldAt[] {
  const kind = document.kinds[line - 1];
  const text = (kind === LineKind.frontMatter ? document.lines[line - 1] : document.visible[line - 1]) ?? '';
  if (text.startsWith('|')) {
    const [label, value, ...more] =
      document.kinds[line] === LineKind.tableDelimiter || text.length > 200 ? [] : splitRow(text);
    return label && value && more.length === 0
      ? [{ key: keyOf(label.text), value: value.text, emphasised: false, line }]
      : [];
  }
  if (!text.includes(':') || !parseField(text)) return [];
  return withoutMarkers(text)
    .split(NEXT_FIELD)
    .flatMap((piece) => parseField(piece) ?? [])
    .map((field) => fieldAt(field, line));
}

/**
 * Every `label: value` that may describe an epic or a report, in file order: front matter, labelled lines, rows of
 * two-column tables, and a heading with its value on the next line.
 */
export function describingFields(document: MarkdownDocument): FieldAt[] {
  const cached = known.get(document);
  if (cached) return cached;
  const fields: FieldAt[] = [];
  for (let line = 1; line < document.end; line++) for (const field of fieldsOnLine(document, line)) fields.push(field);
  for (const { key, start, ownEnd, line } of document.sections) {
    const first = document.visible.slice(start - 1, Math.min(ownEnd, start + 3) - 1).find(Boolean) ?? '';
    if (first && !first.startsWith('|')) fields.push({ key, value: withoutMarkers(first), emphasised: false, line });
  }
  known.set(
    document,
    fields.sort((a, b) => a.line - b.line),
  );
  return fields;
}

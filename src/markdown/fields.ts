import { keyOf } from '../base/text.js';
import type { LineRange, MarkdownDocument } from './document.js';

/** A `Label: value` line. */
export interface Field {
  /** The label for matching: `**Criado em:**` gives `criado em`. */
  key: string;
  /** The rest of the line, as written. */
  value: string;
  /** Whether the label is bold or italic, which sets a field apart from a sentence with a colon. */
  emphasised: boolean;
}

export interface FieldAt extends Field {
  line: number;
}

const LINE_MARKERS = /^[ \t>]*(?:#{1,6}[ \t]+|(?:[-+*]|\d{1,9}[.)])[ \t]+(?:\[[ xX]\] +)?)?/;

/** In order: `**Label:** value`, `**Label**: value`, `**Label: value**`, `Label: value`. A label holds no backtick. */
const FORMS: readonly RegExp[] = [
  /^(?<mark>\*{1,3}|_{1,3})(?<label>[^*_`:\s][^*`:]{0,79}):[ ]?\k<mark>(?<value>.*)$/,
  /^(?<mark>\*{1,3}|_{1,3})(?<label>[^*_`:\s][^*`:]{0,79})\k<mark> ?:(?<value>.*)$/,
  /^(?<mark>\*\*|__)(?<label>[^*_`:\s][^*`:]{0,79}):(?<value>.*)\k<mark>$/,
  /^(?<label>[^*`:|\s][^*`:|]{0,79}):(?!\/\/)(?<value>.*)$/,
];

const PLAIN_FORMS = FORMS.slice(-1);

/** `line` without its indent and its quote, bullet or heading marks. */
export function withoutMarkers(line: string): string {
  return line.replace(LINE_MARKERS, '');
}

/** The field that `line` starts with. It may be quoted, a bullet or a heading. */
export function parseField(line: string): Field | undefined {
  if (!line.includes(':')) return undefined;
  const text = withoutMarkers(line);
  for (const form of /^[*_]/.test(text) ? FORMS : PLAIN_FORMS) {
    const groups = form.exec(text)?.groups;
    if (groups)
      return { key: keyOf(groups.label ?? ''), value: (groups.value ?? '').trim(), emphasised: Boolean(groups.mark) };
  }
  return undefined;
}

/** Spelled out, because an object made by spreading takes several times the memory. */
export function fieldAt({ key, value, emphasised }: Field, line: number): FieldAt {
  return { key, value, emphasised, line };
}

export function readFields(document: MarkdownDocument, range: LineRange = document): FieldAt[] {
  const fields: FieldAt[] = [];
  for (let line = range.start; line < range.end; line++) {
    const field = parseField(document.visible[line - 1] ?? '');
    if (field) fields.push(fieldAt(field, line));
  }
  return fields;
}

/** Struck-out text, emoji short codes, entities and HTML tags: none of them says what a value is. */
const DECORATION = /~~[^~]{1,200}~~|:[a-z0-9_+-]{1,40}:|<\/?[a-z]{1,10}(?: [a-z]+="[^"<>]{0,200}")* ?\/?>|&#?\w{1,8};/g;

export function undecorated(value: string): string {
  return value.replace(DECORATION, ' ');
}

/** A value's words, for matching: `~~Draft~~ :tada: **Done**` gives `done`. */
export function valueKey(value: string): string {
  return keyOf(undecorated(value));
}

/** A value without the bold and backticks that people put around it. */
export function plainValue(value: string): string {
  return value.replace(/[*`]/g, '').trim();
}

// Reads the values of a labelled field, which may follow the label, wrap onto the next line, or be a list below it.
import { expandTabs, indentOf } from './containers.js';
import type { LineRange, MarkdownDocument } from './document.js';
import { type FieldAt, withoutMarkers } from './fields.js';
import { LineKind } from './scan.js';

/** A piece of text, and the line on which it starts. */
export interface TextAt {
  text: string;
  line: number;
}

const BULLET = /^ *(?:[-+*]|\d{1,9}[.)]) /;

/**
 * The items under the label on `field.line`. Each is a bullet one level in, joined with the lines that continue it.
 * The first line that is indented no further than the label ends them.
 */
export function itemsBelow({ visible, lines, kinds }: MarkdownDocument, field: FieldAt, range: LineRange): TextAt[] {
  const inFrontMatter = kinds[field.line - 1] === LineKind.frontMatter;
  const source = inFrontMatter ? lines : visible;
  const label = expandTabs(source[field.line - 1] ?? '');
  // `**Files:**` on a line of its own may have its list directly below, with no indent.
  const allowsFlushList = !BULLET.test(label) && field.value === '';

  const items: TextAt[] = [];
  let itemIndent = Number.POSITIVE_INFINITY;
  for (let line = field.line + 1; line < range.end; line++) {
    const text = expandTabs(source[line - 1] ?? '');
    if (text === '') continue;

    const indent = indentOf(text);
    const isBullet = BULLET.test(text);
    const isListOfLabel = indent === indentOf(label) && isBullet && allowsFlushList;
    if (indent <= indentOf(label) && !isListOfLabel) break;

    const last = items.at(-1);
    const continuesLast = indent > itemIndent || !isBullet;
    if (last && continuesLast) {
      last.text += ` ${withoutMarkers(text)}`;
    } else {
      items.push({ text: withoutMarkers(text), line });
      if (isBullet) itemIndent = indent;
    }
  }
  return items;
}

/** A label's value on its own line, then the items below it. A value that only wraps is one item. */
export function valuesOf(document: MarkdownDocument, field: FieldAt, range: LineRange): TextAt[] {
  const below = itemsBelow(document, field, range);
  if (field.value === '') return below;

  const wraps = below[0] && !BULLET.test(expandTabs(document.visible[below[0].line - 1] ?? ''));
  const rest = wraps ? ` ${below.shift()?.text}` : '';
  return [{ text: field.value + rest, line: field.line }, ...below];
}

import type { LineRange, MarkdownDocument } from './document.js';
import { withoutMarkers } from './fields.js';
import { LineKind } from './scan.js';

/** A bullet or numbered item. As a range, it runs from its first line up to the next item that is not inside it. */
export interface ListItem extends LineRange {
  /** Its first line, without the marker. */
  text: string;
  children: ListItem[];
}

/**
 * The outermost list items in `range`, each with those inside it. An item keeps whatever follows it, indented or not,
 * until the next item or heading: people paste blocks into a log entry without indenting them.
 */
export function readListItems(document: MarkdownDocument, range: LineRange = document): ListItem[] {
  const outermost: ListItem[] = [];
  const open: { item: ListItem; depth: number }[] = [];
  for (let line = range.start; line < range.end; line++) {
    const depth = document.itemDepths[line - 1] ?? 0;
    const isHeading = document.kinds[line - 1] === LineKind.heading && document.depths[line - 1] === 0;
    if (depth === 0 && !isHeading) continue;
    for (let last = open.at(-1); last && last.depth >= depth; last = open.at(-1)) {
      last.item.end = line;
      open.pop();
    }
    if (isHeading) continue;
    const item = { start: line, end: range.end, text: withoutMarkers(document.visible[line - 1] ?? ''), children: [] };
    (open.at(-1)?.item.children ?? outermost).push(item);
    open.push({ item, depth });
  }
  return outermost;
}

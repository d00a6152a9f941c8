import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  LineKind,
  withoutMarkers
} from "./shared.base.at-most.mjs";

// src/markdown/lists.ts
function readListItems(document, range = document) {
  const outermost = [];
  const open = [];
  for (let line = range.start; line < range.end; line++) {
    const depth = document.itemDepths[line - 1] ?? 0;
    const isHeading = document.kinds[line - 1] === LineKind.heading && document.depths[line - 1] === 0;
    if (depth === 0 && !isHeading) continue;
    for (let last = open.at(-1); last && last.depth >= depth; last = open.at(-1)) {
      last.item.end = line;
      open.pop();
    }
    if (isHeading) continue;
    const item = { start: line, end: range.end, text: withoutMarkers(document.visible[line - 1] ?? ""), children: [] };
    (open.at(-1)?.item.children ?? outermost).push(item);
    open.push({ item, depth });
  }
  return outermost;
}

export {
  readListItems
};

import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  LineKind,
  expandTabs,
  indentOf
} from "./shared.markdown.containers.mjs";
import {
  withoutMarkers
} from "./shared.markdown.fields.mjs";

// src/markdown/field-values.ts
var BULLET = /^ *(?:[-+*]|\d{1,9}[.)]) /;
function itemsBelow({ visible, lines, kinds }, field, range) {
  const inFrontMatter = kinds[field.line - 1] === LineKind.frontMatter;
  const source = inFrontMatter ? lines : visible;
  const label = expandTabs(source[field.line - 1] ?? "");
  const allowsFlushList = !BULLET.test(label) && field.value === "";
  const items = [];
  let itemIndent = Number.POSITIVE_INFINITY;
  for (let line = field.line + 1; line < range.end; line++) {
    const text = expandTabs(source[line - 1] ?? "");
    if (text === "") continue;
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
function valuesOf(document, field, range) {
  const below = itemsBelow(document, field, range);
  if (field.value === "") return below;
  const wraps = below[0] && !BULLET.test(expandTabs(document.visible[below[0].line - 1] ?? ""));
  const rest = wraps ? ` ${below.shift()?.text}` : "";
  return [{ text: field.value + rest, line: field.line }, ...below];
}

export {
  itemsBelow,
  valuesOf
};

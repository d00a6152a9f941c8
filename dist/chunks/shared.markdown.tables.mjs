import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  LineKind,
  splitRow
} from "./shared.markdown.containers.mjs";
import {
  keyOf
} from "./shared.base.remembered.mjs";

// src/markdown/tables.ts
function cellsAt(document, line) {
  const text = document.visible[line - 1] ?? "";
  const bare = document.depths[line - 1] ? text.replace(/^[ \t>]*(?:(?:[-+*]|\d{1,9}[.)]) +)?/, "") : text;
  return splitRow(bare).map((cell) => cell.text);
}
function readTables(document, range = document) {
  const { kinds, depths, itemDepths, visible } = document;
  const tables = [];
  for (let line = range.start + 1; line < range.end; line++) {
    if (kinds[line - 1] !== LineKind.tableDelimiter) continue;
    const titles = cellsAt(document, line - 1);
    const table = { line: line - 1, columns: titles.map(keyOf), titles, rows: [] };
    for (let next = line + 1; next < range.end; next++) {
      if (kinds[next - 1] === LineKind.comment) continue;
      const isRow = kinds[next - 1] === LineKind.text && depths[next - 1] === depths[line - 1] && !itemDepths[next - 1];
      if (!isRow || kinds[next] === LineKind.tableDelimiter) break;
      if (visible[next - 1]?.includes("|")) table.rows.push({ line: next, cells: cellsAt(document, next) });
    }
    tables.push(table);
  }
  return tables;
}

export {
  readTables
};

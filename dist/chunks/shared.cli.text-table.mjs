import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  stringWidth
} from "./shared.string-width.index.mjs";
import {
  remembered
} from "./shared.base.at-most.mjs";

// src/cli/text-table.ts
var measureGraphemes = remembered(stringWidth);
function widthOf(cell) {
  return /^[ -~]*$/.test(cell) ? cell.length : measureGraphemes(cell);
}
function textTable(rows) {
  const measured = rows.map((row) => row.map((text) => ({ text, width: widthOf(text) })));
  const columnWidths = [];
  for (const row of measured) {
    for (const [column, { width }] of row.entries()) columnWidths[column] = Math.max(columnWidths[column] ?? 0, width);
  }
  const lines = measured.map((row) => {
    const padded = row.map(({ text, width }, column) => text + " ".repeat((columnWidths[column] ?? 0) - width));
    return padded.join("  ").trimEnd();
  });
  return lines.join("\n");
}

export {
  textTable
};

import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  stringWidth
} from "./chunk-UJ4PDKLA.mjs";

// src/cli/text-table.ts
function measurer() {
  const widths = /* @__PURE__ */ new Map();
  return (text) => {
    if (/^[ -~]*$/.test(text)) return text.length;
    const width = widths.get(text) ?? stringWidth(text);
    widths.set(text, width);
    return width;
  };
}
function textTable(rows) {
  const measure = measurer();
  const widths = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, measure(cell));
  }
  const pad = (cell, column) => cell + " ".repeat((widths[column] ?? 0) - measure(cell));
  return rows.map((row) => [...row.slice(0, -1).map(pad), row.at(-1)].join("  ").trimEnd()).join("\n");
}

export {
  textTable
};

import type { MarkdownDocument } from '../../markdown/document.js';
import { splitRow } from '../../markdown/table-row.js';
import { readTables } from '../../markdown/tables.js';
import { readStatus } from '../../plan/statuses.js';

/** Lines that have a status and a story file in their cells but are in no table, as after a blank line. */
export function strayRowLines(document: MarkdownDocument): number[] {
  const inTables = new Set(
    readTables(document).flatMap((table) => [table.line, ...table.rows.map(({ line }) => line)]),
  );

  return document.visible.flatMap((text, index) => {
    if (inTables.has(index + 1) || !text.includes('|') || !/\.md\b/i.test(text)) return [];

    const cells = splitRow(text);
    return cells.length >= 3 && cells.some((cell) => readStatus(cell.text)) ? [index + 1] : [];
  });
}

import { keyOf } from '../base/text.js';
import type { LineRange, MarkdownDocument } from './document.js';
import { LineKind } from './scan.js';
import { splitRow } from './table-row.js';

export interface TableRow {
  line: number;
  /** As written: there may be more or fewer than the table has columns. */
  cells: string[];
}

export interface Table {
  /** The header's line. */
  line: number;
  /** The header cells as keys: `**Step**` gives `step`. */
  columns: string[];
  /** The header cells as written. */
  titles: string[];
  rows: TableRow[];
}

function cellsAt(document: MarkdownDocument, line: number): string[] {
  const text = document.visible[line - 1] ?? '';
  const bare = document.depths[line - 1] ? text.replace(/^[ \t>]*(?:(?:[-+*]|\d{1,9}[.)]) +)?/, '') : text;
  return splitRow(bare).map((cell) => cell.text);
}

/**
 * The tables in `range`. Unlike on GitHub, a row that was commented out does not end its table.
 * `keepsRow` sees each row as it is read, so it can refuse a huge table before all of it is in memory.
 */
export function readTables(
  document: MarkdownDocument,
  range: LineRange = document,
  keepsRow: (row: TableRow, table: Table) => boolean = () => true,
): Table[] {
  const { kinds, depths, itemDepths, visible } = document;
  const tables: Table[] = [];
  for (let line = range.start + 1; line < range.end; line++) {
    if (kinds[line - 1] !== LineKind.tableDelimiter) continue;
    const titles = cellsAt(document, line - 1);
    const table: Table = { line: line - 1, columns: titles.map(keyOf), titles, rows: [] };
    for (let next = line + 1; next < range.end; next++) {
      if (kinds[next - 1] === LineKind.comment) continue;
      const isRow = kinds[next - 1] === LineKind.text && depths[next - 1] === depths[line - 1] && !itemDepths[next - 1];
      if (!isRow || kinds[next] === LineKind.tableDelimiter) break;
      if (!visible[next - 1]?.includes('|')) continue;

      const row = { line: next, cells: cellsAt(document, next) };
      if (keepsRow(row, table)) table.rows.push(row);
    }
    tables.push(table);
  }
  return tables;
}

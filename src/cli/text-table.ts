import stringWidth from 'string-width';
import { remembered } from '../base/remembered.js';

const measureGraphemes = remembered(stringWidth);

/** Measuring by grapheme is slow, and most cells are plain ASCII or repeat. */
function widthOf(cell: string): number {
  return /^[ -~]*$/.test(cell) ? cell.length : measureGraphemes(cell);
}

/** Rows as aligned columns. Cells may hold colour and emoji. */
export function textTable(rows: readonly (readonly string[])[]): string {
  const measured = rows.map((row) => row.map((text) => ({ text, width: widthOf(text) })));

  const columnWidths: number[] = [];
  for (const row of measured) {
    for (const [column, { width }] of row.entries()) columnWidths[column] = Math.max(columnWidths[column] ?? 0, width);
  }

  const lines = measured.map((row) => {
    const padded = row.map(({ text, width }, column) => text + ' '.repeat((columnWidths[column] ?? 0) - width));
    return padded.join('  ').trimEnd();
  });
  return lines.join('\n');
}

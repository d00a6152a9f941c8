import stringWidth from 'string-width';

/** Measuring by grapheme is slow, and most cells are plain or repeat. */
function measurer(): (text: string) => number {
  const widths = new Map<string, number>();
  return (text) => {
    if (/^[ -~]*$/.test(text)) return text.length;
    const width = widths.get(text) ?? stringWidth(text);
    widths.set(text, width);
    return width;
  };
}

/** Rows as aligned columns. Cells may hold colour and emoji. */
export function textTable(rows: readonly (readonly string[])[]): string {
  const measure = measurer();
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, measure(cell));
  }
  const pad = (cell: string, column: number): string => cell + ' '.repeat((widths[column] ?? 0) - measure(cell));
  return rows.map((row) => [...row.slice(0, -1).map(pad), row.at(-1)].join('  ').trimEnd()).join('\n');
}

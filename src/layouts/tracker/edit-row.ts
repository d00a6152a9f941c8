import { blankHidden } from '../../markdown/blank-hidden.js';
import { type Cell, splitRow } from '../../markdown/table-row.js';

/** The cells of a row as it stands in the file, where offsets differ from those of the text that was parsed. */
export function rawCells(line: string): Cell[] {
  return splitRow(blankHidden(line));
}

/** `line` with `value` in the cell at `place`. The padding and any comment beside the old value stay. */
export function withCellValue(line: string, place: number, value: string): string {
  const cells = rawCells(line);
  const cell = cells[place];
  if (!cell) {
    const end = cells.at(-1)?.end ?? 0;
    return `${line.slice(0, end)}${'| '.repeat(place - cells.length)}| ${value} ${line.slice(end)}`;
  }
  const padded = blankHidden(line).slice(cell.start, cell.end);
  if (cell.text === '') return `${line.slice(0, cell.start)} ${value}${line.slice(cell.start)}`;
  const start = cell.end - padded.trimStart().length;
  return line.slice(0, start) + value + line.slice(cell.start + padded.trimEnd().length);
}

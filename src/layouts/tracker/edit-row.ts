import { maskCodeSpans } from '../../markdown/code-spans.js';
import { type Cell, splitRow } from '../../markdown/table-row.js';

/** `line` with spaces over what the reader skips: a quote's marks, comments and invisible characters. */
export function blankHidden(line: string): string {
  const spaces = (text: string): string => ' '.repeat(text.length);
  const masked = maskCodeSpans(line);
  let shown = '';
  for (let start = masked.indexOf('<!--'); start >= 0; start = masked.indexOf('<!--', shown.length)) {
    const end = line.indexOf('-->', start + 2);
    shown += line.slice(shown.length, start) + spaces(line.slice(start, end < 0 ? undefined : end + 3));
  }
  return (shown + line.slice(shown.length)).replace(/\u200B/g, ' ').replace(/^[\s>]+/, spaces);
}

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

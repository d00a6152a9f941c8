export interface Cell {
  /** Trimmed, with `\|` read as `|`. */
  text: string;
  /** Where the cell lies in the line, padding included and pipes excluded. */
  start: number;
  end: number;
}

/** The cells of one table line. As on GitHub, a pipe splits cells unless it is escaped, also inside backticks. */
export function splitRow(line: string): Cell[] {
  const cells: Cell[] = [];
  let start = 0;
  const close = (end: number): void => {
    const text = line.slice(start, end).trim();
    cells.push({ text: text.includes('\\') ? text.replaceAll('\\|', '|') : text, start, end });
    start = end + 1;
  };
  for (let index = 0; index < line.length; index++) {
    if (line[index] === '\\') index++;
    else if (line[index] === '|') close(index);
  }
  close(line.length);
  if (cells.length > 1 && cells.at(-1)?.text === '') cells.pop();
  if (cells.length > 1 && cells[0]?.text === '') cells.shift();
  return cells;
}

export function isDelimiterRow(line: string): boolean {
  return (
    /^ {0,3}[|:-][|: \t-]*$/.test(line) &&
    line.includes('|') &&
    splitRow(line).every(({ text }) => /^:?-+:?$/.test(text))
  );
}

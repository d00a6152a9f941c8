export interface Cell {
  /** Trimmed, with `\|` read as `|`. */
  text: string;
  /** Where the cell lies in the line, padding included and pipes excluded. */
  start: number;
  end: number;
}

/** The last of these takes the rest of its line, so that a line of nothing but pipes does not become millions of objects. */
const MAX_CELLS = 1000;

/** Backslashes escape each other too, so only an odd number of them counts. */
function isEscaped(line: string, index: number): boolean {
  let backslashes = 0;
  while (index > backslashes && line[index - backslashes - 1] === '\\') backslashes++;
  return backslashes % 2 === 1;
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
  for (let pipe = line.indexOf('|'); pipe >= 0 && cells.length < MAX_CELLS; pipe = line.indexOf('|', pipe + 1)) {
    if (!isEscaped(line, pipe)) close(pipe);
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

import { rawCells } from './edit-row.js';

/** One version of a line in a tracker table. */
export interface RowVersion {
  text: string;
  /** The column titles of its table. */
  titles: readonly string[];
}

export type RowMerge<Row> = { row: Row | undefined } | { conflict: string };

/** What the row says, whatever its padding. */
function meaning(row: RowVersion | undefined): string | undefined {
  return (
    row &&
    JSON.stringify([
      row.titles,
      ...cellsOf(row),
      row.text
        .split('<!--')
        .slice(1)
        .map((part) => part.split('-->')[0]),
    ])
  );
}

function cellsOf({ text }: RowVersion): string[] {
  return rawCells(text).map(({ start, end }) => text.slice(start, end).trim());
}

function mergeCells<Row extends RowVersion>(base: Row, ours: Row, theirs: Row): RowMerge<Row> {
  const [was = [], mine = [], other = []] = [base, ours, theirs].map(cellsOf);
  const sameShape = [ours, theirs].every(({ titles }) => titles.join('|') === base.titles.join('|'));
  if (!sameShape || mine.length !== was.length || other.length !== was.length) {
    return { conflict: 'was changed on one side, and given other columns on the other' };
  }
  const clash = was.findIndex((cell, place) => new Set([cell, mine[place], other[place]]).size === 3);
  if (clash >= 0)
    return { conflict: `has two new values for ${base.titles[clash]}: "${mine[clash]}" and "${other[clash]}"` };
  const margins = (row: RowVersion): string => {
    const cells = rawCells(row.text);
    return `${row.text.slice(0, cells[0]?.start).trim()}\n${row.text.slice(cells.at(-1)?.end).trim()}`;
  };
  if (margins(theirs) !== margins(base) && margins(theirs) !== margins(ours))
    return { conflict: 'was changed on both sides' };
  const theirCells = rawCells(theirs.text);
  const text = rawCells(ours.text).reduceRight((line, { start, end }, place) => {
    const their = theirCells[place];
    if (!their || other[place] === was[place] || other[place] === mine[place]) return line;
    return line.slice(0, start) + theirs.text.slice(their.start, their.end) + line.slice(end);
  }, ours.text);
  return { row: { ...ours, text } };
}

/** Merges one row. A version is undefined where the row does not exist, and so is the result for a deleted row. */
export function mergeRow<Row extends RowVersion>(
  base: Row | undefined,
  ours: Row | undefined,
  theirs: Row | undefined,
): RowMerge<Row> {
  if (ours?.text === base?.text && ours?.titles.join('|') === base?.titles.join('|')) return { row: theirs };
  if (meaning(theirs) === meaning(base) || meaning(theirs) === meaning(ours)) return { row: ours };
  if (meaning(ours) === meaning(base)) return { row: theirs };
  if (!base) return { conflict: 'was added on both sides, differently' };
  if (!ours || !theirs) return { conflict: 'was changed on one side and removed on the other' };
  return mergeCells(base, ours, theirs);
}

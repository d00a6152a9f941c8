import { splitRow } from '../../markdown/table-row.js';
import { readTables } from '../../markdown/tables.js';
import { readStatus } from '../../plan/statuses.js';
import type { Tracker } from './tracker.js';

/** Lines that have a status and a story file in their cells but are in no table, as after a blank line. */
export function strayRowLines({ document, stories }: Pick<Tracker, 'document' | 'stories'>): number[] {
  const storyLines = new Set(stories.map(({ line }) => line));

  const rowLike: number[] = [];
  for (const [index, text] of document.visible.entries()) {
    if (storyLines.has(index + 1) || !text.includes('|') || !/\.md\b/i.test(text)) continue;

    const cells = splitRow(text);
    if (cells.length >= 3 && cells.some((cell) => readStatus(cell.text))) rowLike.push(index + 1);
  }
  if (rowLike.length === 0) return [];

  const inTables = new Set(
    readTables(document).flatMap((table) => [table.line, ...table.rows.map(({ line }) => line)]),
  );
  return rowLike.filter((line) => !inTables.has(line));
}

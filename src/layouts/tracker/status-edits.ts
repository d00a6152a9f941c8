import { editLine } from '../../base/encoding.js';
import { inputError } from '../../base/errors.js';
import type { FileEdit } from '../../base/files.js';
import { type Status, statusLabel } from '../../plan/statuses.js';
import { withCellValue } from './edit-row.js';
import type { TrackerRow } from './row.js';
import type { Tracker } from './tracker.js';

/** Sets the row's Status cell. The result is read back, because an edit that missed would spoil the tracker. */
export function rowEdits(
  { path, bytes: before, stories: rows }: Tracker,
  row: TrackerRow,
  status: Status,
  readBack: (bytes: Uint8Array) => Tracker,
): FileEdit[] {
  if (row.status === status) return [];

  const place = row.table.columns.get('status') ?? 0;
  const bytes = editLine(before, path, row.line, (line) => withCellValue(line, place, statusLabel(status)));

  const after = readBack(bytes).stories;
  const edited = after.find(({ line }) => line === row.line);
  const keepsOthers = row.cells.every((cell, index) => index === place || cell === edited?.cells[index]);
  if (edited?.status === status && keepsOthers && after.length === rows.length) return [{ path, bytes }];

  throw inputError({
    code: 'STATUS_NOT_EDITABLE',
    message: `the markup of step ${row.step}'s row hides where its Status cell is`,
    fix: `Set the cell to ${statusLabel(status)} by hand.`,
    file: path,
    line: row.line,
  });
}

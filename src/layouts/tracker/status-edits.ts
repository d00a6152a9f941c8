import { editLine } from '../../base/encoding.js';
import { inputError } from '../../base/errors.js';
import type { FileEdit } from '../../base/files.js';
import { readStatus, type Status, statusLabel } from '../../plan/statuses.js';
import type { StoryFile } from '../../plan/story-file/story-file.js';
import { blankHidden, withCellValue } from './edit-row.js';
import { parseTracker, type Tracker, type TrackerRow } from './tracker.js';

/** What leads up to a header's value: the colon, then maybe an emoji that stands outside the value's own markup. */
const BEFORE_VALUE = /(:(?:[*_]{1,3}(?=\s|$))?\s*)(?:[^\p{L}\p{N}*`_]{1,8}(?=[*`]))?([*`_]*)/u;

/** Replaces the value alone, so that its backticks or bold and whatever follows them stay. */
function withHeaderValue(line: string, value: string): string {
  const shown = blankHidden(line).trimEnd();
  const found = BEFORE_VALUE.exec(shown);
  if (!found) return line;
  const [whole, colon = '', opening = ''] = found;
  const from = found.index + whole.length;
  const [old = ''] = shown.slice(from).split(/[`*]|(?<!_)_{1,3}(?:\s|$)| [|·] /, 1);
  const gap = old === '' && opening === '' ? ' ' : '';
  return line.slice(0, found.index + colon.length) + gap + opening + value + line.slice(from + old.trimEnd().length);
}

/** Sets the story's `Status:` header. Empty when it has none, or already agrees. */
export function headerEdits({ path, bytes, header }: StoryFile, status: Status): FileEdit[] {
  if (!header.status || readStatus(header.status.text) === status) return [];
  return [
    { path, bytes: editLine(bytes, path, header.status.line, (line) => withHeaderValue(line, statusLabel(status))) },
  ];
}

/** Sets the row's Status cell. The result is read back, because an edit that missed would spoil the tracker. */
export function rowEdits({ path, bytes: before, rows }: Tracker, row: TrackerRow, status: Status): FileEdit[] {
  if (row.status === status) return [];
  const place = row.table.columns.get('status') ?? 0;
  const bytes = editLine(before, path, row.line, (line) => withCellValue(line, place, statusLabel(status)));
  const after = parseTracker(bytes, path).rows;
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

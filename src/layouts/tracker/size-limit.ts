// Each row and dependency becomes several objects, so 5 MiB of tiny ones would take gigabytes.
import { inputError } from '../../base/errors.js';
import type { TableRow } from '../../markdown/tables.js';
import type { TrackerTable } from './row.js';

const MAX_ROWS = 50_000;
const MAX_DEPENDS_LENGTH = 512 * 1024;

/** A function that counts each row of one tracker, and throws at the first that is past a limit. */
export function rowCounter(file: string): (row: TableRow, table: TrackerTable) => void {
  let count = 0;
  let dependsLength = 0;

  return ({ cells, line }, { columns }) => {
    dependsLength += cells[columns.get('depends') ?? -1]?.length ?? 0;
    if (++count <= MAX_ROWS && dependsLength <= MAX_DEPENDS_LENGTH) return;

    throw inputError({
      code: 'TRACKER_TOO_LARGE',
      message: `the tracker has over ${count > MAX_ROWS ? `${MAX_ROWS} rows` : '512 KiB of Depends cells'}`,
      fix: 'Split the epic into several, each with its own MASTER.md.',
      file,
      line,
    });
  };
}

// Each row and dependency becomes several objects, so 5 MiB of tiny ones would take gigabytes.
import { inputError } from '../../base/errors.js';
import type { TableRow } from '../../markdown/tables.js';
import type { TrackerTable } from './row.js';

const MAX_ROWS = 50_000;
const MAX_DEPENDS_LENGTH = 512 * 1024;

export function refuseOversized(tables: readonly { table: TrackerTable; rows: TableRow[] }[], file: string): void {
  let count = 0;
  let dependsLength = 0;
  for (const { table, rows } of tables) {
    for (const { cells, line } of rows) {
      dependsLength += cells[table.columns.get('depends') ?? -1]?.length ?? 0;
      if (++count <= MAX_ROWS && dependsLength <= MAX_DEPENDS_LENGTH) continue;
      throw inputError({
        code: 'TRACKER_TOO_LARGE',
        message: `the tracker has over ${count > MAX_ROWS ? `${MAX_ROWS} rows` : '512 KiB of Depends cells'}`,
        fix: 'Split the epic into several, each with its own MASTER.md.',
        file,
        line,
      });
    }
  }
}

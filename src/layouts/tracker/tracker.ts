import { posix } from 'node:path';
import { inputError } from '../../base/errors.js';
import { joinInside } from '../../base/paths.js';
import { refuseConflictMarkers } from '../../markdown/conflict-markers.js';
import { type MarkdownDocument, parseMarkdown } from '../../markdown/document.js';
import { plainValue, readFields } from '../../markdown/fields.js';
import { readTables, type Table, type TableRow } from '../../markdown/tables.js';
import { type Plan, readPlan, readStatus, type Status } from '../../plan/statuses.js';
import { type Dependency, plainCell, readDepends, readSpec, slugOf } from './cells.js';
import { refuseOversized } from './size-limit.js';

export type Column = 'step' | 'plan' | 'status' | 'deliverable' | 'depends' | 'spec';

export interface TrackerRow {
  step: string;
  /** Undefined when the cell holds an unknown value. */
  status: Status | undefined;
  /** Undefined when the cell holds an unknown value, or there is no Plan column. */
  plan: Plan | undefined;
  deliverable: string;
  depends: Dependency[];
  /** The story's file, relative to the epic's folder. Empty when the row names none. */
  spec: string;
  slug: string;
  /** The story's file, relative to the root. Undefined when the row names none, or one outside the repository. */
  path: string | undefined;
  line: number;
  /** Every cell as written, in the table's order. */
  cells: string[];
  /** The cells as written, by column. A column that the table lacks is undefined. */
  written: Partial<Record<Column, string>>;
  table: TrackerTable;
}

export interface TrackerTable {
  /** The header's line. */
  line: number;
  /** Every header cell, as a key. */
  titles: readonly string[];
  /** Each known column's place among the cells. */
  columns: ReadonlyMap<Column, number>;
}

export interface Tracker {
  /** The name of the epic's folder. */
  epic: string;
  folder: string;
  /** Of MASTER.md. */
  path: string;
  title: string | undefined;
  /** The value of the `Epic ID` field, such as `EPIC-0061`. */
  epicId: string | undefined;
  tables: TrackerTable[];
  rows: TrackerRow[];
  document: MarkdownDocument;
  /** The file as it was read, for edits that keep every other byte. */
  bytes: Uint8Array;
}

const COLUMN_TITLES: Record<Column, readonly string[]> = {
  step: ['step'],
  plan: ['plan', 'plan status'],
  status: ['status'],
  deliverable: ['deliverable'],
  depends: ['depends', 'depends on', 'dependencies'],
  spec: ['spec'],
};
const REQUIRED_COLUMNS: readonly Column[] = ['step', 'status', 'spec'];

function asTrackerTable({ line, columns: titles }: Table): TrackerTable | undefined {
  const places = Object.entries(COLUMN_TITLES).map(([column, names]): [Column, number] => [
    column as Column,
    titles.findIndex((title) => names.includes(title)),
  ]);
  const columns = new Map(places.filter(([, place]) => place >= 0));
  return REQUIRED_COLUMNS.every((column) => columns.has(column)) ? { line, titles, columns } : undefined;
}

function pathInside(folder: string, spec: string): string | undefined {
  try {
    return spec ? joinInside(folder, spec) : undefined;
  } catch {
    // One such row must not hide the others. Loading its story reports it.
    return undefined;
  }
}

function readRow({ line, cells }: TableRow, table: TrackerTable, folder: string): TrackerRow {
  const written: TrackerRow['written'] = {};
  for (const [column, place] of table.columns) written[column] = cells[place] ?? '';
  const spec = readSpec(written.spec ?? '');
  return {
    step: plainCell(written.step ?? ''),
    status: readStatus(written.status ?? ''),
    plan: readPlan(written.plan ?? ''),
    deliverable: written.deliverable ?? '',
    depends: readDepends(written.depends ?? ''),
    spec,
    slug: slugOf(spec),
    path: pathInside(folder, spec),
    line,
    cells,
    written,
    table,
  };
}

/** A row with at most one filled cell is a spacer, or a caption such as `| **Phase 2** | | |`. */
function isStoryRow({ cells }: TableRow): boolean {
  return cells.filter((cell) => cell !== '').length > 1;
}

function noTrackerTable({ path, unclosed }: MarkdownDocument): Error {
  const hidden = unclosed ? `Close the ${unclosed.kind} on this line, which hides the rest of the file. ` : '';
  return inputError({
    code: 'NO_TRACKER_TABLE',
    message: 'the tracker has no table with Step, Status and Spec columns',
    fix: `${hidden}The table needs the header \`| Step | Plan | Status | Deliverable | Depends | Spec |\`, and below it a \`|---|\` line with as many cells.`,
    file: path,
    line: unclosed?.line,
  });
}

/** `path` is that of MASTER.md, relative to the root. Its folder names the epic. */
export function parseTracker(content: string | Uint8Array, path: string): Tracker {
  const document = parseMarkdown(content, path);
  refuseConflictMarkers(document);
  const folder = posix.dirname(path);
  const found = readTables(document).flatMap((candidate) => {
    const table = asTrackerTable(candidate);
    return table ? { table, rows: candidate.rows.filter(isStoryRow) } : [];
  });
  if (found.length === 0) throw noTrackerTable(document);
  refuseOversized(found, path);
  const tables = found.map(({ table }) => table);
  const rows = found.flatMap(({ table, rows }) => rows.map((row) => readRow(row, table, folder)));
  const epicId = readFields(document).find(({ key }) => key === 'epic id');
  return {
    epic: posix.basename(folder),
    folder,
    path,
    title: document.sections.find(({ level }) => level === 1)?.title,
    epicId: (epicId && plainValue(epicId.value)) || undefined,
    tables,
    rows,
    document,
    bytes: typeof content === 'string' ? Buffer.from(content) : content,
  };
}

/** The branch that a story's work belongs on. */
export function branchOf({ epic }: Pick<Tracker, 'epic'>, { slug }: Pick<TrackerRow, 'slug'>): string {
  return `${epic}/${slug}`;
}

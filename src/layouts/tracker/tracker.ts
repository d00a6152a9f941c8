import { posix } from 'node:path';
import { inputError } from '../../base/errors.js';
import { perObject } from '../../base/per-object.js';
import { refuseConflictMarkers } from '../../markdown/conflict-markers.js';
import { type MarkdownDocument, parseMarkdown } from '../../markdown/document.js';
import { plainValue, readFields } from '../../markdown/fields.js';
import { readTables, type Table, type TableRow } from '../../markdown/tables.js';
import type { Epic } from '../../plan/epic.js';
import { DEPENDS_TITLES } from './depends-words.js';
import { trackerProblems } from './problems.js';
import { type Column, TrackerRow, type TrackerTable } from './row.js';
import { rowCounter } from './size-limit.js';
import { rowEdits } from './status-edits.js';
import { trackerWording } from './wording.js';

/** A MASTER.md. Its folder names the epic, and each row of its tables is a story. */
export interface Tracker extends Epic {
  readonly stories: readonly TrackerRow[];
  readonly document: MarkdownDocument;
  /** The file as it was read, for edits that keep every other byte. */
  readonly bytes: Uint8Array;
}

const COLUMN_TITLES: Record<Column, readonly string[]> = {
  step: ['step'],
  plan: ['plan', 'plan status'],
  status: ['status'],
  deliverable: ['deliverable'],
  depends: DEPENDS_TITLES,
  spec: ['spec'],
};
const REQUIRED_COLUMNS: readonly Column[] = ['step', 'status', 'spec'];

/** The place of the first of `names` that is a title, or -1. */
function placeOfColumn(titles: readonly string[], names: readonly string[]): number {
  // `Depends on (steps)` and `Depends on step` are both `Depends on`.
  const bare = titles.map((title) =>
    title.replace(/^(depend.*?|blocked by|after) (?:steps?|story|stories|ids?)$/, '$1'),
  );
  return bare.indexOf(names.find((name) => bare.includes(name)) ?? names[0] ?? '');
}

function asTrackerTable({ line, columns: titles }: Table): TrackerTable | undefined {
  const places = Object.entries(COLUMN_TITLES).map(([column, names]): [Column, number] => [
    column as Column,
    placeOfColumn(titles, names),
  ]);
  const columns = new Map(places.filter(([, place]) => place >= 0));
  return REQUIRED_COLUMNS.every((column) => columns.has(column)) ? { line, titles, columns } : undefined;
}

/** A row with at most one filled cell is a spacer, or a caption such as `| **Phase 2** | | |`. */
function isStoryRow({ cells }: TableRow): boolean {
  return cells.filter((cell) => cell !== '').length > 1;
}

/** The tables that list stories, with those rows. */
function trackerTables(document: MarkdownDocument): { table: TrackerTable; rows: TableRow[] }[] {
  const trackerTableOf = perObject(asTrackerTable);
  const count = rowCounter(document.path);

  function keepsRow(row: TableRow, candidate: Table): boolean {
    const table = trackerTableOf(candidate);
    if (!table || !isStoryRow(row)) return false;

    count(row, table);
    return true;
  }

  return readTables(document, document, keepsRow).flatMap((candidate) => {
    const table = trackerTableOf(candidate);
    return table ? { table, rows: candidate.rows } : [];
  });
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

  const found = trackerTables(document);
  if (found.length === 0) throw noTrackerTable(document);

  const folder = posix.dirname(path);
  const stories = found.flatMap(({ table, rows }) => rows.map((row) => new TrackerRow(row, table, folder)));
  const epicId = readFields(document).find(({ key }) => key === 'epic id');

  const tracker: Tracker = {
    name: posix.basename(folder),
    layout: 'tracker',
    title: document.sections.find(({ level }) => level === 1)?.title ?? posix.basename(folder),
    epicId: (epicId && plainValue(epicId.value)) || undefined,
    folder,
    path,
    planPaths: [folder],
    document,
    stories,
    bytes: typeof content === 'string' ? Buffer.from(content) : content,
    wording: trackerWording(document, stories),
    reasons: async () => [path],
    problems: () => trackerProblems(tracker),
    statusEdits: (row: TrackerRow, status) => rowEdits(tracker, row, status, (bytes) => parseTracker(bytes, path)),
  };
  return tracker;
}

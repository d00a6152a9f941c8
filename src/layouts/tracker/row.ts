// One row of a tracker, which is one story.
import { joinInside } from '../../base/paths.js';
import { keyOf } from '../../base/text.js';
import type { TableRow } from '../../markdown/tables.js';
import type { Dependency, Story } from '../../plan/epic.js';
import { type PlanStatus, readPlan, readStatus, type Status } from '../../plan/statuses.js';
import { slugOf } from '../../plan/story-names.js';
import { plainCell, readSpecCell } from './cells.js';
import { readDepends } from './depends.js';

export type Column = 'step' | 'plan' | 'status' | 'deliverable' | 'depends' | 'spec';

export interface TrackerTable {
  /** The header's line. */
  line: number;
  /** Every header cell, as a key. */
  titles: readonly string[];
  /** Each known column's place among the cells. */
  columns: ReadonlyMap<Column, number>;
}

const PLAIN_NAME = /^\w[\w.-]*$/;
const PLAIN_FOLDER = /^\w[\w.-]*(?:\/\w[\w.-]*)*$/;

function pathInside(folder: string, spec: string): string | undefined {
  // Joining is slow for a thousand rows, and a plain name needs none of its checks.
  if (PLAIN_NAME.test(spec) && PLAIN_FOLDER.test(folder)) return `${folder}/${spec}`;

  try {
    return spec ? joinInside(folder, spec) : undefined;
  } catch {
    // One such row must not hide the others. Loading its story reports it.
    return undefined;
  }
}

/** What few commands need is a getter, so that a tracker of thousands of rows does not pay for it. */
export class TrackerRow implements Story {
  readonly step: string;
  readonly spec: string;
  readonly slug: string;
  readonly path: string | undefined;
  readonly line: number;
  readonly deliverable: string;
  readonly depends: Dependency[];
  readonly status: Status | undefined;
  readonly plan: PlanStatus | undefined;
  /** The cells as written, by column. A column that the table lacks is undefined. */
  readonly written: Partial<Record<Column, string>>;
  /** Every cell as written, in the table's order. */
  readonly cells: string[];
  readonly table: TrackerTable;

  constructor({ line, cells }: TableRow, table: TrackerTable, folder: string) {
    const written: TrackerRow['written'] = {};
    for (const [column, place] of table.columns) written[column] = cells[place] ?? '';

    this.line = line;
    this.cells = cells;
    this.table = table;
    this.written = written;

    this.step = plainCell(written.step ?? '');
    this.spec = readSpecCell(written.spec ?? '', folder);
    this.slug = slugOf(this.spec);
    this.path = pathInside(folder, this.spec);
    this.deliverable = written.deliverable ?? '';
    this.depends = readDepends(written.depends ?? '');
    this.status = readStatus(written.status ?? '');
    this.plan = readPlan(written.plan ?? '');
  }

  get title(): string {
    return plainCell(this.deliverable);
  }

  get plainStatus(): string {
    return plainCell(this.written.status ?? '');
  }

  get isApprovedInOwnFile(): boolean {
    return !this.table.columns.has('plan');
  }

  get fingerprint(): string {
    return this.cells.map((cell) => keyOf(cell)).join('|');
  }

  get meaning(): string {
    const { step, spec, status, plan, title, written } = this;
    const depends = plainCell(written.depends ?? '');
    return JSON.stringify([step, spec, status ?? written.status, plan ?? written.plan, title, depends]);
  }

  appearsIn(line: string): boolean {
    return line.includes(this.spec);
  }
}

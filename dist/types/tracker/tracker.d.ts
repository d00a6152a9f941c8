import { type MarkdownDocument } from '../markdown/document.js';
import { type Dependency } from './cells.js';
import { type Plan, type Status } from './statuses.js';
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
/** `path` is that of MASTER.md, relative to the root. Its folder names the epic. */
export declare function parseTracker(content: string | Uint8Array, path: string): Tracker;
/** The branch that a story's work belongs on. */
export declare function branchOf({ epic }: Pick<Tracker, 'epic'>, { slug }: Pick<TrackerRow, 'slug'>): string;

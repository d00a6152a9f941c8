import type { LocalRecords } from './local-runs.js';
export interface RestoreOptions {
    /** The pass before which the files are wanted, counted from 1 through the whole run. The default is 1, and 0 is the run's very start. */
    before?: number | undefined;
    /** Files or folders, relative to the root. By default, all. */
    paths?: readonly string[] | undefined;
    /** Adds to `paths` the files in which that pass threw work away. */
    lost?: boolean | undefined;
}
export interface RestoreResult {
    /** The run, or the earlier restore, whose checkpoint was used. */
    id: string;
    before: number;
    written: string[];
    removed: string[];
    /** Restoring this id undoes the restore. */
    undoId: string;
}
/** `given` is the id of a run or of an earlier restore, the start of one, or `last`. */
export declare function restoreRun(records: LocalRecords, given: string, options?: RestoreOptions): Promise<RestoreResult>;

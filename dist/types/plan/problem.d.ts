import type { EpicycleError } from '../base/errors.js';
import type { Drift } from './place.js';
/** Something that is wrong with a plan's files, as the status board lists it. */
export interface Problem {
    /** An error hides a story or keeps it from ever running. Drift is worth knowing, and stops nothing. */
    severity: 'error' | 'drift';
    code: string;
    message: string;
    fix: string | undefined;
    file: string;
    line: number | undefined;
}
/** The code of a problem that says that an epic seems to list dependencies which are not read. */
export declare const UNREAD_DEPENDENCIES = "UNREAD_DEPENDENCIES";
/** `fallback` is the place of an error that names no file of its own. */
export declare function problemOfError(error: EpicycleError, fallback: {
    file: string;
    line?: number;
}): Problem;
export declare function problemOfDrift(drift: Drift): Problem;
/** For one check of one file. A longer list would help nobody, and the rest show once these are mended. */
export declare const MOST_PROBLEMS = 100;

import { EpicycleError } from '../base/errors.js';
import type { Files } from '../base/files.js';
import { type Tracker } from './tracker.js';
export declare const TRACKER_FILE = "MASTER.md";
export interface BrokenTracker {
    epic: string;
    path: string;
    error: EpicycleError;
}
export declare function trackerPath(trackersDir: string, epic: string): string;
/** The tracker of `epic`, which is its folder's name in any case, or that folder's path. Undefined when it has none. */
export declare function findTracker(files: Files, trackersDir: string, epic: string): Promise<Tracker | undefined>;
/** Finds a tracker by its epic's name. */
export type TrackerFinder = (epic: string) => Promise<Tracker | undefined>;
/** A findTracker that reads each file once, and none of `loaded`. */
export declare function trackerFinder(files: Files, trackersDir: string, loaded?: readonly Tracker[]): TrackerFinder;
/** As findTracker, but throws EPIC_NOT_FOUND. */
export declare function loadTracker(files: Files, trackersDir: string, epic: string): Promise<Tracker>;
/** Whether `error` is about what a file holds, unlike a failing network or a bug, which must stop the whole job. */
export declare function isFileFault(error: unknown): error is EpicycleError;
/** Every tracker, in byte order of the epics. One that cannot be read does not hide the rest. */
export declare function loadTrackers(files: Files, trackersDir: string): Promise<{
    trackers: Tracker[];
    broken: BrokenTracker[];
}>;

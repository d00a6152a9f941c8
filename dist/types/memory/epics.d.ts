import type { EpicycleError } from '../base/errors.js';
import type { Files } from '../base/files.js';
import type { Tracker } from '../tracker/tracker.js';
import type { MemorySettings } from './settings.js';
export interface Epic {
    /** Such as `EPIC-0061`. */
    id: string;
    /** In byte order. Only the first is read. */
    folders: string[];
    trackers: Tracker[];
    /** Why a tracker of this epic cannot be read. */
    fault?: EpicycleError;
}
/** Every epic, in id order. */
export declare function listEpics(files: Files, settings: MemorySettings): Promise<Epic[]>;
/** The epic whose folder, or whose tracker's folder, holds `path`. */
export declare function epicOfPath(epics: readonly Epic[], path: string): Epic | undefined;
/** Folders near the top of the tree that hold epic folders. */
export declare function findEpicFolders(files: Files): Promise<string[]>;
/** What to do when `settings` point at no epics, or not at the one that was asked for. */
export declare function whereEpicsAre(files: Files, settings: MemorySettings, epics: readonly Epic[]): Promise<string>;
/** Throws EPIC_NOT_FOUND. */
export declare function findEpic(files: Files, settings: MemorySettings, id: string, epics?: readonly Epic[]): Promise<Epic>;

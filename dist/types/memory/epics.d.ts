import type { EpicycleError } from '../base/errors.js';
import type { Files } from '../base/files.js';
import type { Epic } from '../plan/epic.js';
import type { MemorySettings } from './settings.js';
export interface EpicFiles {
    /** Such as `EPIC-0061`. */
    id: string;
    /** In byte order. Only the first is read. */
    folders: string[];
    trackers: Epic[];
    /** Why a tracker of this epic cannot be read. */
    fault?: EpicycleError;
}
/** Every epic, in id order. */
export declare function listEpics(files: Files, settings: MemorySettings): Promise<EpicFiles[]>;
/** The epic whose folder, or whose tracker's folder, holds `path`. */
export declare function epicOfPath(epics: readonly EpicFiles[], path: string): EpicFiles | undefined;
/** Whether the config's `memory.exempt` excuses the epic from having a summary. */
export declare function isExempt(settings: MemorySettings, epic: EpicFiles): boolean;
/** What to do when `settings` point at no epics, or not at the one that was asked for. */
export declare function whereEpicsAre(files: Files, settings: MemorySettings, epics: readonly EpicFiles[]): Promise<string>;
/** Throws EPIC_NOT_FOUND. */
export declare function findEpic(files: Files, settings: MemorySettings, id: string, epics?: readonly EpicFiles[]): Promise<EpicFiles>;

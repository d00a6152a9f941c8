import { type EpicycleError } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import type { Epic } from '../../plan/epic.js';
import type { MemorySettings } from '../settings.js';
export interface EpicFiles {
    /** Such as `EPIC-0061`, or `wishlist` for an epic with no number. */
    id: string;
    /** For an epic with no number, its layout and the name that it has there. */
    layout?: string;
    name?: string;
    /** A numbered epic's folders, in byte order. Only the first is read. */
    folders: string[];
    /** The plans that list its stories. A named epic has one, of any layout. */
    trackers: Epic[];
    /** Why a plan of this epic cannot be read. */
    fault?: EpicycleError;
}
/** Every epic, in id order. */
export declare function listEpics(files: Files, settings: MemorySettings): Promise<EpicFiles[]>;
/** Whether `path` is one of the epic's files. Epics may share one, as BMAD's share the sprint file. */
export declare function holdsPath({ folders, trackers }: EpicFiles, path: string): boolean;
/** Whether a workflow may commit the epic's summary unasked. For another tool's plans, the config must list the layout. */
export declare function mayWriteUnasked({ trackersDir, layouts }: MemorySettings, { layout }: EpicFiles): boolean;
/** Named epics that were finished earlier wait until the config has `layouts`, so that an upgrade alone commits nothing. */
export declare function maySeedUnasked(settings: MemorySettings, epic: EpicFiles, hasSummary: boolean): boolean;
/** Whether the config's `memory.exempt` excuses the epic from having a summary. */
export declare function isExempt(settings: MemorySettings, epic: EpicFiles): boolean;
/** The epic with the number or name that a user gave. Throws EPIC_NOT_FOUND. */
export declare function findEpic(files: Files, settings: MemorySettings, text: string, epics?: readonly EpicFiles[]): Promise<EpicFiles>;
/** The same for a name that a person has typed, which may be any part that no other epic has. */
export declare function findTypedEpic(files: Files, settings: MemorySettings, text: string): Promise<EpicFiles>;

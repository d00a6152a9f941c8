import type { FileMerger } from '../base/file-merge.js';
import type { Files } from '../base/files.js';
import type { Plans } from '../plan/plans.js';
import { type PlanSettings } from './choose.js';
import type { JournalOptions, StoryOnFile } from './journalled/journals.js';
export type { JournalOptions, PlanSettings, StoryOnFile };
export declare function openPlans(files: Files, config: PlanSettings, options?: JournalOptions): Plans;
/** Merges the files that stories share, in which git would take edits for different stories as a conflict. */
export declare function planMerger(config: PlanSettings): FileMerger;
/** The same for the files that git has failed to merge, where it is worth reading a story's own file too. */
export declare function conflictMerger(config: PlanSettings): FileMerger;
export declare function readsOtherTools(files: Files, config: PlanSettings): Promise<boolean>;
/** The names of the layouts that `openPlans` reads. */
export declare function layoutsInUse(files: Files, config: PlanSettings): Promise<string[]>;
/** The layouts for which a workflow may commit unasked. Another tool's files are written only once the config lists it. */
export declare function listedLayouts({ layouts }: PlanSettings): string[];
/**
 * The epic whose statuses Epicycle keeps in the file at `path`, which is a tracker or a journal, and settings under
 * which that epic is found. It goes by the path alone, and is undefined for any other file.
 */
export declare function locateEpic(path: string): {
    settings: PlanSettings;
    epic: string;
} | undefined;

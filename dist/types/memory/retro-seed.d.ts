import type { DiskFiles } from '../base/disk-files.js';
import { type ErrorJson } from '../base/errors.js';
import type { FileEdit, Files } from '../base/files.js';
import { type PlanOptions, type SummaryOutcome } from './plan.js';
import type { MemorySettings } from './settings.js';
export interface RetroSeedOptions extends Pick<PlanOptions, 'regenerate' | 'onProgress'> {
    /** Also epics that are not complete. */
    all?: boolean | undefined;
    from?: string | undefined;
    to?: string | undefined;
    dryRun?: boolean | undefined;
    /** Set when nobody asked for this run, as on a schedule. It then leaves out the layouts that the config does not list. */
    unasked?: boolean | undefined;
}
export interface SeededEpic {
    epicId: string;
    status: SummaryOutcome['status'] | 'skipped';
    summaryPath: string | null;
    /** Why it was kept or skipped, or that the fallback was used. */
    note: string | null;
    error: ErrorJson | null;
}
export interface RetroSeedResult {
    /** Whether a file changed, or in a dry run would. */
    changed: boolean;
    failed: number;
    epics: SeededEpic[];
    warnings: string[];
}
/** What retro-seed would do, with the edits that would do it. */
export declare function planRetroSeed(files: Files, settings: MemorySettings, options?: RetroSeedOptions): Promise<{
    result: RetroSeedResult;
    edits: FileEdit[];
}>;
export declare function retroSeed(disk: DiskFiles, settings: MemorySettings, options?: RetroSeedOptions): Promise<RetroSeedResult>;

import type { DiskFiles } from '../base/disk-files.js';
import type { FileEdit, Files } from '../base/files.js';
import type { MemorySettings } from './settings.js';
export interface SummarizeOptions {
    allowLegacyFallback?: boolean | undefined;
    dryRun?: boolean | undefined;
    /** Takes only an id or a whole name, and no part of one. */
    exact?: boolean | undefined;
}
export interface SummarizeResult {
    epicId: string;
    /** What happened to the summary, or in a dry run what would. */
    status: 'created' | 'updated' | 'unchanged';
    /** Whether the summary or the index changed, or in a dry run would. */
    changed: boolean;
    summaryPath: string;
    indexPath: string;
    usedFallback: boolean;
    warnings: string[];
    summary: string;
}
/** One epic's summary, with the edits that would store it. Throws the errors of `epicycle summarize`. */
export declare function planSummary(files: Files, settings: MemorySettings, epicId: string, options?: SummarizeOptions): Promise<{
    result: SummarizeResult;
    edits: FileEdit[];
}>;
export declare function summarize(disk: DiskFiles, settings: MemorySettings, epicId: string, options?: SummarizeOptions): Promise<SummarizeResult>;

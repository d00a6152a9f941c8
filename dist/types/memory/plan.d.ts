import type { EpicycleError } from '../base/errors.js';
import type { FileEdit, Files } from '../base/files.js';
import type { MemorySettings } from './settings.js';
import type { EpicFiles } from './sources/epics.js';
export interface PlanOptions {
    /** Accept an epic with no decisions. */
    allowLegacyFallback?: boolean | undefined;
    /** Replace a summary that another tool wrote. Otherwise it is `kept`. */
    replaceForeign?: boolean | undefined;
    /** Rewrite summaries of another `summary-version`. */
    regenerate?: boolean | undefined;
    onProgress?: ((done: number, total: number, epicId: string) => void) | undefined;
}
interface OutcomeBase {
    epicId: string;
    summaryPath: string;
}
export type SummaryOutcome = (OutcomeBase & {
    status: 'created' | 'updated' | 'unchanged';
    text: string;
    usedFallback: boolean;
    warnings: string[];
}) | (OutcomeBase & {
    status: 'kept';
    origin: 'refined' | 'foreign';
    markerLine: number | undefined;
}) | (OutcomeBase & {
    status: 'failed';
    error: EpicycleError;
});
export interface MemoryPlan {
    outcomes: SummaryOutcome[];
    /** Only files whose bytes change. The index comes last. */
    edits: FileEdit[];
}
/** Plans against the stored files that it is given. Call it again after they change: each epic is read only once. */
export type Planner = (stored: Files) => Promise<MemoryPlan>;
export declare function createPlanner(files: Files, settings: MemorySettings, epics: readonly EpicFiles[], options?: PlanOptions): Promise<Planner>;
/** One epic's failure is its outcome, and does not stop the others. */
export declare function planSummaries(files: Files, settings: MemorySettings, epics: readonly EpicFiles[], options?: PlanOptions): Promise<MemoryPlan>;
export {};

import type { Config } from '../base/config.js';
import type { Files } from '../base/files.js';
import { type ToolLayout } from './table.js';
export type PlanSettings = Pick<Config, 'trackers-dir' | 'layouts'> & Partial<Pick<Config, 'epics-dir'>>;
/** What `init --example` adds. It is only there to learn from, so it hides no other tool's plans. */
export declare const EXAMPLE_FOLDERS: {
    tracker: string;
    epic: string;
};
export declare function readsTrackers({ layouts }: PlanSettings): boolean;
/** Whether the repository has trackers or numbered epics. */
export declare function hasOwnPlans(files: Files, settings: PlanSettings): Promise<boolean>;
/**
 * The tools whose plans are read. A repository that already has trackers or numbered epics must list any other layout,
 * so that an upgrade adds nothing to its board.
 */
export declare function toolLayoutsInUse(files: Files, settings: PlanSettings): Promise<readonly ToolLayout[]>;

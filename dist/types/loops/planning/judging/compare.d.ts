import { type LogChanges } from '../../../engine/oversteps/log-changes.js';
import type { PlanFacts, StoryPlan } from './plan-facts.js';
/** One story on both sides of a pass. A story that was added has no `before`, and one that was removed has no `after`. */
export interface StoryChange {
    before: StoryPlan | undefined;
    after: StoryPlan | undefined;
    /** Whichever of the two there is, `after` first. */
    latest: StoryPlan;
    /** What happened to the verdicts in its Plan Review Log. */
    verdicts: LogChanges;
}
export interface Comparison {
    before: PlanFacts;
    after: PlanFacts;
    stories: StoryChange[];
    /** Every file that changed, relative to the root. */
    changed: readonly string[];
}
export declare function compare(before: PlanFacts, after: PlanFacts, changed: readonly string[]): Comparison;
/** `seen` without the approvals of attempts that failed. `atRetry` is the plan as the pass's last attempt found it. */
export declare function sinceRetry(seen: Comparison, atRetry: PlanFacts | undefined): Comparison;
/** The keys whose values differ, or that only one of the maps has. */
export declare function differingKeys(before: ReadonlyMap<string, string>, after: ReadonlyMap<string, string>): string[];
/** Whether any word of the plan changed. Logs, approvals and formatting are not its words. */
export declare function changesPlan({ before, after, stories }: Comparison): boolean;
/**
 * Whether the file is part of the plan. A story's file outside the epic's folder counts only if the story had it
 * before the pass, or a pass could edit any file by pointing a row at it.
 */
export declare function isInPlan({ before, after }: Comparison, path: string): boolean;
/** The changed files that hold any part of the story. */
export declare function changedFilesOf({ changed }: Comparison, { before, after }: StoryChange): string[];

import type { StoryFile } from '../story-file/story-file.js';
import { type LogEntry } from './entries.js';
/** What a story's Plan Review Log says. */
export interface PlanReview {
    /** The newest approval. */
    approval: Pick<LogEntry, 'line'> | undefined;
    /** The newest adverse verdict after it that nothing addressed. */
    openFinding: LogEntry | undefined;
    /** The newest entry after it that records a change to the plan. */
    laterEdit: LogEntry | undefined;
}
/** Reads back from the newest entry, and no further than the last approval. */
export declare function readPlanReview(story: StoryFile): PlanReview;

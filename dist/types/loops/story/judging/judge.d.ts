import type { Progress } from '../steps/state.js';
import type { LogChanges } from './review-log.js';
import { type StoryFacts } from './story-facts.js';
/** The paths that changed, relative to the root. */
export interface Changes {
    inEpic: readonly string[];
    /** Everything outside the epic's folder, in the workspace and in each worktree. */
    code: readonly string[];
    /** Those of `code` that were not there before. */
    created: readonly string[];
}
export interface Comparison {
    before: StoryFacts;
    after: StoryFacts;
    changes: Changes;
    decisions: LogChanges;
}
export declare function changedOwnEntry({ before, after }: Comparison): boolean;
/** A change to one of `verifyOutputs` is no progress, because merely running the tests rewrites those files. */
export declare function progressOf(comparison: Comparison, verifyOutputs: ReadonlySet<string>): Progress;

import type { OtherRow } from './neighbours.js';
import { type LogChanges } from './review-log.js';
import type { Pass, Progress } from './state.js';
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
    trackerPath: string;
}
/** Other stories' rows that were added, removed or edited. */
export declare function changedRows({ otherRows: before }: StoryFacts, { otherRows: after }: StoryFacts): OtherRow[];
/** What `actor` did that it may not, each as the end of a sentence. `rows` are the changed rows that it must answer for. */
export declare function oversteps(actor: Pass | 'verify', comparison: Comparison, rows: readonly OtherRow[]): string[];
/** Running the tests rewrites `verifyOutputs`, and mends nothing. */
export declare function progressOf(comparison: Comparison, verifyOutputs: ReadonlySet<string>): Progress;

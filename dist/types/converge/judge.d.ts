import type { TrackerRow } from '../tracker/tracker.js';
import type { Pass, Progress } from './state.js';
import { type StoryFacts } from './story-facts.js';
/** The paths that changed, relative to the root. */
export interface Changes {
    inEpic: readonly string[];
    /** Everything outside the epic's folder, in the workspace and in each worktree. */
    code: readonly string[];
}
export interface Comparison {
    before: StoryFacts;
    after: StoryFacts;
    changes: Changes;
    trackerPath: string;
}
/** Other stories' rows that were added, removed or edited. */
export declare function changedRows(before: StoryFacts, after: StoryFacts): TrackerRow[];
/** What `actor` did that it may not, each as the end of a sentence. `rows` are the changed rows that it must answer for. */
export declare function oversteps(actor: Pass | 'verify', comparison: Comparison, rows: readonly TrackerRow[]): string[];
export declare function progressOf({ before, after, changes, trackerPath }: Comparison): Progress;

import type { LineRange } from '../../markdown/document.js';
import type { StoryFile } from '../story-file/story-file.js';
export interface EntryRange extends LineRange {
    /** Whether the line is in a `<details>` block of the entry, which may quote another review. */
    isFolded(line: number): boolean;
}
export declare const HOLDS_DATE: RegExp;
/** By line number: the first line of the `<details>` block that holds the line, or 0. */
export type Folds = ArrayLike<number>;
/** The lines of each section with that title, and the `<details>` blocks of the story. */
export declare function logBodies(story: StoryFile, title: string): {
    bodies: LineRange[];
    folds: Folds;
};
/** The entries of the log with that title. Each starts at a top-level bullet, or at a sub-heading with a date. */
export declare function entryRanges(story: StoryFile, title: string): EntryRange[];

import type { LineRange } from '../markdown/document.js';
import type { Story } from './story.js';
export interface EntryRange extends LineRange {
    /** Whether the line is in a `<details>` block of the entry, which may quote another review. */
    isFolded(line: number): boolean;
}
/** The entries of the log with that title. Each starts at a top-level bullet, or at a sub-heading with a date. */
export declare function entryRanges(story: Story, title: string): EntryRange[];

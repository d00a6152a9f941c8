import { type LineRange } from '../../markdown/document.js';
import { type Section } from '../../markdown/outline.js';
import type { StoryFile } from './story-file.js';
/** The sections that agents write while they work. */
export declare const RUNTIME_SECTIONS: readonly ["Active Claim", "Progress Log", "Session Handoff", "Review Log", "PR Tracking"];
export declare const PROOF_MATRIX_TITLES: readonly ["Acceptance Proof Matrix", "Proof Matrix"];
/** `start` and `end` cover the section's body, sub-sections included. */
export interface StorySection extends LineRange {
    title: string;
    /** The heading's line. */
    line: number;
    /** The body as written. */
    text: string;
}
export declare function isPlaceholder(text: string): boolean;
type Titled = Pick<Section, 'level' | 'title' | 'key'>;
/** Whether the section has that title, perhaps with a remark: `Review Log (newest first)`. */
export declare function hasTitle({ key, title }: Titled, wanted: string): boolean;
/** Those of a story's headings that have that title, at the highest level that has one. */
export declare function headingsTitled<Heading extends Titled>(headings: readonly Heading[], title: string): Heading[];
/** Every section with that title. An agent may add a second instead of appending. */
export declare function sectionsTitled(story: StoryFile, title: string): Section[];
/** The sections with that title, in any case and at any level, in file order. */
export declare function findSections(story: StoryFile, title: string): StorySection[];
/** The first section that has one of the titles, which are tried in order. */
export declare function findSection(story: StoryFile, ...titles: string[]): StorySection | undefined;
/** The Acceptance Proof Matrix: its own section, else all of Verification, which then holds it. */
export declare function findProofMatrix(story: StoryFile): StorySection | undefined;
/** Headings, comments, a table's header, labels without values and `None yet.` are a template, not content. */
export declare function hasContent({ document }: StoryFile, range: LineRange): boolean;
/** The runtime sections that have content, which shows that work has begun. */
export declare function startedSections(story: StoryFile): {
    title: string;
    line: number;
}[];
export {};

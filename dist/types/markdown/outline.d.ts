import type { Heading } from './scan.js';
/** A heading and what lies under it. As a range, it is the body, sub-sections included. */
export interface Section {
    level: number;
    /** As written, without its number or the emphasis around it. */
    title: string;
    /** The title for matching: `6.1 Decisões` gives `decisoes`. */
    key: string;
    /** The heading's line. */
    line: number;
    start: number;
    end: number;
    /** Where the text before the first sub-heading ends. */
    ownEnd: number;
    parent: Section | undefined;
    children: Section[];
}
export declare const plainTitle: (written: string) => string;
/** The key of a heading's title, for tables of synonyms. */
export declare const titleKey: (title: string) => string;
export declare function buildOutline(headings: readonly Heading[], end: number): Section[];

import { type MarkdownDocument } from './document.js';
import { type Section } from './outline.js';
/** Offsets in a skim's text. Each line there follows a line break, and a span runs from one of those to another. */
export interface Span {
    from: number;
    to: number;
}
export interface SkimmedHeading extends Pick<Section, 'level' | 'title' | 'key'> {
    /** Where the line break before the heading is. */
    at: number;
    /** Where the line break after it is. */
    bodyAt: number;
}
/** A file that has no front matter, no `<details>`, nothing unclosed, and nothing that a reader would refuse. */
export interface Skim {
    path: string;
    /** Normalised, after a line break. */
    text: string;
    headings: SkimmedHeading[];
}
/** Undefined when only `parseMarkdown` can tell what the file holds. */
export declare function skimMarkdown(content: string, path: string): Skim | undefined;
/** The number of the line with which the span starts. */
export declare function firstLineOf({ text }: Skim, { from }: Span): number;
/**
 * Scans one span, which must start at the top of the file or with a bullet at the margin. As a range, the document is
 * that span. Its lines keep their numbers, those above it are empty, and it has no outline.
 */
export declare function parseSpan(skim: Skim, span: Span): MarkdownDocument;

import type { Files } from '../base/files.js';
import { type Section } from './outline.js';
import { type Scan } from './scan.js';
/** Lines `start` up to but not including `end`, counted from 1. */
export interface LineRange {
    start: number;
    end: number;
}
export declare function lineNumbersIn({ start, end }: LineRange): number[];
/** A markdown file. As a range, it is all of its lines. */
export interface MarkdownDocument extends Omit<Scan, 'headings'>, LineRange {
    path: string;
    /** Every line, code and comments too, in NFC and without trailing spaces. */
    lines: string[];
    /** Every section in file order, whatever its level. */
    sections: Section[];
    /** The lines of the front matter, both `---` included. */
    frontMatter: LineRange | undefined;
}
/**
 * The numbers of the lines in `range` that `isWanted` keeps. Of several blank lines between two blocks only the first is
 * listed. The others say nothing, and a file may have millions.
 */
export declare function linesWhere({ lines, kinds }: MarkdownDocument, { start, end }: LineRange, isWanted?: (line: number) => boolean): number[];
/** The lines of a normalised text, without their trailing spaces. */
export declare function splitLines(text: string): string[];
export declare function parseMarkdown(content: string | Uint8Array, path: string): MarkdownDocument;
/** Undefined when there is no such file. */
export declare function readMarkdown(files: Files, path: string): Promise<MarkdownDocument | undefined>;
/** The lines of `range` without code fences and comments. */
export declare function visibleLines(document: MarkdownDocument, range?: LineRange): string[];
/** The text of `range` as written, code and comments too, without blank lines around it. */
export declare function sourceText(document: MarkdownDocument, range: LineRange): string;
/** What comes before the first heading below the title. */
export declare function headerOf(document: MarkdownDocument): LineRange;

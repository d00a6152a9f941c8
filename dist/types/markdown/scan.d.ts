export declare const LineKind: {
    readonly blank: 0;
    readonly text: 1;
    readonly heading: 2;
    /** A thematic break, or a heading's underline. */
    readonly rule: 3;
    /** Inside a code fence, or the fence itself. */
    readonly code: 4;
    /** Nothing but an HTML comment. */
    readonly comment: 5;
    readonly frontMatter: 6;
    /** The `|---|` line under a table's header. */
    readonly tableDelimiter: 7;
};
export interface Heading {
    level: number;
    /** As written, without the `#` marks. */
    title: string;
    line: number;
    /** The first line after the heading. */
    bodyStart: number;
}
/** Each array has one element per line, at index `line - 1`. */
export interface Scan {
    /** The line without HTML comments. Empty in a code fence or front matter. */
    visible: string[];
    /** Values of LineKind. */
    kinds: Uint8Array;
    /** How many quotes and list items hold the line. */
    depths: Uint8Array;
    /** The depth of the list item that starts on the line, or 0. A top-level bullet has 1. */
    itemDepths: Uint8Array;
    /** Those outside quotes and lists. */
    headings: Heading[];
    /** A fence or comment that is never closed, and so hides the rest of the file. */
    unclosed?: {
        kind: 'code fence' | 'HTML comment';
        line: number;
    } | undefined;
}
export declare function atxTitle(text: string): string;
export declare class Scanner {
    private readonly lines;
    private readonly file;
    readonly result: Scan;
    private readonly open;
    private leaf;
    private inInlineComment;
    private readonly inlineCommentEnds;
    constructor(lines: readonly string[], file: string);
    run(from: number): Scan;
    /** Short cuts for the commonest lines. Undefined for any other. */
    protected readCommon(line: string, index: number): number | undefined;
    /** A line of a paragraph or a table, outside any list or quote. */
    private readPlainText;
    /** A bullet that stands exactly where its list does, with only text after it. */
    private readPlainBullet;
    private read;
    private addHeading;
    private closeBeyond;
    private readLeaf;
    /** The kind of a line that is not plain text. `previous` is the block that it may continue. */
    private readMarkup;
    private underline;
    private continueFence;
    private continueComment;
    private show;
    private tooDeep;
}
/** Scans `lines`, which have no trailing spaces. The first `frontMatterLines` of them are front matter. */
export declare function scanLines(lines: readonly string[], frontMatterLines: number, file: string): Scan;

import { type MarkdownDocument } from '../markdown/document.js';
import { type HandoffProblem } from './blocked.js';
/** Everything that is wrong with a summary, in line order. With `previous`, also what it dropped in silence. */
export declare function validateSummary(summary: MarkdownDocument, previous?: MarkdownDocument): HandoffProblem[];
/** Throws HandoffBlocked, with every problem, unless the summary is valid. */
export declare function assertValid(summary: MarkdownDocument, previous?: MarkdownDocument): void;
/** A summary to inherit from. It must be valid, and have the name that saving gives. */
export declare function parsePrevious(content: string | Uint8Array, path: string): MarkdownDocument;
/** The same for a summary that need not be a file. `name` is how an error refers to it. */
export declare function parseValidPrevious(content: string | Uint8Array, name: string, fix: string): MarkdownDocument;
export interface Handoff {
    /** A valid summary. */
    text: string;
    /** The names of the inherited entities and constraints that had to be put back. */
    restored: string[];
}
/** Puts back what `text` dropped from `previous` in silence, and proves the result valid. */
export declare function completeHandoff(text: string, previous: MarkdownDocument | undefined): Handoff;
/** Every problem of a summary given as text. With `previous`, an item that was dropped silently is one. */
export declare function validateHandoff(summary: string, previous?: string): HandoffProblem[];

import type { LineRange, MarkdownDocument } from './document.js';
/** A `Label: value` line. */
export interface Field {
    /** The label for matching: `**Criado em:**` gives `criado em`. */
    key: string;
    /** The rest of the line, as written. */
    value: string;
    /** Whether the label is bold or italic, which sets a field apart from a sentence with a colon. */
    emphasised: boolean;
}
export interface FieldAt extends Field {
    line: number;
}
/** `line` without its indent and its quote, bullet or heading marks. */
export declare function withoutMarkers(line: string): string;
/** The field that `line` starts with. It may be quoted, a bullet or a heading. */
export declare function parseField(line: string): Field | undefined;
/** Spelled out, because an object made by spreading takes several times the memory. */
export declare function fieldAt({ key, value, emphasised }: Field, line: number): FieldAt;
export declare function readFields(document: MarkdownDocument, range?: LineRange): FieldAt[];
export declare function undecorated(value: string): string;
/** A value's words, for matching: `~~Draft~~ :tada: **Done**` gives `done`. */
export declare function valueKey(value: string): string;
/** A value without the bold and backticks that people put around it. */
export declare function plainValue(value: string): string;

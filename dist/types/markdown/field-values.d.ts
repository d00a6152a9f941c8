import type { LineRange, MarkdownDocument } from './document.js';
import { type FieldAt } from './fields.js';
/** A piece of text, and the line on which it starts. */
export interface TextAt {
    text: string;
    line: number;
}
/**
 * The items under the label on `field.line`. Each is a bullet one level in, joined with the lines that continue it.
 * The first line that is indented no further than the label ends them.
 */
export declare function itemsBelow({ visible, lines, kinds }: MarkdownDocument, field: FieldAt, range: LineRange): TextAt[];
/** A label's value on its own line, then the items below it. A value that only wraps is one item. */
export declare function valuesOf(document: MarkdownDocument, field: FieldAt, range: LineRange): TextAt[];

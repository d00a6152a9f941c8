import type { LineRange, MarkdownDocument } from '../markdown/document.js';
import { type FieldAt } from '../markdown/fields.js';
export interface TextAt {
    text: string;
    line: number;
}
/**
 * What stands under the label on `field.line`: each bullet one level in, with the lines that continue it.
 * Under a label that is no bullet itself, a list needs no indent.
 */
export declare function itemsBelow({ visible, lines, kinds }: MarkdownDocument, field: FieldAt, range: LineRange): TextAt[];
/** A label's value on its own line, then the items below it. A value that only wraps is one item. */
export declare function valuesOf(document: MarkdownDocument, field: FieldAt, range: LineRange): TextAt[];

/** One item of a Depends cell. */
export interface Dependency {
    /** As written, without markup: `01`, or `core 06`. */
    text: string;
    /** Undefined for a step of the same epic. */
    epic: string | undefined;
    step: string;
}
/** A cell's words without links, bold and backticks. */
export declare function plainCell(cell: string): string;
/** The path in a Spec cell, relative to the epic's folder. Empty when the cell names no file. */
export declare function readSpec(cell: string): string;
export declare function slugOf(spec: string): string;
export declare function readDepends(cell: string): Dependency[];

/** A line of a file. The path is relative to the root. */
export interface Place {
    file: string;
    line: number;
}
/** A disagreement between files, or within one, that stops nothing. */
export interface Drift extends Place {
    message: string;
}
export declare function formatPlace({ file, line }: Place): string;

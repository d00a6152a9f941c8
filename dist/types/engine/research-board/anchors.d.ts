export interface FileAnchor {
    path: string;
    line?: number | undefined;
    symbol?: string | undefined;
}
/** Where a fact can be checked: in a file, or by repeating a command or a tool's query. */
export type Anchor = FileAnchor | 'output';
/** The anchor in `source`, if it has one that exists in any of `folders`. */
export declare function checkAnchor(source: string, folders: readonly string[]): Promise<Anchor | undefined>;

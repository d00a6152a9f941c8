import type { Files } from './files.js';
export interface DiskFiles extends Files {
    /** Absolute. */
    root: string;
    /** The absolute place of `path`, which need not exist, with links followed. Throws when it leaves the root. */
    locate(path: string): string;
}
/** What `read` returns, or undefined if there is nothing at `path`. Any other failure is an error that names `path`. */
export declare function unlessAbsent<T>(path: string, read: () => T): T | undefined;
/** The tree at `root`. `allowed` names further places that the operator gave in flags, which may lie outside it. */
export declare function diskFiles(root: string, allowed?: readonly string[]): DiskFiles;

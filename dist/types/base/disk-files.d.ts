import type { Files } from './files.js';
export interface DiskFiles extends Files {
    /** Absolute. */
    root: string;
    /** The absolute place of `path`, which need not exist, with links followed. Throws when it leaves the root. */
    locate(path: string): string;
}
/** The tree at `root`. `allowed` names further places that the operator gave in flags, which may lie outside it. */
export declare function diskFiles(root: string, allowed?: readonly string[]): DiskFiles;

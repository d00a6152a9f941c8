import type { Repository } from './snapshot.js';
import type { Store } from './store.js';
import { type TreeDifference, type TreeEntry } from './trees.js';
export interface StoredObject {
    id: string;
    type: string;
}
/** Both counts are null for a binary file. */
export interface ChangedLines {
    path: string;
    added: number | null;
    removed: number | null;
}
export declare class StoredTrees {
    #private;
    readonly store: Store;
    constructor(store: Store);
    borrowFrom(repository: Repository): void;
    /** Throws GIT_FAILED when either tree cannot be read. */
    differences(from: string, to: string): Promise<TreeDifference[]>;
    /** Empty when some of the content cannot be read. */
    changedLines(from: string, to: string): Promise<ChangedLines[]>;
    /** Undefined when it is gone, or has more than `maxBytes`. */
    blob(id: string, maxBytes?: number): Promise<Buffer | undefined>;
    /** In bytes. Undefined when the object is gone. */
    sizeOf(id: string): Promise<number | undefined>;
    /** What is at `path` in `tree`, with links followed as long as they stay inside it. */
    resolve(tree: string, path: string): Promise<StoredObject | undefined>;
    /** The files and folders directly in `tree`. */
    children(tree: string): Promise<TreeEntry[]>;
    /** The files in `tree`. Given `paths`, it may leave out the others. */
    files(tree: string, paths?: readonly string[]): Promise<TreeEntry[]>;
}

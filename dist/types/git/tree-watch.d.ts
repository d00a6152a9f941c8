import { HeadWatch } from './head-watch.js';
import { LiveIndex } from './live-index.js';
import { type ObjectFormat } from './object-ids.js';
import { type Repository } from './snapshot.js';
import { StoredTrees } from './stored-trees.js';
import type { Snapshot, TreeState } from './tree-state.js';
export interface ChangedFile {
    path: string;
    isNew: boolean;
}
export interface FileIdentity {
    dev: number;
    ino: number;
}
/** A working tree that is watched, or was until it was removed. */
export interface WatchedTree {
    repository: Repository;
    index: LiveIndex;
    heads: HeadWatch;
    /** The tree of the first look. */
    first?: string;
    latest?: TreeState;
}
export declare class TreeWatch {
    #private;
    private readonly ownLogs;
    private readonly storeFolder?;
    /** Changes to `ownLogs` are not reported. Without a `storeFolder`, snapshots last until `close`. */
    constructor(ownLogs?: readonly FileIdentity[], storeFolder?: string | undefined);
    /** The watched repository that held `folder` when it was last named. */
    repositoryOf(folder: string): Repository | undefined;
    /** The tops of the watched repositories. A root that git does not follow is not one. */
    get tops(): string[];
    /** The content of the snapshots. */
    get stored(): StoredTrees;
    treeAt(top: string): WatchedTree | undefined;
    /** The root is watched even outside git, or in a folder that its repository ignores. */
    watchRoot(root: string): Promise<void>;
    /** Watches `folder` by itself if the repository around it ignores it. Returns whether it did. */
    watchIfIgnored(folder: string): Promise<boolean>;
    /** Watches the files in `folder` as if no repository held them. */
    watchPlainFolder(folder: string, format?: ObjectFormat): Promise<void>;
    /** A folder stays watched for the whole run, so a pass cannot hide a worktree by taking it out of the claim. */
    watch(folder: string): Promise<void>;
    /** The files that changed since the last look, with absolute paths. The first look finds none. */
    look(): Promise<ChangedFile[]>;
    /** The watched trees as of the latest look. */
    snapshot(root: string): Snapshot;
    /** The paths, relative to its top, in which a repository differs from the first look. */
    changedInRun(top: string): Promise<string[]>;
    /** The tree of `commit`. For a HEAD that a look has seen, this starts no process. */
    treeOfCommit(repository: Repository, commit: string): Promise<string | undefined>;
    isOwnLog(path: string): boolean;
    close(): void;
}

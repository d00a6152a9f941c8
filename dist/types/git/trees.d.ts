import { type GitOptions } from './run-git.js';
/** A file in a tree. `path` has one character for each byte, because a file's name need not be valid text. */
export interface TreeEntry {
    path: string;
    /** All zeros when there is no such file. */
    mode: string;
    id: string;
}
export interface TreeDifference {
    before: TreeEntry;
    after: TreeEntry;
}
/** Whom a commit names as both its author and its committer. */
export interface Committer {
    name: string;
    email: string;
}
export declare const GITLINK_MODE = "160000";
export declare const LINK_MODE = "120000";
export declare const FOLDER_MODE = "040000";
export declare const isAbsent: ({ mode }: TreeEntry) => boolean;
/** Whether the entry has content: a file or a symbolic link. */
export declare const isBlob: (entry: TreeEntry) => boolean;
export declare const pathOf: ({ path }: Pick<TreeEntry, "path">) => string;
/** Options under which a diff shows every change, whatever the repository's config says. */
export declare const PLAIN_DIFF: string[];
export declare function treeDifferences(repo: string, from: string, to: string, options?: GitOptions): Promise<TreeDifference[]>;
/** Gives `work` the options that point git at an index of its own. */
export declare function withScratchIndex<Result>(work: (options: GitOptions, index: string) => Promise<Result>): Promise<Result>;
/** Puts the entries in the index that `options` names. Removals go first: a file may take a folder's place. */
export declare function stage(repo: string, entries: readonly TreeEntry[], options: GitOptions, settings?: readonly string[]): Promise<void>;
/** `tree` with these entries in place of its own. */
export declare function withEntries(repo: string, tree: string, entries: readonly TreeEntry[]): Promise<string>;
export declare function treeOf(repo: string, commit: string): Promise<string>;
/** The commit that `name` stands for, if the repository has it. */
export declare function findCommit(repo: string, name: string): Promise<string | undefined>;
/** False also for a commit that the repository does not have. */
export declare function descendsFrom(repo: string, commit: string, ancestor: string): Promise<boolean>;
export declare function commitTree(repo: string, tree: string, parents: readonly string[], message: string, { name, email }: Committer): Promise<string>;

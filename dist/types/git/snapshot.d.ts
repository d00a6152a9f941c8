import type { ObjectFormat } from './object-ids.js';
/** Its paths are absolute. */
export interface Repository {
    top: string;
    /** This worktree's own part of git's folder. */
    gitDir: string;
    index: string;
    /** Shared by all worktrees of one repository. */
    commonDir: string;
    format: ObjectFormat;
}
/** The repository that holds `folder`, if any does. */
export declare function findRepository(folder: string): Promise<Repository | undefined>;
/** The repository that follows the files in `root`. There is none for a folder that its repository ignores. */
export declare function repositoryFollowing(root: string): Promise<Repository | undefined>;
/** A repository in `folder` for the files of `top`, which git does not follow. It puts nothing in `top`. */
export declare function standInRepository(top: string, folder: string, format?: ObjectFormat): Promise<Repository>;
/**
 * The id of a tree with every tracked and untracked file that is not ignored. Its objects go to the repository, so
 * `git diff --binary <commit> <tree>` then gives a patch of everything since that commit, committed or not.
 * `unborn` are the nested repositories that it leaves out because they have no commit yet.
 */
export declare function snapshotTree({ top, index }: Repository): Promise<{
    tree: string;
    unborn: string[];
}>;

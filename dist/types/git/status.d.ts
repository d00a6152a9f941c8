/** What `git status` says of one working tree. Paths are relative to the repository's top. */
export interface WorkingTreeStatus {
    /** Undefined when HEAD is detached. */
    branch: string | undefined;
    /** Each with git's two status letters, such as ` M` or `??`. */
    changes: {
        status: string;
        path: string;
    }[];
}
/** What a story's commit depends on. Paths are relative to the repository's top. */
export interface GitStatus {
    /** Undefined when HEAD is detached. */
    branch: string | undefined;
    /** Undefined when there is no such branch. `worktree` is where it is checked out, or empty. */
    storyBranch: {
        worktree: string;
    } | undefined;
    dirty: readonly string[];
    /** Repositories and worktrees inside this one that it neither tracks nor ignores. */
    embedded: readonly string[];
}
/** Runs `git status` in `folder`, with `flags` added. Throws GIT_FAILED outside a repository. */
export declare function readWorkingTree(folder: string, flags?: readonly string[]): Promise<WorkingTreeStatus>;
export declare function readGitStatus(top: string, storyBranch: string): Promise<GitStatus>;

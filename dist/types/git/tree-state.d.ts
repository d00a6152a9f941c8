/** One repository or worktree at one moment. */
export interface TreeState {
    /** The id of a tree with every file that git does not ignore, tracked or not. */
    tree: string;
    /** The commit that was checked out. It is null before the first commit, and outside git. */
    head: string | null;
    /** The commit that was being merged, while that merge was not yet committed. */
    merging?: string;
    /** The id of a tree with the exact bytes of those files that git may convert on their way into `tree`, as with CRLF. */
    exact?: string;
}
/** Every watched tree at one moment. A key is the tree's top, relative to the root, such as `.` or `../shop-coupons`. */
export type Snapshot = Readonly<Record<string, TreeState>>;

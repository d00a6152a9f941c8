import type { Files } from '../../base/files.js';
import type { Snapshot } from '../../git/tree-state.js';
/** A file that differs between two snapshots. A content id is null where the file is absent. */
export interface FileDiff {
    /** Relative to the root. */
    path: string;
    before: string | null;
    after: string | null;
}
/** Both are null for a binary file. */
export interface LineCounts {
    added: number | null;
    removed: number | null;
}
export interface TreeHistory {
    /** The trees as of the latest look. Its content is kept for as long as a record names it as a checkpoint. */
    current(): Snapshot;
    /**
     * A tree that `from` lacks is compared with the commit at which it left the root's history, or with its own HEAD if
     * it is another repository. A tree that `to` lacks is left out. `from` may be from an earlier run.
     */
    diff(from: Snapshot, to: Snapshot): Promise<FileDiff[]>;
    /** The size of each change that `diff` finds, by path. */
    lineCounts(from: Snapshot, to: Snapshot): Promise<Map<string, LineCounts>>;
    /** The content that `diff` gave this id for at `path`. Undefined when it is over the limit on files, or is gone. */
    read(path: string, id: string): Promise<Uint8Array | undefined>;
    /** The files below the root, as they were. */
    filesAt(snapshot: Snapshot): Files;
    /** The content id of each path in `snapshot`. */
    idsAt(snapshot: Snapshot, paths: readonly string[]): Promise<Map<string, string | null>>;
    /**
     * What was safely committed at the time of `snapshot`: the tree of each HEAD. Where a reset has since left that HEAD
     * on no branch, it is the tree of the newest commit that survives.
     */
    committed(snapshot: Snapshot): Promise<Snapshot>;
    /** The tree of the newest commit that each HEAD of `snapshot` shares with that HEAD now. No later commit is in it. */
    sharedCommit(snapshot: Snapshot): Promise<Snapshot>;
    /** The stashes, and the commits behind HEAD, in which the file at `path` may have other lines with `word` than now. */
    oldVersions(path: string, word: string): Promise<Snapshot[]>;
    /**
     * The likely start of a story that no run has seen. For a tree that is on `storyBranch` it is where that branch left
     * the base branch, and for any other it is HEAD.
     */
    storyStart(snapshot: Snapshot, storyBranch: string): Promise<Snapshot>;
    /**
     * If the base branch was merged, pulled or rebased onto between two snapshots: the base branch as the earlier one
     * had it, and as it was brought in. Trees in which that did not happen are in neither.
     */
    mergedBase(from: Snapshot, to: Snapshot): Promise<{
        before: Snapshot;
        after: Snapshot;
    } | undefined>;
}

import type { Snapshot } from '../../git/tree-state.js';
import type { StopReason } from '../stops.js';
/** One thing that an overstep changed, and a hash of what it left there. The overstep stands while that is still so. */
export interface Mark {
    /** A `file` or a `setting` is a file, and the others are parts of a story. */
    kind: 'file' | 'setting' | 'entry' | 'spec' | 'acceptance' | 'reviews' | 'plan';
    /** A path relative to the root, or a story as `<epic>/<step>`. */
    target: string;
    value: string;
}
export interface Overstep {
    runId: string;
    /** The number of the pass whose checkpoint undoes it. It is 0 for an overstep by `verify`, which has none. */
    pass: number;
    /** Such as `claim in cycle 1`. */
    who: string;
    /** It completes the sentence "It …". */
    what: string;
    /** The files to restore in order to undo it, relative to the root. */
    paths: string[];
    marks: Mark[];
}
/** One of a story's files, as a run left it. */
export interface StoryFileId {
    /** Relative to the root. */
    path: string;
    /** For a file in another worktree of the root's repository: where it belongs below the root once it is merged. */
    home?: string | undefined;
    /** The top of that worktree, relative to the root. */
    worktree?: string | undefined;
    /** Git's id of its content, or null for a file that the story deleted. */
    id: string | null;
}
/** What later commands decide from. It is also what a commit's trailer carries to GitHub. */
export interface RunEssentials {
    id: string;
    /** In ISO form. */
    startedAt: string;
    epic: string;
    step: string;
    slug: string;
    reason: StopReason;
    /** Whether a fresh review approved the work that it left, and verify passed on that work. */
    approved: boolean;
    /** Whether it stopped on a story that said DONE, or may have. That DONE is then not believed. */
    doubtsDone: boolean;
    /** Whether the story's DONE was let through without a review of its work, as it is without `require-review`. */
    unreviewedDone?: boolean | undefined;
    /** The `printOf` each decision that it left in the Review Log. Null in the middle of a pass. */
    decisions: string[] | null;
    /** The files outside the epic's folder that the story has changed, in this run and in earlier ones. */
    files: StoryFileId[];
    oversteps: Overstep[];
}
export interface RecordedPass {
    /** Counted from 1 through the whole run. */
    number: number;
    cycle: number;
    pass: string;
    /** The trees before the pass. */
    checkpoint: Snapshot;
    /** The files that it changed, relative to the root. Null until it has been judged. */
    changed: string[] | null;
    /** The files whose earlier changes it reverted or deleted. */
    lost: string[];
}
/** A step that has begun and has not been judged. If its run is gone, the story's next run judges it. */
export interface OpenStep {
    /** A pass's name, or `verify`. */
    actor: string;
    /** Such as `claim in cycle 1`. */
    who: string;
    /** In milliseconds since 1970. */
    since: number;
    checkpoint: Snapshot;
    /** Set once a run of another story has judged what the step did to the settings and to other stories. */
    neighboursJudged?: boolean;
}
/** What a story's later reviews must still be told, though an earlier run found it. */
export interface CarriedFacts {
    verifyFailedAtStart: boolean;
    /** The titles of the planning sections whose text was removed or reworded. */
    reworded: string[];
}
export interface RunRecord<Report = unknown> extends RunEssentials {
    version: 1;
    /** Absolute. */
    root: string;
    /** The trees before the story began, as far as that is known. Null for a run that never looked at them. */
    origin: Snapshot | null;
    /** The files that were uncommitted when the story began, and so are not its own. */
    foreign: string[];
    passes: RecordedPass[];
    /** For a run that began with a verify: the trees before it, and what it lost. `restore` calls this pass 0. */
    opening?: Pick<RecordedPass, 'checkpoint' | 'lost'> | undefined;
    open: OpenStep | null;
    /** When it was last written, in milliseconds since 1970. */
    savedAt: number;
    carried: CarriedFacts;
    /** The files that `verify` wrote and no pass did, such as logs. They are not the story's work. */
    verifyOutputs?: string[] | undefined;
    /** Set once its checkpoints have been pruned. */
    pruned?: boolean;
    report: Report;
}
/** What `epicycle restore` leaves, so that it can be undone. */
export interface RestoreRecord {
    version: 1;
    id: string;
    startedAt: string;
    root: string;
    /** The trees before the restore. */
    checkpoint: Snapshot;
}

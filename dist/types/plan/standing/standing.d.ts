import type { Epic, Story } from '../epic.js';
import { type LogEntry } from '../logs/entries.js';
import type { StoryFile } from '../story-file/story-file.js';
export type StandingName = 'approved' | 'changed-since' | 'not-approved' | 'log-only';
/** What is on record of a story's newest run that had a pass. */
export interface RecordedRun {
    id: string;
    /** Why it ended, such as MAX_CYCLES. It is UNFINISHED for a run that was killed or is still going. */
    reason: string;
    /** Whether a fresh review approved the work that it left, and verify passed on that work. */
    approved: boolean;
    /** The `printOf` each decision that it left in the Review Log. Null when it was last seen in the middle of a pass. */
    decisions: readonly string[] | null;
    /** Those of the story's files that are no longer as it left them. */
    changedSince: readonly string[];
}
export interface RunEvidence {
    run?: RecordedRun | undefined;
    /** The id of a run of any story that wrote to this story's Review Log where it may not, and is not undone. */
    tamperedBy?: string | undefined;
    /** The ids of the runs whose whole record can be read here. A run that is known from a trailer has none. */
    onRecord?: readonly string[] | undefined;
}
/** Finds what runs have recorded of a story: on this machine, or in the trailers of a pull request's commits. */
export type RunLookup = (story: {
    epic: Epic;
    story: Story;
    file: StoryFile;
}) => Promise<RunEvidence>;
export interface Standing {
    name: StandingName;
    /**
     * What it rests on: the recorded `run`, the `review` in the log, or the run that `tampered` with the log. With `log`
     * and no `review`, the log has no decision.
     */
    basis: 'run' | 'log' | 'tampered';
    run: RecordedRun | undefined;
    review: LogEntry | undefined;
    tamperedBy: string | undefined;
    onRecord?: readonly string[] | undefined;
}
/** `reviews` are the entries of the story's Review Log. */
export declare function standingOf(reviews: readonly LogEntry[], { run, tamperedBy, onRecord }: RunEvidence): Standing;
/** The standing of a story. Without `runs`, nothing is on record. */
export declare function readStanding(story: Parameters<RunLookup>[0], runs: RunLookup | undefined): Promise<Standing>;

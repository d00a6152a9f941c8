import type { StoryId } from '../../plan/story-names.js';
import type { Mark, OpenStep, Overstep, RestoreRecord, RunEssentials, RunRecord } from './record.js';
import type { Shelf } from './shelf.js';
export type RecordedStory = StoryId & {
    step: string;
};
export interface Unsettled extends RecordedStory {
    version: 1;
    id: string;
    root: string;
    open: OpenStep | null;
    oversteps: Overstep[];
}
export declare function newRunId(): string;
/** How a mark names a story. It uses the step, because one kind of overstep points a story at another file. */
export declare function markTarget({ epic, step }: Pick<RecordedStory, 'epic' | 'step'>): string;
/** Either name is enough, since a story can be renumbered and its file can be renamed. */
export declare function isSameRecordedStory(a: RecordedStory, b: RecordedStory): boolean;
export declare function isAboutStory({ kind, target }: Mark, story: RecordedStory): boolean;
export declare class Ledger {
    #private;
    private readonly shelf;
    constructor(shelf: Shelf);
    runIds(): string[];
    run<Report = unknown>(id: string): RunRecord<Report> | undefined;
    /** The story's newest run that had a pass. */
    newest(story: StoryId): RunEssentials | undefined;
    unsettled(): Unsettled[];
    /** A function for each document that reads it, and throws if it is damaged. */
    everyRead(): (() => unknown)[];
    /**
     * Stores a run as its story's newest. The writes are ordered so that a kill between any two of them never leaves the
     * story approved.
     */
    save(record: RunRecord): void;
    /** Rewrites an earlier run's record. It does not become its story's newest for that. */
    amend(record: RunRecord): void;
    /** Makes a run from elsewhere its story's newest. It has no record here, so `epicycle runs` does not list it. */
    adopt(run: RunEssentials, root: string): void;
    /** Forgets those marks of unsettled oversteps for which `isSettled` holds. The runs' own records keep them. */
    settle(isSettled: (mark: Mark, run: Unsettled) => boolean): void;
    /** Notes that a person accepted the story. Its runs' oversteps in the settings and in other stories still stand. */
    accept(story: RecordedStory, { unreviewedDone }?: Pick<RunEssentials, 'unreviewedDone'>): void;
    markPruned(record: RunRecord): void;
    restoreIds(): string[];
    restore(id: string): RestoreRecord | undefined;
    saveRestore(record: RestoreRecord): void;
    removeRestore(id: string): void;
}

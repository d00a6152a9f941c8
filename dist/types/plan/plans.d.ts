import type { EpicycleError } from '../base/errors.js';
import type { Files } from '../base/files.js';
import type { Epic, Story } from './epic.js';
import type { Problem } from './problem.js';
import type { StoryFile } from './story-file/story-file.js';
/** An epic whose file cannot be read. */
export interface BrokenEpic {
    name: string;
    path: string;
    error: EpicycleError;
}
export interface LoadedEpics {
    epics: Epic[];
    broken: BrokenEpic[];
    /** Finds what is left of epics that are gone, such as the journals of one that was renamed. */
    leftBehind?: (() => Promise<Problem[]>) | undefined;
}
export interface EpicSelection {
    /** Adds the archived epics. */
    archived?: boolean | undefined;
    /** Leaves unread the epics that have none of these files in their folder or among their journals. */
    touching?: readonly string[] | undefined;
}
export interface NameOptions {
    /** Set this for a name that nobody typed. If its epic has gone, another with a longer name must not stand in for it. */
    exact?: boolean | undefined;
}
/** The epics of one tree of files. Every call reads the files again. */
export interface Plans {
    readonly files: Files;
    /** The same plans as another tree has them, such as this one after some edits. */
    over(files: Files): Plans;
    /** The epic that a user or a dependency names, or undefined when there is none. */
    find(name: string): Promise<Epic | undefined>;
    /** As `find`, but takes any unambiguous part of a name unless it is `exact`, and throws EPIC_NOT_FOUND. */
    load(name: string, options?: NameOptions): Promise<Epic>;
    /** Set where a machine's records are at hand. It gives the planning run that did not accept the story's approval. */
    planHeldBy?: ((story: {
        epic: Epic;
        story: Story;
        file: StoryFile;
    }) => Promise<string | undefined>) | undefined;
    /** The epics in byte order of their names. One that cannot be read does not hide the rest. */
    loadAll(selection?: EpicSelection): Promise<LoadedEpics>;
}
export type EpicFinder = Plans['find'];
/** A `find` that reads each epic once, and none of `loaded`. */
export declare function epicFinder(plans: Plans, loaded?: readonly Epic[]): EpicFinder;

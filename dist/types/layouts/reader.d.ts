import type { FileEdit, Files } from '../base/files.js';
import type { Contract, TaskCount } from '../plan/contract.js';
import type { Dependency } from '../plan/epic.js';
import type { Place } from '../plan/place.js';
import type { Problem } from '../plan/problem.js';
import type { Status } from '../plan/statuses.js';
/** A status that the tool keeps in a field of its own, and not only in boxes. */
export interface StatusField {
    /** The value as written, such as `ready-for-dev`. */
    written: string;
    place: Place;
    /** The edits that copy `status` into the field. There are none when the tool has no word for it, or has it already. */
    edits(status: Status): FileEdit[];
}
export interface ToolStory {
    /** Unique in its epic, and usable as a file's name. */
    step: string;
    /** Names the story's branch, such as `phase-3`. It is made from the step, so that a new title does not change it. */
    slug: string;
    title: string;
    /** Where the tool's files list the story. */
    place: Place;
    depends: Dependency[];
    /** Undefined when the status field has a word that is not known. */
    status: Status | undefined;
    /** The epic can be finished without it. With no `status`, the field says that it was dropped. */
    isOptional?: boolean | undefined;
    /** An archived story that had this one's name, and whose journal may still lie in its place. `epic` is its name now. */
    namesake?: {
        path: string;
        epic?: string;
    } | undefined;
    field?: StatusField | undefined;
    tasks: TaskCount | undefined;
    /** The state of each of the story's boxes, optional ones too, such as `x x-`. It shows who ticked what. */
    boxes: string;
    /** Set when the plan is not approved, or has nothing to build from. `advice` is that tool's own next step. */
    unplanned?: {
        advice: string;
        place: Place;
    } | undefined;
    /** `status` and `gate` never call this, so it may read further files. */
    contract(): Promise<Contract>;
}
export interface ToolEpic {
    title: string;
    stories: ToolStory[];
    /** The files and folders of its plan. An edit to anything else is an edit to code. */
    planPaths: string[];
    /** What is odd about its files. The rest of them has still been read. */
    problems: Problem[];
    /** The tool's command for a finished epic, such as `openspec archive add-login`. */
    closingCommand?: string | undefined;
    /** The markdown files that say why the epic exists and what was decided, the main one first. Memory reads them. */
    reasons(): Promise<string[]>;
    /** The files that hold the decisions of the whole project, some of which may be this epic's. */
    architecture?: (() => Promise<string[]>) | undefined;
}
/** An epic that has been found and not yet read, so that one broken file hides no other epic. */
export interface FoundEpic {
    /** Unique in its layout, and usable as a folder's name. */
    name: string;
    folder: string;
    /** The file that lists its stories. */
    path: string;
    /** An archived epic is finished whatever its boxes say, and is on the board only when it is named. */
    isArchived?: boolean | undefined;
    /** Set where a step is unique in the whole layout, such as `TASK-12`, so that people take it for a story's full name. */
    steps?: readonly string[] | undefined;
    /** Throws an input error when its files cannot be read. */
    read(): Promise<ToolEpic>;
}
/** Finds a tool's epics by their content. It returns none when the repository does not use the tool. */
export type LayoutReader = (files: Files) => Promise<FoundEpic[]>;

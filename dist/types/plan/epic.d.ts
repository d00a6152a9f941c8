import type { FileEdit } from '../base/files.js';
import type { Contract, TaskCount } from './contract.js';
import type { Drift, Place } from './place.js';
import type { Problem } from './problem.js';
import type { PlanStatus, Status } from './statuses.js';
import type { StoryFile } from './story-file/story-file.js';
/** One thing that a story waits for. */
export interface Dependency {
    /** As written, without markup: `01`, or `core 06`. */
    text: string;
    /** Undefined for a step of the same epic. */
    epic: string | undefined;
    step: string;
    /** Set for unfinished work that is not on the board, and says what it is, such as `a draft`. The story waits for it. */
    offBoard?: string | undefined;
}
/**
 * Another tool's files cannot say "in review" or hold a review, so a story that is planned there keeps its status and
 * its logs in a journal. The journal takes the place of the story's file.
 */
export interface Journal {
    /** False until an agent or `done` has written it. */
    readonly exists: boolean;
    /** An empty file while it does not exist. It throws when the journal cannot be read. */
    file(): StoryFile;
    /** Where the tool's files list the story. */
    readonly listedAt: Place;
    /** Where the status that decides is written, or would be. */
    readonly statusAt: Place;
    /** Set when the story is closed in the tool itself, which overrules the journal. */
    readonly closedBy: 'archive' | 'field' | undefined;
    /** Set when the tool's plan is not ready to build from. */
    readonly unplanned: {
        advice: string;
        place: Place;
    } | undefined;
    readonly drift: readonly Drift[];
    /** The edits that copy the journal's status into the tool's own field. Most tools have no such field. */
    copyEdits(): FileEdit[];
}
/** A story as its epic lists it. What its own file says is a `StoryFile`. */
export interface Story {
    readonly step: string;
    /**
     * A tracker's story file, relative to the epic's folder, and empty when the row names none. For another tool it is
     * the file that lists the story, relative to the root, which several stories may share.
     */
    readonly spec: string;
    readonly slug: string;
    /** The story's file or journal, relative to the root. Undefined when the epic names none, or one outside the repository. */
    readonly path: string | undefined;
    /** The line of the epic's file that lists the story. */
    readonly line: number;
    /** What the story delivers, in markdown. */
    readonly deliverable: string;
    /** The same in plain words. */
    readonly title: string;
    readonly depends: readonly Dependency[];
    /** Undefined when the epic gives an unknown value. */
    readonly status: Status | undefined;
    /** Undefined when the epic gives an unknown value, or none. */
    readonly plan: PlanStatus | undefined;
    /** The status and the plan as the epic writes them, for messages about unknown values. */
    readonly written: {
        readonly status?: string;
        readonly plan?: string;
    };
    /** The written status without its markup. */
    readonly plainStatus: string;
    /** True when the epic does not record whether the plan is approved, so the story's Plan Review Log decides. */
    readonly isApprovedInOwnFile: boolean;
    /** Its epic can be finished without it. With no `status`, it was dropped, as BMAD's `cancelled` says. */
    readonly isOptional?: boolean | undefined;
    /** These three are set for a story in another tool's plan. */
    readonly journal?: Journal | undefined;
    readonly tasks?: TaskCount | undefined;
    contract?(): Promise<Contract>;
    /** Changes with any word of the epic's entry for the story, but not with its spacing or emoji. */
    readonly fingerprint: string;
    /** Changes only with what Epicycle reads from that entry. For example, an added owner does not change it. */
    readonly meaning: string;
    /** Whether a line of the epic's file, such as one from a diff, is about this story. */
    appearsIn(line: string): boolean;
}
export interface Explanation {
    message: string;
    fix: string;
}
/** The parts of a message that depend on how the plan is written. */
export interface LayoutWording {
    /** What an epic's entry for one story is called. */
    entry: string;
    /** These three name what a person edits, and fit into "set the … to". */
    statusField: string;
    planField: string;
    dependsField: string;
    noSuchStory(selector: string): Explanation;
    severalStories(selector: string, stories: readonly Story[]): Explanation;
    missingFileFix(story: Story): string;
}
export interface Epic {
    readonly name: string;
    /** Such as `tracker` or `openspec`. */
    readonly layout: string;
    readonly title: string;
    /** The id under which memory keeps the epic, such as `EPIC-0061`, if the epic states one. */
    readonly epicId: string | undefined;
    readonly folder: string;
    /** The file that lists the stories, and is the authority on their status. */
    readonly path: string;
    /** The files and folders of its plan, journals included. An edit to anything else is an edit to code. */
    readonly planPaths: readonly string[];
    /** An archived epic is on the board only when it is named. */
    readonly isArchived?: boolean | undefined;
    /** The tool's own command for closing the epic once it is finished. */
    readonly closingCommand?: string | undefined;
    readonly stories: readonly Story[];
    readonly wording: LayoutWording;
    /** What is wrong with the epic's own file. No other file is read. */
    problems(): Problem[];
    /** The markdown files that say why the epic exists and what was decided, the main one first. */
    reasons(): Promise<string[]>;
    /** The files that hold the decisions of the whole project, some of which may be this epic's. */
    architecture?: (() => Promise<string[]>) | undefined;
    /** The edits that give one of `stories` that status, and change no other byte. */
    statusEdits(story: Story, status: Status): FileEdit[];
}
export declare function placeOfStory(epic: Epic, story: Story): Place;
/** Where a person changes the story's status. */
export declare function placeOfStatus(epic: Epic, story: Story): Place;
/** `path` is relative to the root. */
export declare function isPlanFile({ planPaths }: Pick<Epic, 'planPaths'>, path: string): boolean;
export declare function countDone(epic: Epic): number;
/** Whether the story keeps its epic from being finished. An optional one does so only once it has begun. */
export declare function isOutstanding({ status, isOptional }: Story): boolean;
export declare function areFinished(stories: readonly Story[]): boolean;
/** Finds the story again in another version of its epic. A row may be renumbered, and a tool's file may move. */
export declare function lastingSelector({ journal, step, spec }: Story): string;
/** Whether nothing but ticked boxes, which an agent can tick without building anything, makes the story DONE. */
export declare function isDoneByBoxesAlone({ status, journal }: Story): boolean;

import type { FileEdit } from '../base/files.js';
import type { MarkdownDocument } from '../markdown/document.js';
import type { Place } from './place.js';
import type { Problem } from './problem.js';
import type { PlanStatus, Status } from './statuses.js';
/** One thing that a story waits for. */
export interface Dependency {
    /** As written, without markup: `01`, or `core 06`. */
    text: string;
    /** Undefined for a step of the same epic. */
    epic: string | undefined;
    step: string;
}
/** A story as its epic lists it. What its own file says is a `StoryFile`. */
export interface Story {
    readonly step: string;
    /** The story's file, relative to the epic's folder. Empty when the epic names none. */
    readonly spec: string;
    readonly slug: string;
    /** The story's file, relative to the root. Undefined when the epic names none, or one outside the repository. */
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
    /** The id under which memory keeps the epic, such as `EPIC-0061`, if the epic states one. */
    readonly epicId: string | undefined;
    readonly folder: string;
    /** The file that lists the stories, and is the authority on their status. */
    readonly path: string;
    readonly document: MarkdownDocument;
    readonly stories: readonly Story[];
    readonly wording: LayoutWording;
    /** What is wrong with the epic's own file. No other file is read. */
    problems(): Problem[];
    /** The edits that give one of `stories` that status, and change no other byte. */
    statusEdits(story: Story, status: Status): FileEdit[];
}
export declare function placeOfStory(epic: Epic, story: Story): Place;
export declare function countDone(epic: Epic): number;

/** A story, by the names that stay the same on every branch. */
export interface StoryId {
    epic: string;
    slug: string;
}
export declare function isSameStory(a: StoryId, b: StoryId): boolean;
/** The name of a story's file without its folder and extension: `archive/story-01.md` gives `story-01`. */
export declare function slugOf(spec: string): string;
/**
 * The branch that a story's work belongs on: `my story.md` of the epic `shop` has `shop/my%20story`.
 * Saved work on GitHub is found by this name, so the encoding must not change.
 */
export declare function storyBranch({ epic, slug }: StoryId): string;
/** Every branch that Epicycle keeps for itself has this prefix. */
export declare const OUR_BRANCHES = "epicycle/";
/** The branch that holds a story's unfinished work. */
export declare function wipBranch(story: StoryId): string;
/** The branches that Epicycle keeps for an epic: its stories' landing place, its draft plan, and its run's state. */
export type EpicBranchKind = 'epic' | 'plan' | 'run';
/** By default, the branch on which the epic's stories land. */
export declare function epicBranch(epic: string, kind?: EpicBranchKind): string;
/** The epic that has `branch` as its branch of that kind. */
export declare function epicWithBranch(branch: string, kind: EpicBranchKind): string | undefined;
/** The epic whose story would have this branch. Undefined when the name has no `/`. */
export declare function epicOfBranch(branch: string): string | undefined;
/** A step as people may type it. `2`, `02` and `002` give the same text, and so do `2a` and `02A`. */
export declare function looseStep(step: string): string;

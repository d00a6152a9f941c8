import type { Story } from '../../plan/epic.js';
import type { LoadedStory } from '../../plan/gate/decide.js';
import type { Environment } from '../../process/environment.js';
import { type Shelf } from './shelf.js';
export type HeldStory = Pick<Story, 'step' | 'slug'>;
/** One version of a story's plan. `text` is that of its `PlanPrints`. */
export type HeldText = HeldStory & {
    text: string;
    runId: string;
};
/** This is stored format: add keys, and change none. */
export interface PlanHold {
    epic: string;
    /** The planning run that last had the epic. */
    runId: string;
    /** Set while a pass has not been judged, and may have touched any story. */
    isWhole: boolean;
    /** These are held whatever their text is, so that an edit does not open the gate. */
    stories: readonly HeldStory[];
    /**
     * The texts that were made to look approved. Each stays held after another text of its story has been accepted,
     * because a branch may still have it.
     */
    texts?: readonly HeldText[];
}
/** Either name is enough, since a story can be renumbered and its file can be renamed. */
export declare function isSameHeldStory(a: HeldStory, b: HeldStory): boolean;
export declare class PlanHolds {
    #private;
    private readonly shelf;
    private readonly project;
    /** Projects can share a shelf, so each has a name of its own. */
    constructor(shelf: Shelf, project?: string);
    of(epic: string): PlanHold | undefined;
    /** The planning run that holds a story, if one does. */
    heldBy(loaded: LoadedStory): Promise<string | undefined>;
    /** Without `texts`, those that are held already stay held. A hold on nothing is removed, which keeps the gate quick. */
    set(hold: PlanHold): void;
    /** Adds to the epic's hold. Each of `added` is held both by its story and by its text. */
    add(epic: string, runId: string, added: readonly Omit<HeldText, 'runId'>[]): void;
    /** The epic's held texts, without those that a review or a person has now accepted. */
    textsExcept(epic: string, accepted: readonly string[]): HeldText[];
    /** Notes that a person accepted one story's plan, as its files have it now. */
    release(loaded: LoadedStory): Promise<void>;
}
export declare function localPlanHolds(root: string, env: Environment): PlanHolds;

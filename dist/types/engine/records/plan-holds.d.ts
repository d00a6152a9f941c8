import type { Story } from '../../plan/epic.js';
import type { Environment } from '../../process/environment.js';
import { type Shelf } from './shelf.js';
export type HeldStory = Pick<Story, 'step' | 'slug'>;
/** This is stored format: add keys, and change none. */
export interface PlanHold {
    epic: string;
    /** The planning run that last had the epic. */
    runId: string;
    /** Set while a pass has not been judged, and may have touched any story. */
    isWhole: boolean;
    stories: readonly HeldStory[];
}
/** Either name is enough, since a story can be renumbered and its file can be renamed. */
export declare function isSameStory(a: HeldStory, b: HeldStory): boolean;
export declare class PlanHolds {
    #private;
    private readonly shelf;
    private readonly project;
    /** Projects can share a shelf, so each has a name of its own. */
    constructor(shelf: Shelf, project?: string);
    of(epic: string): PlanHold | undefined;
    /** The hold that covers a story, if there is one. */
    on(epic: string, story: HeldStory): PlanHold | undefined;
    /** A hold on nothing is removed, which keeps the gate quick. */
    set(hold: PlanHold): void;
    /** Notes that a person accepted one story's plan. `stories` are all that the epic has. */
    release(epic: string, story: HeldStory, stories: readonly HeldStory[]): void;
}
export declare function localPlanHolds(root: string, env: Environment): PlanHolds;

import type { Epic, Story } from '../epic.js';
import { type OtherEpics } from '../graph/dependencies.js';
import { type EpicFinder, type NameOptions, type Plans } from '../plans.js';
import { type RunLookup, type Standing } from '../standing/standing.js';
import { type GateDecision, type GateOptions, type LoadedStory } from './decide.js';
/** A story as a user names it. */
export interface StoryRequest extends NameOptions {
    epic: string;
    /** A step, a spec or a slug. An epic with one story needs none. */
    story?: string | undefined;
}
/** A decision, with what was read to reach it. */
export interface GatedStory extends GateDecision, LoadedStory {
    /** The other epics that a TODO story depends on. */
    others: OtherEpics;
}
export interface SharedOptions extends GateOptions {
    /** Lets many stories share the epics that they depend on. */
    find?: EpicFinder;
    /** Lets them share what was found of the repository's skills. */
    skills?: (name: string) => Promise<boolean>;
    /** The caller does not use `file`, so no more of it is parsed than the decision needs. */
    decisionOnly?: boolean;
}
/** Undefined unless the story is IN REVIEW or IN PR. */
export declare function standingIfReviewed(loaded: LoadedStory, runs: RunLookup | undefined): Promise<Standing | undefined>;
/** Gates a story of an epic that is already loaded. */
export declare function gateInEpic(plans: Plans, epic: Epic, story: Story, { find, skills, changesRequested, runs, decisionOnly, }?: SharedOptions): Promise<GatedStory>;
/** Throws, with exit code 2, when the epic, the story or its file cannot be found. */
export declare function loadStory(plans: Plans, request: StoryRequest): Promise<LoadedStory>;
/** Loads and gates one story. Throws, with exit code 2, when the epic, the story or its file cannot be found. */
export declare function gateStory(plans: Plans, request: StoryRequest & GateOptions): Promise<GatedStory>;

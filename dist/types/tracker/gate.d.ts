import type { Files } from '../base/files.js';
import { type GateDecision, type GateOptions } from './decide.js';
import { type TrackerFinder } from './load-tracker.js';
import { type Story } from './story.js';
import type { Tracker, TrackerRow } from './tracker.js';
/** A story as a user names it. */
export interface StoryRequest {
    /** The config's `trackers-dir`. */
    trackersDir: string;
    epic: string;
    /** A Step, a Spec or a slug. */
    story: string;
}
/** A decision, with what was read to reach it. */
export interface GatedStory extends GateDecision {
    tracker: Tracker;
    row: TrackerRow;
    story: Story;
}
export interface GateRowOptions extends GateOptions {
    /** Lets many rows share the trackers that they depend on. */
    find?: TrackerFinder;
}
/** Gates a row of a loaded tracker. It reads the story, and for a TODO story the trackers that it depends on. */
export declare function gateRow(files: Files, tracker: Tracker, row: TrackerRow, { find, changesRequested }?: GateRowOptions): Promise<GatedStory>;
/** Loads and gates one story. Throws, with exit code 2, when the epic, the story or its file cannot be found. */
export declare function gateStory(files: Files, request: StoryRequest & GateOptions): Promise<GatedStory>;

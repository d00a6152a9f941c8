import { type EpicycleError } from '../../base/errors.js';
import { type FileEdit } from '../../base/files.js';
import { type Plans } from '../plans.js';
import type { RunLookup, Standing } from '../standing/standing.js';
import type { Status } from '../statuses.js';
import type { GateResult, LoadedStory } from './decide.js';
import { type StoryRequest } from './gate.js';
interface DoneOptions {
    /** Accepts the story whatever its status and standing are. */
    force?: boolean | undefined;
    /** Finds what runs have recorded. Without it, nothing is on record. */
    runs?: RunLookup | undefined;
}
export interface DoneRequest extends StoryRequest, DoneOptions {
}
export interface DoneEdits {
    /** Why the story may not be accepted: see `done-refusals.ts`. */
    refusal: EpicycleError | undefined;
    /** Before the edits. Undefined unless the story is IN REVIEW or IN PR. */
    standing: Standing | undefined;
    /** What is doubtful about an acceptance. */
    warnings: string[];
    /** Empty after a refusal. The epic's file comes last, so that a run which is cut short can be repeated. */
    edits: FileEdit[];
}
export interface DonePlan extends DoneEdits, LoadedStory {
    /** The stories of any epic that these edits make eligible. */
    ready: GateResult[];
}
/** The edits that give a story a status: in the epic, and in its header if it has one. No other byte changes. */
export declare function statusEditsOf({ epic, story, file }: LoadedStory, status: Status): Promise<FileEdit[]>;
/** Loads a story and plans its acceptance. To accept several, plan each over the edits of those before it. */
export declare function planDoneEdits(plans: Plans, request: DoneRequest): Promise<Omit<DonePlan, 'ready'>>;
/** As `planDoneEdits`, and also reads every epic to find the stories that become ready. */
export declare function planDone(plans: Plans, request: DoneRequest): Promise<DonePlan>;
export {};

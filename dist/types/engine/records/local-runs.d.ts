import type { StoryOnFile } from '../../layouts/layouts.js';
import type { RunLookup } from '../../plan/standing/standing.js';
import type { Environment } from '../../process/environment.js';
import { type Present } from './evidence.js';
import { Ledger, type RecordedStory } from './ledger.js';
import { type StateFolder } from './state-folder.js';
export interface LocalRuns {
    lookup: RunLookup;
    /** Whether the story's newest run, here or in a pulled commit, did not approve it, or an overstep left its boxes so. */
    isUnapproved(story: StoryOnFile): Promise<boolean>;
    /** Records that a person has accepted the story, so that its DONE is believed from now on. */
    accepted(story: RecordedStory): Promise<void>;
}
export interface LocalRecords {
    folder: StateFolder;
    ledger: Ledger;
}
export declare function openRecords(root: string, env: Environment): Promise<LocalRecords>;
export declare function presentOnDisk(root: string): Present;
/** Nothing is read until a story is looked up. A caller that has `opened` the records saves opening them again. */
export declare function localRuns(root: string, env: Environment, opened?: LocalRecords): LocalRuns;

import type { Files } from '../base/files.js';
import type { GatedStory } from '../tracker/gate.js';
import { type Story } from '../tracker/story.js';
import type { TrackerRow } from '../tracker/tracker.js';
export interface OtherRow extends TrackerRow {
    /** As a Depends cell would name it: `02`, or `core 06`. */
    name: string;
}
export interface Neighbours {
    /** Of every epic. */
    rows: OtherRow[];
    /** This epic's open stories whose rows have no Plan cell, so that a plan is approved in their own files. */
    storiesWithOwnPlan: Story[];
}
export declare function readNeighbours(files: Files, { tracker, row }: GatedStory): Promise<Neighbours>;

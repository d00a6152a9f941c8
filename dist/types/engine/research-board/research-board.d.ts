import { type Recalled } from '../../memory/recall.js';
import { type ResearchEvent } from '../passes/response.js';
import type { Anchor } from './anchors.js';
export interface BoardEntry {
    /** `R1` for what a pass found, and `M1` for a decision that was recalled from memory. */
    id: string;
    claim: string;
    source: string;
    /** What a later pass can use the fact for. */
    reuse: string;
    /** The anchor's path, with its symbol if it has one. */
    place: string | undefined;
    uses: number;
}
/** A research event, with the anchor that its source proved to have. */
export type CheckedEvent = ResearchEvent & {
    anchor: Anchor | undefined;
};
/** What a report may say of the board: counts, ids and places, but no claim. */
export interface BoardSnapshot {
    entries: number;
    hotspots: string[];
    added: number;
    recalled: string[];
    reused: string[];
    refreshed: string[];
}
export declare class ResearchBoard {
    #private;
    get entries(): BoardEntry[];
    /** A decision is recalled once, also if it has left the board since. */
    recall(recalled: Recalled): void;
    /** Returns false if the event is dropped, because it has no anchor, steers the review, or reuses no known entry. */
    apply(event: CheckedEvent): boolean;
    /** Removes the least used entries, oldest first, and returns their ids. Recalled decisions are the last to go. */
    trim(limit: number): string[];
    /** The places that more than one entry or reuse points at, the busiest first. */
    hotspots(): string[];
    snapshot(): BoardSnapshot;
}

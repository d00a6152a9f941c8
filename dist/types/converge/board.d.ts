import type { Recalled } from '../memory/recall.js';
import type { Anchor } from './anchors.js';
import type { ResearchEvent } from './response.js';
export interface BoardEntry {
    id: string;
    claim: string;
    source: string;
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
export declare class Board {
    #private;
    get entries(): BoardEntry[];
    recall({ epicId, text, path, line }: Recalled): void;
    /** False when the event was dropped: it has no anchor, steers, or names no entry. */
    apply(event: CheckedEvent): boolean;
    /** Leaves out the least used entries, oldest first, and returns their ids. Recalled decisions go last. */
    trim(limit: number): string[];
    /** The places that more than one entry or reuse points at, the busiest first. */
    hotspots(): string[];
    snapshot(): BoardSnapshot;
}

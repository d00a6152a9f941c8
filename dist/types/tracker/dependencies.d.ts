import type { Dependency } from './cells.js';
import type { Tracker, TrackerRow } from './tracker.js';
/** Other epics' trackers, by the name that a Depends cell gives them. */
export type OtherTrackers = ReadonlyMap<string, Tracker | undefined>;
export interface ResolvedDependency extends Dependency {
    /** The tracker that holds `rows`. */
    tracker: Tracker;
    /** Empty when it cannot be found. Several for a range, or when its Step is not unique. */
    rows: readonly TrackerRow[];
}
/** The other epics whose trackers `row` needs. */
export declare function epicsNeeded(tracker: Tracker, row: TrackerRow): string[];
/** The rows that a graph joins a dependency to: every step of a range, but only the first of a repeated Step. */
export declare function linkedRows({ rows }: ResolvedDependency): readonly TrackerRow[];
export declare function resolveDependencies(tracker: Tracker, row: TrackerRow, others: OtherTrackers): ResolvedDependency[];

import type { Dependency } from './cells.js';
import { rowsWithStep } from './resolve.js';
import type { Tracker, TrackerRow } from './tracker.js';

/** Other epics' trackers, by the name that a Depends cell gives them. */
export type OtherTrackers = ReadonlyMap<string, Tracker | undefined>;

export interface ResolvedDependency extends Dependency {
  /** The tracker that holds `rows`. */
  tracker: Tracker;
  /** Empty when it cannot be found. Several when its Step is not unique. */
  rows: readonly TrackerRow[];
}

/** Anything else in a Depends cell is a path, and names no epic. */
const FOLDER_NAME = /^[^./\\][^/\\]*$/;

/** A Step may itself hold a space, so the whole text is tried in the story's own tracker first. */
function ownRows(tracker: Tracker, { text, epic, step }: Dependency): readonly TrackerRow[] {
  const rows = rowsWithStep(tracker, text);
  return rows.length === 0 && (epic ?? tracker.epic) === tracker.epic ? rowsWithStep(tracker, step) : rows;
}

/** The other epics whose trackers `row` needs. */
export function epicsNeeded(tracker: Tracker, row: TrackerRow): string[] {
  const foreign = row.depends.filter((dependency) => ownRows(tracker, dependency).length === 0);
  return [
    ...new Set(foreign.flatMap(({ epic }) => (epic && epic !== tracker.epic && FOLDER_NAME.test(epic) ? [epic] : []))),
  ];
}

export function resolveDependencies(tracker: Tracker, row: TrackerRow, others: OtherTrackers): ResolvedDependency[] {
  return row.depends.map((dependency) => {
    const rows = ownRows(tracker, dependency);
    const other = rows.length === 0 && dependency.epic ? others.get(dependency.epic) : undefined;
    const { text, epic, step } = dependency;
    return { text, epic, step, tracker: other ?? tracker, rows: other ? rowsWithStep(other, dependency.step) : rows };
  });
}

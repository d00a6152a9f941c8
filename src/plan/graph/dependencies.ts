import type { Dependency } from '../../layouts/tracker/cells.js';
import type { Tracker, TrackerRow } from '../../layouts/tracker/tracker.js';
import { rowsWithSpec, rowsWithStep } from './resolve.js';

/** Other epics' trackers, by the name that a Depends cell gives them. */
export type OtherTrackers = ReadonlyMap<string, Tracker | undefined>;

export interface ResolvedDependency extends Dependency {
  /** The tracker that holds `rows`. */
  tracker: Tracker;
  /** Empty when it cannot be found. Several for a range, or when its Step is not unique. */
  rows: readonly TrackerRow[];
}

/** Anything else in a Depends cell is a path, and names no epic. */
const FOLDER_NAME = /^[^./\\][^/\\]*$/;

const RANGE = /^(\d{1,9})(?:[-–—]|\.\.)(\d{1,9})$/;
const MAX_RANGE = 100;

/** The rows that a dependency names: by Step, by Spec, or as a range such as `01-03`. */
function rowsNamed(tracker: Tracker, step: string): readonly TrackerRow[] {
  const byStep = rowsWithStep(tracker, step);
  if (byStep.length > 0) return byStep;
  const bySpec = rowsWithSpec(tracker, /\.md$/i.test(step) ? step : `${step}.md`);
  if (bySpec.length > 0) return bySpec;
  const [first = 0, last = -1] = RANGE.exec(step)?.slice(1).map(Number) ?? [];
  const length = last - first < MAX_RANGE ? last - first + 1 : 0;
  return Array.from({ length }, (_, offset) => rowsWithStep(tracker, String(first + offset))[0] ?? []).flat();
}

/** A Step may itself hold a space, so the whole text is tried in the story's own tracker first. */
function ownRows(tracker: Tracker, { text, epic, step }: Dependency): readonly TrackerRow[] {
  const rows = rowsWithStep(tracker, text);
  return rows.length === 0 && (epic ?? tracker.epic) === tracker.epic ? rowsNamed(tracker, step) : rows;
}

/** The other epics whose trackers `row` needs. */
export function epicsNeeded(tracker: Tracker, row: TrackerRow): string[] {
  const foreign = row.depends.filter((dependency) => ownRows(tracker, dependency).length === 0);
  return [
    ...new Set(foreign.flatMap(({ epic }) => (epic && epic !== tracker.epic && FOLDER_NAME.test(epic) ? [epic] : []))),
  ];
}

/** The rows that a graph joins a dependency to: every step of a range, but only the first of a repeated Step. */
export function linkedRows({ rows }: ResolvedDependency): readonly TrackerRow[] {
  return rows[0]?.step === rows.at(-1)?.step ? rows.slice(0, 1) : rows;
}

export function resolveDependencies(tracker: Tracker, row: TrackerRow, others: OtherTrackers): ResolvedDependency[] {
  return row.depends.map((dependency) => {
    const rows = ownRows(tracker, dependency);
    const other = rows.length === 0 && dependency.epic ? others.get(dependency.epic) : undefined;
    const { text, epic, step } = dependency;
    return { text, epic, step, tracker: other ?? tracker, rows: other ? rowsNamed(other, step) : rows };
  });
}

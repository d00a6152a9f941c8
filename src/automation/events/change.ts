// What a pull request or a merge means for epics and stories.
import type { Files } from '../../base/files.js';
import { plainCell } from '../../layouts/tracker/cells.js';
import { loadTrackers } from '../../layouts/tracker/load-tracker.js';
import { branchOf, type Tracker, type TrackerRow } from '../../layouts/tracker/tracker.js';
import { parseEpicId, toEpicId } from '../../memory/epic-id.js';
import { type Epic, epicOfPath, findEpic, isExempt, listEpics } from '../../memory/epics.js';
import { isEpicFault } from '../../memory/errors.js';
import type { MemorySettings } from '../../memory/settings.js';
import { isComplete } from '../../memory/sources.js';
import { rowsAt } from './pending-done.js';

export interface Change {
  before: Files;
  after: Files;
  /** The project's files that differ. */
  paths: readonly string[];
  /** The pull request's. */
  headBranch: string | undefined;
}

export interface ConcernedStory {
  tracker: Tracker;
  row: TrackerRow;
}

/** False too for an epic that cannot be read: nothing shows that it is complete. */
export function provesComplete(files: Files, epic: Epic): Promise<boolean> {
  return isComplete(files, epic).catch((error) => (isEpicFault(error) ? false : Promise.reject(error)));
}

/** The epics that the change makes complete, that its branch is named after, or that `epicId` names. */
export async function closedEpics(change: Change, settings: MemorySettings, epicId?: string): Promise<Epic[]> {
  const epics = await listEpics(change.after, settings);
  const ofBranch = toEpicId(/^epic\/(\d+)(?:-|$)/i.exec(change.headBranch ?? '')?.[1] ?? '');
  const named = epicId && (await findEpic(change.after, settings, parseEpicId(epicId), epics));
  const touched = new Set(change.paths.map((path) => epicOfPath(epics, path)));
  let earlier: Epic[] | undefined;
  const becameComplete = async (epic: Epic): Promise<boolean> => {
    if (!touched.has(epic) || !(await provesComplete(change.after, epic))) return false;
    earlier ??= await listEpics(change.before, settings);
    const was = earlier.find(({ id }) => id === epic.id);
    return !was || !(await provesComplete(change.before, was));
  };

  const closed: Epic[] = [];
  for (const epic of epics) {
    if (epic !== named && isExempt(settings, epic)) continue;
    if (epic === named || epic.id === ofBranch || (await becameComplete(epic))) closed.push(epic);
  }
  return closed;
}

/** What a row says, whatever its emoji, alignment and column order. */
function meaningOf({ step, status, plan, deliverable, written, spec }: TrackerRow): string {
  const cells = [
    status ?? written.status,
    plan ?? written.plan,
    plainCell(deliverable),
    plainCell(written.depends ?? ''),
  ];
  return JSON.stringify([step, spec, ...cells]);
}

/** The stories whose branch this is, or whose file or row changed. */
export async function concernedStories(change: Change, trackersDir: string): Promise<ConcernedStory[]> {
  const paths = new Set(change.paths);
  const concerned: ConcernedStory[] = [];
  for (const tracker of (await loadTrackers(change.after, trackersDir)).trackers) {
    // Repairing a tracker that could not be read changes no row in particular.
    const earlier = paths.has(tracker.path) ? await rowsAt(change.before, tracker.path) : undefined;
    const meanings = earlier && new Set(earlier.map(meaningOf));
    const rowChanged = (row: TrackerRow): boolean => meanings?.has(meaningOf(row)) === false;
    for (const row of tracker.rows) {
      const fileChanged = row.path !== undefined && paths.has(row.path);
      if (fileChanged || rowChanged(row) || branchOf(tracker, row) === change.headBranch)
        concerned.push({ tracker, row });
    }
  }
  return concerned;
}

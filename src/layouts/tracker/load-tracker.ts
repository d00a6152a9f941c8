import { posix } from 'node:path';
import { EpicycleError } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import { joinInside } from '../../base/paths.js';
import { fold, nearest } from '../../base/text.js';
import { listed, unresolved } from '../../plan/unresolved.js';
import { parseTracker, type Tracker } from './tracker.js';

export const TRACKER_FILE = 'MASTER.md';

export interface BrokenTracker {
  epic: string;
  path: string;
  error: EpicycleError;
}

export function trackerPath(trackersDir: string, epic: string): string {
  return posix.join(joinInside(trackersDir, epic), TRACKER_FILE);
}

async function listFolders(files: Files, trackersDir: string): Promise<string[]> {
  return (await files.list(trackersDir)).filter(({ kind }) => kind === 'directory').map(({ name }) => name);
}

async function readTracker(files: Files, path: string): Promise<Tracker | undefined> {
  const bytes = await files.read(path);
  return bytes && parseTracker(bytes, path);
}

/** The tracker of `epic`, which is its folder's name in any case, or that folder's path. Undefined when it has none. */
export async function findTracker(files: Files, trackersDir: string, epic: string): Promise<Tracker | undefined> {
  const given = joinInside(trackersDir, epic.startsWith(`${trackersDir}/`) ? epic.slice(trackersDir.length + 1) : epic);
  if (posix.dirname(given) !== posix.join(trackersDir, '.')) return undefined;
  const name = posix.basename(given);
  const exact = await readTracker(files, trackerPath(trackersDir, name));
  if (exact) return exact;
  const alike = (await listFolders(files, trackersDir)).find((other) => other !== name && fold(other) === fold(name));
  return alike === undefined ? undefined : readTracker(files, trackerPath(trackersDir, alike));
}

/** Finds a tracker by its epic's name. */
export type TrackerFinder = (epic: string) => Promise<Tracker | undefined>;

/** A findTracker that reads each file once, and none of `loaded`. */
export function trackerFinder(files: Files, trackersDir: string, loaded: readonly Tracker[] = []): TrackerFinder {
  const found = new Map(loaded.map((tracker) => [tracker.epic, Promise.resolve<Tracker | undefined>(tracker)]));
  return (epic) => {
    const tracker = found.get(epic) ?? findTracker(files, trackersDir, epic);
    found.set(epic, tracker);
    return tracker;
  };
}

function epicNotFound(trackersDir: string, epic: string, folders: readonly string[]): EpicycleError {
  const others = folders.filter((name) => name !== epic);
  const guess = others.find((name) => fold(name).includes(fold(epic))) ?? nearest(epic, others);
  const choices = `${guess ? `Did you mean ${guess}? ` : ''}The folders there are: ${listed(others)}.`;
  const create = `Write ${trackersDir}/<epic>/${TRACKER_FILE} (\`epicycle init --example\` adds one to learn from), or set \`trackers-dir\` in .github/epicycle.yml.`;
  return unresolved({
    code: 'EPIC_NOT_FOUND',
    message: `there is no epic ${JSON.stringify(epic)} with a ${TRACKER_FILE} in ${trackersDir}`,
    fix: others.length === 0 || folders.includes(epic) ? create : choices,
  });
}

/** As findTracker, but throws EPIC_NOT_FOUND. */
export async function loadTracker(files: Files, trackersDir: string, epic: string): Promise<Tracker> {
  const tracker = await findTracker(files, trackersDir, epic);
  if (tracker) return tracker;
  throw epicNotFound(trackersDir, epic, await listFolders(files, trackersDir));
}

/** Whether `error` is about what a file holds, unlike a failing network or a bug, which must stop the whole job. */
export function isFileFault(error: unknown): error is EpicycleError {
  return error instanceof EpicycleError && (error.exitCode === 2 || error.exitCode === 65 || error.code === 'IO_ERROR');
}

/** Every tracker, in byte order of the epics. One that cannot be read does not hide the rest. */
export async function loadTrackers(
  files: Files,
  trackersDir: string,
): Promise<{ trackers: Tracker[]; broken: BrokenTracker[] }> {
  const trackers: Tracker[] = [];
  const broken: BrokenTracker[] = [];
  for (const epic of await listFolders(files, trackersDir)) {
    const path = posix.join(trackersDir, epic, TRACKER_FILE);
    try {
      const tracker = await readTracker(files, path);
      if (tracker) trackers.push(tracker);
    } catch (error) {
      if (!isFileFault(error)) throw error;
      broken.push({ epic, path, error });
    }
  }
  return { trackers, broken };
}

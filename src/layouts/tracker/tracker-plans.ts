// The tracker layout: each folder of `trackersDir` that holds a MASTER.md is an epic.
import { posix } from 'node:path';
import { type EpicycleError, isFileFault } from '../../base/errors.js';
import type { FileMerger } from '../../base/file-merge.js';
import type { Files } from '../../base/files.js';
import { isWithin, joinInside } from '../../base/paths.js';
import { fold, nearest } from '../../base/text.js';
import type { BrokenEpic, EpicSelection, Plans } from '../../plan/plans.js';
import { listed, unresolved } from '../../plan/unresolved.js';
import { TRACKER_FILE } from './help.js';
import { parseTracker, type Tracker } from './tracker.js';

async function readTracker(files: Files, path: string): Promise<Tracker | undefined> {
  const bytes = await files.read(path);
  return bytes && parseTracker(bytes, path);
}

export function locateTracker(path: string): { trackersDir: string; epic: string } | undefined {
  if (posix.basename(path) !== TRACKER_FILE) return undefined;

  const { dir, base } = posix.parse(posix.dirname(path));
  return { trackersDir: dir || '.', epic: base };
}

export async function hasTracker(files: Files, trackersDir: string): Promise<boolean> {
  for (const { name, kind } of await files.list(trackersDir)) {
    if (kind !== 'directory') continue;

    // A tracker that cannot be reached is still a tracker, and reading it reports why.
    const found = await files.kind(posix.join(trackersDir, name, TRACKER_FILE)).catch((error) => {
      if (!isFileFault(error)) throw error;
      return 'file';
    });
    if (found) return true;
  }
  return false;
}

function epicNotFound(trackersDir: string, epic: string, folders: readonly string[]): EpicycleError {
  const code = 'EPIC_NOT_FOUND';
  const message = `there is no epic ${JSON.stringify(epic)} with a ${TRACKER_FILE} in ${trackersDir}`;

  const isMistyped = folders.length > 0 && !folders.includes(epic);
  if (!isMistyped) {
    const fix = `Write ${trackersDir}/<epic>/${TRACKER_FILE} (\`epicycle init --example\` adds one to learn from), or set \`trackers-dir\` in .github/epicycle.yml.`;
    return unresolved({ code, message, fix });
  }

  const guess = folders.find((name) => fold(name).includes(fold(epic))) ?? nearest(epic, folders);
  const suggestion = guess ? `Did you mean ${guess}? ` : '';
  return unresolved({ code, message, fix: `${suggestion}The folders there are: ${listed(folders)}.` });
}

export function trackerPlans(files: Files, trackersDir: string): Plans {
  const pathOf = (name: string): string => posix.join(joinInside(trackersDir, name), TRACKER_FILE);

  async function listFolders(): Promise<string[]> {
    const entries = await files.list(trackersDir);
    return entries.filter(({ kind }) => kind === 'directory').map(({ name }) => name);
  }

  /** An epic is named by its folder's name in any letter case, or by that folder's path. */
  async function find(given: string): Promise<Tracker | undefined> {
    const relative = given.startsWith(`${trackersDir}/`) ? given.slice(trackersDir.length + 1) : given;
    const folder = joinInside(trackersDir, relative);
    const isDirectChild = posix.dirname(folder) === posix.join(trackersDir, '.');
    if (!isDirectChild) return undefined;

    const name = posix.basename(folder);
    const exact = await readTracker(files, pathOf(name));
    if (exact) return exact;

    const alike = (await listFolders()).find((other) => other !== name && fold(other) === fold(name));
    return alike === undefined ? undefined : readTracker(files, pathOf(alike));
  }

  async function load(name: string): Promise<Tracker> {
    const tracker = await find(name);
    if (!tracker) throw epicNotFound(trackersDir, name, await listFolders());
    return tracker;
  }

  async function loadAll({ touching }: EpicSelection = {}): Promise<{ epics: Tracker[]; broken: BrokenEpic[] }> {
    const epics: Tracker[] = [];
    const broken: BrokenEpic[] = [];

    for (const name of await listFolders()) {
      const path = posix.join(trackersDir, name, TRACKER_FILE);
      if (touching && !touching.some((touched) => isWithin(posix.dirname(path), touched))) continue;

      try {
        const tracker = await readTracker(files, path);
        if (tracker) epics.push(tracker);
      } catch (error) {
        if (!isFileFault(error)) throw error;
        broken.push({ name, path, error });
      }
    }

    return { epics, broken };
  }

  return { files, over: (other) => trackerPlans(other, trackersDir), find, load, loadAll };
}

/** Merges the trackers of `trackersDir` row by row. A MASTER.md anywhere else is an ordinary file. */
export function trackerMerger(trackersDir: string): FileMerger {
  return async (path, read) => {
    const epic = posix.basename(posix.dirname(path));
    if (path !== posix.join(trackersDir, epic, TRACKER_FILE)) return undefined;

    // Loaded on demand, since `gate` and `status` never merge.
    const { mergeTracker } = await import('./merge.js');
    return mergeTracker({ path, ...(await read()) });
  };
}

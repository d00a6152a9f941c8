import { posix } from 'node:path';
import { EpicycleError } from '../base/errors.js';
import type { Files, FolderEntry } from '../base/files.js';

/** Folders that hold epics and trackers, those with the most first. */
export interface FoundFolders {
  epics: string[];
  trackers: string[];
}

const MAX_DEPTH = 4;
const MAX_FOLDERS = 20_000;
const SKIPPED = /^(\.git|\.venv|\.cache|node_modules|vendor|target|dist|build|fixtures|testdata)$/;

/** A folder that cannot be read, or that links out of the repository, holds nothing of ours. */
export async function entriesOf(files: Files, folder: string): Promise<FolderEntry[]> {
  try {
    return await files.list(folder);
  } catch (error) {
    if (error instanceof EpicycleError) return [];
    throw error;
  }
}

function byFrequency(folders: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const folder of folders) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).map(([folder]) => folder);
}

/** Searches breadth first, so that of two equal candidates the shallower wins. */
export async function findFolders(files: Files): Promise<FoundFolders> {
  const epics: string[] = [];
  const trackers: string[] = [];
  const queue = [{ folder: '.', depth: 0 }];
  for (const { folder, depth } of queue) {
    for (const { name, kind } of await entriesOf(files, folder)) {
      if (kind === 'directory') {
        const wanted = depth < MAX_DEPTH && queue.length < MAX_FOLDERS && !SKIPPED.test(name);
        if (wanted) queue.push({ folder: posix.join(folder, name), depth: depth + 1 });
      } else if (depth > 0 && name === 'MASTER.md') {
        trackers.push(posix.dirname(folder));
      } else if (/^epic-\d+(-.*)?\.md$/i.test(name) && /^epic-\d+(-|$)/i.test(posix.basename(folder))) {
        epics.push(posix.dirname(folder));
      }
    }
  }
  return { epics: byFrequency(epics), trackers: byFrequency(trackers) };
}

// Merges see paths from the top of the repository, which need not be the project's.
import { posix } from 'node:path';
import type { Config } from '../../base/config.js';
import { TRACKER_FILE } from '../../layouts/tracker/load-tracker.js';

export function trackersDirOf({ prefix = '.' }: { prefix?: string }, config: Config): string {
  return posix.join(prefix, config['trackers-dir']);
}

/** Whether `path` is an epic's tracker, and so is merged row by row. */
export function isTrackerPath(trackersDir: string, path: string): boolean {
  return path === posix.join(trackersDir, posix.basename(posix.dirname(path)), TRACKER_FILE);
}

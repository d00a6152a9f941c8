// The way in to the layouts. Code outside this folder reads plans through these functions, and knows no layout.
import type { FileMerger } from '../base/file-merge.js';
import type { Files } from '../base/files.js';
import type { Epic } from '../plan/epic.js';
import type { Plans } from '../plan/plans.js';
import type { PlanSettings } from './choose.js';
import type { JournalOptions } from './journalled/journals.js';
import { mixedPlans } from './mixed-plans.js';
import { locateTracker, readTracker, trackerMerger } from './tracker/tracker-plans.js';

export type { JournalOptions, PlanSettings };

export function openPlans(files: Files, config: PlanSettings, options: JournalOptions = {}): Plans {
  return mixedPlans(files, config, options);
}

/** Merges the files that stories share, in which git would take edits for different stories as a conflict. */
export function planMerger(config: PlanSettings): FileMerger {
  return trackerMerger(config['trackers-dir']);
}

/** The epic whose file `path` would be, judged by the path alone. Undefined for any other file. */
export function locateEpic(path: string): { trackersDir: string; epic: string } | undefined {
  return locateTracker(path);
}

/** The epic whose file is at `path`, or undefined when there is no such file. */
export function readEpicAt(files: Files, path: string): Promise<Epic | undefined> {
  return readTracker(files, path);
}

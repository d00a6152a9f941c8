// The way in to the layouts. Code outside this folder reads plans through these functions, and knows no layout.
import type { FileMerger } from '../base/file-merge.js';
import type { Files } from '../base/files.js';
import { isWithin } from '../base/paths.js';
import type { Plans } from '../plan/plans.js';
import { type PlanSettings, readsTrackers, toolLayoutsInUse } from './choose.js';
import type { JournalOptions, StoryOnFile } from './journalled/journals.js';
import { epicOfJournal } from './journalled/paths.js';
import { mixedPlans } from './mixed-plans.js';
import { TOOL_LAYOUTS } from './table.js';
import { locateTracker, trackerMerger } from './tracker/tracker-plans.js';

export type { JournalOptions, PlanSettings, StoryOnFile };

export function openPlans(files: Files, config: PlanSettings, options: JournalOptions = {}): Plans {
  return mixedPlans(files, config, options);
}

/** Merges the files that stories share, in which git would take edits for different stories as a conflict. */
export function planMerger(config: PlanSettings): FileMerger {
  const mergeTracker = trackerMerger(config['trackers-dir']);
  const tools = TOOL_LAYOUTS.filter(({ name }) => config.layouts?.includes(name) ?? true);

  return async (path, read) => {
    if (!tools.some(({ sharedFile }) => sharedFile?.test(path))) return mergeTracker(path, read);

    const { mergeLines } = await import('./journalled/merge-lines.js');
    return mergeLines(path, await read());
  };
}

/** The same for the files that git has failed to merge, where it is worth reading a story's own file too. */
export function conflictMerger(config: PlanSettings): FileMerger {
  const mergeShared = planMerger(config);

  return async (path, read) => {
    const isBesideTracker = isWithin(config['trackers-dir'], path) && path.endsWith('.md') && !locateTracker(path);
    const isStoryFile = isBesideTracker || epicOfJournal(path) !== undefined;

    const merged = await mergeShared(path, read);
    if (merged || !isStoryFile) return merged;

    const { mergeSections } = await import('./merge-sections.js');
    return mergeSections(path, await read());
  };
}

export async function readsOtherTools(files: Files, config: PlanSettings): Promise<boolean> {
  return (await toolLayoutsInUse(files, config)).length > 0;
}

/** The names of the layouts that `openPlans` reads. */
export async function layoutsInUse(files: Files, config: PlanSettings): Promise<string[]> {
  const tools = (await toolLayoutsInUse(files, config)).map(({ name }) => name);
  return readsTrackers(config) ? ['tracker', ...tools] : tools;
}

/** The layouts for which a workflow may commit unasked. Another tool's files are written only once the config lists it. */
export function listedLayouts({ layouts }: PlanSettings): string[] {
  return layouts ?? ['tracker'];
}

/**
 * The epic whose statuses Epicycle keeps in the file at `path`, which is a tracker or a journal, and settings under
 * which that epic is found. It goes by the path alone, and is undefined for any other file.
 */
export function locateEpic(path: string): { settings: PlanSettings; epic: string } | undefined {
  const tracker = locateTracker(path);
  if (tracker) return { epic: tracker.epic, settings: { 'trackers-dir': tracker.trackersDir, layouts: ['tracker'] } };

  const epic = epicOfJournal(path);
  const layouts = TOOL_LAYOUTS.map(({ name }) => name);
  return epic === undefined ? undefined : { epic, settings: { 'trackers-dir': '.', layouts } };
}

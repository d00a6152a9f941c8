// Which layouts a repository uses.
import type { Config } from '../base/config.js';
import type { Files } from '../base/files.js';
import { TOOL_LAYOUTS, type ToolLayout } from './table.js';
import { hasTracker } from './tracker/tracker-plans.js';

export type PlanSettings = Pick<Config, 'trackers-dir' | 'layouts'> & Partial<Pick<Config, 'epics-dir'>>;

const NUMBERED_EPIC = /^epic[-_ ]?\d/i;

/** What `init --example` adds. It is only there to learn from, so it hides no other tool's plans. */
export const EXAMPLE_FOLDERS = { tracker: 'example', epic: 'epic-0000-example' };

export function readsTrackers({ layouts }: PlanSettings): boolean {
  return layouts?.includes('tracker') ?? true;
}

async function hasNumberedEpic(files: Files, epicsDir: string | undefined): Promise<boolean> {
  const entries = epicsDir === undefined ? [] : await files.list(epicsDir);
  return entries.some(({ name, kind }) => kind === 'directory' && NUMBERED_EPIC.test(name));
}

/** Whether the repository has trackers or numbered epics. */
export async function hasOwnPlans(files: Files, settings: PlanSettings): Promise<boolean> {
  return (await hasTracker(files, settings['trackers-dir'])) || hasNumberedEpic(files, settings['epics-dir']);
}

function withoutExample(files: Files): Files {
  const isExample = (name: string): boolean => Object.values(EXAMPLE_FOLDERS).includes(name);
  return { ...files, list: async (path) => (await files.list(path)).filter(({ name }) => !isExample(name)) };
}

/**
 * The tools whose plans are read. A repository that already has trackers or numbered epics must list any other layout,
 * so that an upgrade adds nothing to its board.
 */
export async function toolLayoutsInUse(files: Files, settings: PlanSettings): Promise<readonly ToolLayout[]> {
  const { layouts } = settings;
  if (layouts) return TOOL_LAYOUTS.filter(({ name }) => layouts.includes(name));

  return (await hasOwnPlans(withoutExample(files), settings)) ? [] : TOOL_LAYOUTS;
}

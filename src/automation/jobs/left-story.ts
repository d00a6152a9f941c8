import type { Config } from '../../base/config.js';
import { isFileFault } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import { openPlans } from '../../layouts/layouts.js';
import { resolveStory } from '../../plan/graph/resolve.js';
import { type LogEntry, readLog } from '../../plan/logs/entries.js';
import { decisionsIn, decisionsSince, printOf } from '../../plan/standing/likeness.js';
import { loadStoryFile } from '../../plan/story-file/story-file.js';
import type { RequestedStory } from './requested-story.js';

/** The story as a run left it. */
export interface LeftStory {
  isDone: boolean;
  /** The print of each decision in its Review Log. */
  decisions: string[];
  /** Whether the run added one. */
  hasNewReview: boolean;
}

async function readStory(
  files: Files,
  config: Config,
  name: RequestedStory,
): Promise<{ isDone: boolean; reviews: LogEntry[] } | undefined> {
  try {
    const epic = await openPlans(files, config).load(name.epic, { exact: true });
    const story = resolveStory(epic, name.selector || name.step);
    const file = await loadStoryFile(files, epic, story);
    return { isDone: story.status === 'DONE', reviews: readLog(file, 'Review Log') };
  } catch (error) {
    if (isFileFault(error)) return undefined;
    throw error;
  }
}

/** Undefined when the run has left the story unreadable. Its work is saved all the same. */
export async function readLeftStory(
  start: Files,
  saved: Files,
  config: Config,
  name: RequestedStory,
): Promise<LeftStory | undefined> {
  const after = await readStory(saved, config, name);
  if (!after) return undefined;

  const before = decisionsIn((await readStory(start, config, name))?.reviews ?? []);
  return {
    isDone: after.isDone,
    decisions: decisionsIn(after.reviews).map(printOf),
    hasNewReview: decisionsSince(after.reviews, before.map(printOf)).length > 0,
  };
}

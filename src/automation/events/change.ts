// What a pull request or a merge means for epics and stories.
import type { Files } from '../../base/files.js';
import { openPlans } from '../../layouts/layouts.js';
import { toEpicId } from '../../memory/epic-id.js';
import { type EpicFiles, epicOfPath, findEpic, isExempt, listEpics } from '../../memory/epics.js';
import { isEpicFault } from '../../memory/errors.js';
import type { MemorySettings } from '../../memory/settings.js';
import { isComplete } from '../../memory/sources.js';
import type { Epic, Story } from '../../plan/epic.js';
import { storyBranch } from '../../plan/story-names.js';
import type { BranchRuns } from './branch-runs.js';
import { storiesAt } from './pending-done.js';

export interface Change {
  before: Files;
  after: Files;
  /** The project's files that differ. */
  paths: readonly string[];
  /** The pull request's. */
  headBranch: string | undefined;
  /** What the trailers of its commits say. */
  runs: BranchRuns;
}

export interface ConcernedStory {
  epic: Epic;
  story: Story;
}

/** False too for an epic that cannot be read: nothing shows that it is complete. */
export function provesComplete(files: Files, epic: EpicFiles): Promise<boolean> {
  return isComplete(files, epic).catch((error) => (isEpicFault(error) ? false : Promise.reject(error)));
}

/** The epics that the change makes complete, that its branch is named after, or that `epicId` names. */
export async function closedEpics(change: Change, settings: MemorySettings, epicId?: string): Promise<EpicFiles[]> {
  const epics = await listEpics(change.after, settings);
  const ofBranch = toEpicId(/^epic\/(\d+)(?:-|$)/i.exec(change.headBranch ?? '')?.[1] ?? '');
  const named = epicId && (await findEpic(change.after, settings, epicId, epics));
  const touched = new Set(change.paths.map((path) => epicOfPath(epics, path)));
  let earlier: EpicFiles[] | undefined;
  const becameComplete = async (epic: EpicFiles): Promise<boolean> => {
    if (!touched.has(epic) || !(await provesComplete(change.after, epic))) return false;
    earlier ??= await listEpics(change.before, settings);
    const was = earlier.find(({ id }) => id === epic.id);
    return !was || !(await provesComplete(change.before, was));
  };

  const closed: EpicFiles[] = [];
  for (const epic of epics) {
    if (epic !== named && isExempt(settings, epic)) continue;
    if (epic === named || epic.id === ofBranch || (await becameComplete(epic))) closed.push(epic);
  }
  return closed;
}

/** The stories whose branch this is, or whose file or whose entry in the epic changed. */
export async function concernedStories(change: Omit<Change, 'runs'>, trackersDir: string): Promise<ConcernedStory[]> {
  const paths = new Set(change.paths);
  const { epics } = await openPlans(change.after, { 'trackers-dir': trackersDir }).loadAll();

  const concerned: ConcernedStory[] = [];
  for (const epic of epics) {
    // Repairing an epic that could not be read changes no story in particular.
    const earlier = paths.has(epic.path) ? await storiesAt(change.before, epic.path) : undefined;
    const earlierMeanings = earlier && new Set(earlier.map(({ meaning }) => meaning));

    for (const story of epic.stories) {
      const fileChanged = story.path !== undefined && paths.has(story.path);
      const entryChanged = earlierMeanings !== undefined && !earlierMeanings.has(story.meaning);
      const isOwnBranch = storyBranch({ epic: epic.name, slug: story.slug }) === change.headBranch;
      if (fileChanged || entryChanged || isOwnBranch) concerned.push({ epic, story });
    }
  }

  return concerned;
}

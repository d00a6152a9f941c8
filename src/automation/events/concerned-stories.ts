// The stories that a pull request or a merge is about.
import { groupBy } from '../../base/group-by.js';
import { once } from '../../base/once.js';
import { newestTrailer } from '../../engine/records/trailer-evidence.js';
import { trailerStory } from '../../engine/records/trailer-runs.js';
import { openPlans, type PlanSettings } from '../../layouts/layouts.js';
import { type Epic, isPlanFile, type Story } from '../../plan/epic.js';
import type { LoadedEpics } from '../../plan/plans.js';
import { storyBranch } from '../../plan/story-names.js';
import type { Change } from './change.js';

export interface ConcernedStory {
  epic: Epic;
  story: Story;
}

export function touchesPlan({ paths }: Pick<Change, 'paths'>, epic: Epic): boolean {
  return paths.some((path) => isPlanFile(epic, path));
}

/** A tracker has every entry in one file. Another tool's are spread over its plan and the journals. */
function mayChangeEntries(change: Change, epic: Epic): boolean {
  const isJournalled = epic.stories.some(({ journal }) => journal);
  return isJournalled ? touchesPlan(change, epic) : change.paths.includes(epic.path);
}

/** The stories whose entry is new or different. Repairing an epic that could not be read changes none in particular. */
function changedEntries({ name, stories }: Epic, before: LoadedEpics): readonly Story[] {
  const earlier = before.epics.find((epic) => epic.name === name);
  if (!earlier) return before.broken.some((epic) => epic.name === name) ? [] : stories;

  const meanings = new Set(earlier.stories.map(({ meaning }) => meaning));
  return stories.filter(({ meaning }) => !meanings.has(meaning));
}

/** The story's own files. A tool's file that lists several stories, of any epics, belongs to none of them. */
function filesOf(story: Story, storiesBySpec: ReadonlyMap<string, readonly Story[]>): string[] {
  const ownsSpec = story.journal !== undefined && storiesBySpec.get(story.spec)?.length === 1;
  return [...(story.path === undefined ? [] : [story.path]), ...(ownsSpec ? [story.spec] : [])];
}

/**
 * The stories whose branch this is, or whose file or entry changed. In another tool's plan a run can leave both as they
 * were, so there a trailer counts too. With `touchedOnly`, epics whose files did not change are not read.
 */
export async function concernedStories(
  change: Change,
  settings: PlanSettings,
  { touchedOnly = false } = {},
): Promise<ConcernedStory[]> {
  const paths = new Set(change.paths);
  const touching = touchedOnly ? change.paths : undefined;
  const { epics } = await openPlans(change.after, settings).loadAll({ archived: true, touching });
  const storiesBySpec = groupBy(
    epics.flatMap(({ stories }) => stories),
    ({ spec }) => spec,
  );

  const edited = new Set(epics.filter((epic) => mayChangeEntries(change, epic)));
  const readBefore = once(() => {
    const files = [...change.paths, ...[...edited].map(({ path }) => path)];
    return openPlans(change.before, settings).loadAll({ archived: true, touching: files });
  });

  const hasRun = async (subject: ConcernedStory): Promise<boolean> =>
    subject.story.journal !== undefined &&
    newestTrailer(await change.runs.ownTrailers(), trailerStory(change.prefix, subject)) !== undefined;

  const concerned: ConcernedStory[] = [];
  for (const epic of epics) {
    const changed = new Set(edited.has(epic) ? changedEntries(epic, await readBefore()) : []);

    for (const story of epic.stories) {
      const subject = { epic, story };
      const isOwnBranch = storyBranch({ epic: epic.name, slug: story.slug }) === change.headBranch;
      const hasChangedFile = filesOf(story, storiesBySpec).some((path) => paths.has(path));

      const isConcerned = isOwnBranch || changed.has(story) || hasChangedFile || (await hasRun(subject));
      if (isConcerned) concerned.push(subject);
    }
  }

  return concerned;
}

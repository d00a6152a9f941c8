// Edits that appear during a step and are not its doing: another run's to its own story, and what a merge brought in.
import { isFileFault } from '../../../base/errors.js';
import { valueIn } from '../../../engine/oversteps/marks.js';
import { isSameRecordedStory, type RecordedStory } from '../../../engine/records/ledger.js';
import type { Snapshot } from '../../../git/tree-state.js';
import { isPlanFile } from '../../../plan/epic.js';
import type { Workspace } from '../workspace/workspace.js';
import type { Breach } from './breach.js';
import type { Changes } from './judge.js';
import { markedPlan } from './marks.js';
import { recordedStory, type StoryFacts } from './story-facts.js';

export interface OutsideEdits {
  /** The stories that other runs worked on meanwhile, in the same working tree. */
  otherRuns: readonly RecordedStory[];
  /** The base branch before and after, if it was merged in. */
  merge: { before: Snapshot; after: Snapshot } | undefined;
  /** The files that the merge changed, and that are now just as the base branch has them. */
  mergedPaths: ReadonlySet<string>;
}

export const NO_OUTSIDE_EDITS: OutsideEdits = { otherRuns: [], merge: undefined, mergedPaths: new Set() };

export async function findOutsideEdits(
  { history }: Workspace,
  since: Snapshot,
  otherRuns: readonly RecordedStory[],
): Promise<OutsideEdits> {
  const merge = await history.mergedBase(since, history.current());
  if (!merge) return { ...NO_OUTSIDE_EDITS, otherRuns };

  const brought = await history.diff(merge.before, merge.after);
  const now = await history.idsAt(
    history.current(),
    brought.map(({ path }) => path),
  );
  const untouched = brought.filter(({ path, after }) => now.get(path) === after);
  return { otherRuns, merge, mergedPaths: new Set(untouched.map(({ path }) => path)) };
}

/** Another epic's folder is outside this story's, so its own runs' edits there would otherwise count as code. */
export function withoutOutsideEdits(changes: Changes, outside: OutsideEdits, facts: StoryFacts): Changes {
  const busyEpics = new Set(outside.otherRuns.map(({ epic }) => epic));
  const planPaths = [
    ...new Set(facts.otherStories.flatMap(({ epic }) => (busyEpics.has(epic.name) ? epic.planPaths : []))),
  ];
  const isOwn = (path: string): boolean => !outside.mergedPaths.has(path) && !isPlanFile({ planPaths }, path);

  return { inEpic: changes.inEpic, code: changes.code.filter(isOwn), created: changes.created.filter(isOwn) };
}

/** A file that stories share can hold both merged edits and the story's own, so each part is compared by itself. */
async function withoutMergedParts(
  workspace: Workspace,
  breaches: Breach[],
  merge: NonNullable<OutsideEdits['merge']>,
  now: StoryFacts,
): Promise<Breach[]> {
  try {
    const before = await workspace.readStoryAt(merge.before);
    const after = await workspace.readStoryAt(merge.after);
    const wasMerged = (breach: Breach): boolean => {
      const merged = valueIn(markedPlan(after), breach);
      return (
        breach.kind !== 'file' &&
        merged !== valueIn(markedPlan(before), breach) &&
        merged === valueIn(markedPlan(now), breach)
      );
    };
    return breaches.filter((breach) => !wasMerged(breach));
  } catch (error) {
    // The base branch does not have this story, so nothing shows that the edits came from there.
    if (isFileFault(error)) return breaches;
    throw error;
  }
}

/** Those of `breaches` that the step itself must answer for. `now` is the story after it. */
export async function withoutExcused(
  workspace: Workspace,
  breaches: readonly Breach[],
  { otherRuns, merge, mergedPaths }: OutsideEdits,
  now: StoryFacts,
): Promise<Breach[]> {
  const isOtherRuns = ({ owner }: Breach): boolean =>
    owner !== undefined &&
    owner.story !== now.story &&
    otherRuns.some((run) => isSameRecordedStory(run, recordedStory(owner)));

  const left = breaches.filter((breach) => !isOtherRuns(breach) && !mergedPaths.has(breach.path));
  return merge && left.length > 0 ? withoutMergedParts(workspace, left, merge, now) : left;
}

// The oversteps that a run's patch shows, and those of earlier runs that it has not undone.

import { isFileFault } from '../../base/errors.js';
import { marksStand } from '../../engine/oversteps/marks.js';
import type { Mark, Overstep } from '../../engine/records/record.js';
import { openPlans } from '../../layouts/layouts.js';
import { markedPlan } from '../../loops/story/judging/marks.js';
import { overstepsBetween } from '../../loops/story/judging/oversteps.js';
import { readStoryFacts } from '../../loops/story/judging/story-facts.js';
import type { StoryRequest } from '../../plan/gate/gate.js';
import type { Known, SavedTrees } from './verdict.js';

export interface FoundOversteps {
  /** This run's own: those that the loop reported, and those that only the patch shows. */
  fresh: Overstep[];
  /** Those of earlier runs that still stand. */
  lasting: Overstep[];
  /** Whether there are some, and the saved tree has nothing of what they changed. */
  areGone: boolean;
  /** False when the run left the plan unreadable, so that the patch could not be judged. */
  isJudged: boolean;
}

/** The step names the story even after an agent has pointed it at another file. */
function requestOf({ story }: Known): StoryRequest {
  return { epic: story.epic, story: story.step };
}

function subjectOf({ kind, target }: Mark): string {
  return `${kind} ${target}`;
}

/** Undefined when `reading` fails on what a file holds. */
function unlessUnreadable<Result>(reading: Promise<Result>): Promise<Result | undefined> {
  return reading.catch((error) => (isFileFault(error) ? undefined : Promise.reject(error)));
}

async function standingIn(known: Known, tree: string, oversteps: readonly Overstep[]): Promise<Overstep[] | undefined> {
  const { trees, config } = known;
  if (oversteps.length === 0) return [];

  const plans = openPlans(trees.files(tree), config);
  const facts = await unlessUnreadable(readStoryFacts(plans, config.converge, requestOf(known)));
  if (!facts) return undefined;

  const ids = new Map((await trees.ids(tree)).map(({ path, id }) => [path, id]));
  return marksStand(oversteps, markedPlan(facts), async () => ids);
}

/** What the default branch has changed in the very same way came from a merge of that branch. */
async function subjectsFromDefaultBranch(known: Known, oversteps: readonly Overstep[]): Promise<string[]> {
  const subjectsIn = async (tree: string): Promise<string[]> =>
    ((await standingIn(known, tree, oversteps)) ?? []).flatMap(({ marks }) => marks.map(subjectOf));
  if (known.defaultTip === known.fork) return [];

  const atFork = await subjectsIn(known.fork);
  return (await subjectsIn(known.defaultTip)).filter((subject) => !atFork.includes(subject));
}

function withoutSubjects(oversteps: readonly Overstep[], subjects: readonly string[]): Overstep[] {
  return oversteps
    .map((overstep) => ({ ...overstep, marks: overstep.marks.filter((mark) => !subjects.includes(subjectOf(mark))) }))
    .filter(({ marks }) => marks.length > 0);
}

export async function findOversteps(
  known: Known,
  { start, patched, saved }: SavedTrees,
  { id, claimed, earlier }: { id: string; claimed: readonly Overstep[]; earlier: readonly Overstep[] },
): Promise<FoundOversteps> {
  const { trees, config } = known;
  const judging = { config, request: requestOf(known), runId: id };
  const shown = await unlessUnreadable(overstepsBetween(trees.files(start), trees.files(patched), judging));
  const unmerged = withoutSubjects(shown ?? [], await subjectsFromDefaultBranch(known, shown ?? []));

  // The loop knows which pass did it, so its words are kept where it reports exactly what the patch shows.
  const claimedMarks = new Set(claimed.flatMap(({ marks }) => marks).map((mark) => subjectOf(mark) + mark.value));
  const unreported = unmerged.filter(({ marks }) =>
    marks.some((mark) => !claimedMarks.has(subjectOf(mark) + mark.value)),
  );

  const fresh = [...unreported, ...claimed.map((overstep) => ({ ...overstep, runId: id }))];
  const lasting = (await standingIn(known, saved, earlier)) ?? [...earlier];
  const areGone = fresh.length > 0 && lasting.length === 0 && (await standingIn(known, saved, fresh))?.length === 0;

  return { fresh, lasting, areGone, isJudged: shown !== undefined };
}

// Whether an epic's stories can be put in an order: each dependency names a story, and none leads back to itself.
import { type Epic, placeOfStory } from '../epic.js';
import { cycleProblems } from '../graph/cycles.js';
import { resolveDependencies } from '../graph/dependencies.js';
import { reachableEpics } from '../graph/reachable-epics.js';
import { epicFinder, type Plans } from '../plans.js';
import type { Problem } from '../problem.js';

export async function graphProblems(plans: Plans, epic: Epic): Promise<(Problem & { step?: string })[]> {
  const others = await reachableEpics([epic], epicFinder(plans, [epic]));

  const unresolved = epic.stories.flatMap((story) =>
    resolveDependencies(epic, story, others)
      .filter(({ stories }) => stories.length === 0)
      .map(({ text }) => ({
        severity: 'error' as const,
        code: 'DEPENDENCY_UNRESOLVED',
        message: `Step ${story.step} depends on "${text}", which cannot be found`,
        fix: 'Name a story that exists, or remove the dependency.',
        step: story.step,
        ...placeOfStory(epic, story),
      })),
  );

  // A cycle among other epics' stories is theirs to mend.
  return [...unresolved, ...cycleProblems([epic], others).filter(({ file }) => file === epic.path)];
}

// What a pass did to a plan, found by comparing it before and after.

import { decisionChanges, type LogChanges, withApprovalsOf } from '../../../engine/oversteps/log-changes.js';
import { isPlanFile, placeOfStory } from '../../../plan/epic.js';
import { parseStoryFile } from '../../../plan/story-file/story-file.js';
import type { PlanFacts, StoryPlan } from './plan-facts.js';

/** One story on both sides of a pass. A story that was added has no `before`, and one that was removed has no `after`. */
export interface StoryChange {
  before: StoryPlan | undefined;
  after: StoryPlan | undefined;
  /** Whichever of the two there is, `after` first. */
  latest: StoryPlan;
  /** What happened to the verdicts in its Plan Review Log. */
  verdicts: LogChanges;
}

export interface Comparison {
  before: PlanFacts;
  after: PlanFacts;
  stories: StoryChange[];
  /** Every file that changed, relative to the root. */
  changed: readonly string[];
}

/** A story keeps its identity when it is renumbered, or when its file is renamed. The strictest test comes first. */
const IDENTITIES: readonly ((plan: StoryPlan) => string)[] = [
  ({ story }) => `${story.step}\n${story.slug}`,
  ({ story }) => story.slug,
  ({ story }) => story.step,
];

function storyChange(before: StoryPlan | undefined, after: StoryPlan | undefined, latest: StoryPlan): StoryChange {
  const absent = { file: parseStoryFile('', latest.file.path), reviews: [] };
  const verdicts = decisionChanges(before ?? absent, after ?? absent);
  return { before, after, latest, verdicts };
}

export function compare(before: PlanFacts, after: PlanFacts, changed: readonly string[]): Comparison {
  const earlierOf = new Map<StoryPlan, StoryPlan>();
  const unmatched = new Set(before.stories);

  for (const identity of IDENTITIES) {
    const byIdentity = new Map([...unmatched].reverse().map((plan) => [identity(plan), plan]));
    for (const plan of after.stories) {
      const earlier = earlierOf.has(plan) ? undefined : byIdentity.get(identity(plan));
      if (earlier && unmatched.delete(earlier)) earlierOf.set(plan, earlier);
    }
  }

  const stories = [
    ...after.stories.map((plan) => storyChange(earlierOf.get(plan), plan, plan)),
    ...[...unmatched].map((plan) => storyChange(plan, undefined, plan)),
  ];
  return { before, after, stories, changed };
}

/** `seen` without the approvals of attempts that failed. `atRetry` is the plan as the pass's last attempt found it. */
export function sinceRetry(seen: Comparison, atRetry: PlanFacts | undefined): Comparison {
  if (!atRetry) return seen;

  // If the plan could not be read then, no approval is known to be the last attempt's.
  const known = compare(atRetry, seen.after, []).stories.filter(({ before }) => before);
  const added = known.flatMap(({ verdicts }) => verdicts.added);
  const stories = seen.stories.map((story) => ({ ...story, verdicts: withApprovalsOf(added, story.verdicts) }));
  return { ...seen, stories };
}

/** The keys whose values differ, or that only one of the maps has. */
export function differingKeys(before: ReadonlyMap<string, string>, after: ReadonlyMap<string, string>): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].filter((key) => before.get(key) !== after.get(key));
}

/** Whether any word of the plan changed. Logs, approvals and formatting are not its words. */
export function changesPlan({ before, after, stories }: Comparison): boolean {
  const changesStory = stories.some((story) => story.before?.text !== story.after?.text);
  return changesStory || differingKeys(before.documents, after.documents).length > 0;
}

/**
 * Whether the file is part of the plan. A story's file outside the epic's folder counts only if the story had it
 * before the pass, or a pass could edit any file by pointing a row at it.
 */
export function isInPlan({ before, after }: Comparison, path: string): boolean {
  return isPlanFile(before, path) || isPlanFile(after, path) || before.stories.some(({ file }) => file.path === path);
}

/** The changed files that hold any part of the story. */
export function changedFilesOf({ changed }: Comparison, { before, after }: StoryChange): string[] {
  const paths = [before, after].flatMap((plan) => {
    if (!plan) return [];
    const parts = plan.contract?.parts.map(({ path }) => path) ?? [];
    return [plan.epic.path, placeOfStory(plan.epic, plan.story).file, plan.file.path, ...parts];
  });
  return changed.filter((path) => paths.includes(path));
}

// Disagreements that the gate reports beside its decision. None of them changes the decision.
import { type Epic, placeOfStory, type Story } from '../epic.js';
import type { ResolvedDependency } from '../graph/dependencies.js';
import type { PlanReview } from '../logs/plan-review.js';
import type { Drift } from '../place.js';
import { type PlanStatus, readPlan, readStatus } from '../statuses.js';
import type { StoryFile } from '../story-file/story-file.js';

/** A header may say `Plan: approved` as well as `Plan: PLAN APPROVED`. */
function readHeaderPlan(text: string): PlanStatus | undefined {
  return readPlan(text) ?? readPlan(`plan ${text}`);
}

/** Where the story's file disagrees with its epic, or hides part of itself. */
export function storyDrift(story: Story, storyFile: StoryFile): Drift[] {
  const { header, path: file } = storyFile;
  const drift: Drift[] = [...(story.journal?.drift ?? [])];
  // A journal's header holds the status itself, so it cannot drift from the epic as a story file's copy can.
  const { status, plan } = story.journal ? { status: undefined, plan: undefined } : header;

  if (status && story.status && readStatus(status.text) !== story.status) {
    const message = `The story's header says Status "${status.text}", but the tracker says ${story.status}`;
    drift.push({ message, file, line: status.line });
  }

  if (plan && story.plan && readHeaderPlan(plan.text) !== story.plan) {
    const message = `The story's header says Plan "${plan.text}", but the tracker says ${story.plan}`;
    drift.push({ message, file, line: plan.line });
  }

  // A file that could be skimmed leaves nothing open.
  const unclosed = storyFile.skim ? undefined : storyFile.document.unclosed;
  if (unclosed) {
    const message = `The story's ${unclosed.kind} is never closed, and hides the rest of the file`;
    drift.push({ message, file, line: unclosed.line });
  }

  return drift;
}

/** What the Plan Review Log holds against a plan that counts as approved. */
export function planDrift({ path: file }: StoryFile, { approval, openFinding, laterEdit }: PlanReview): Drift[] {
  if (openFinding) {
    const message = 'The tracker says PLAN APPROVED, but a plan review has findings that no later entry addresses';
    return [{ message, file, line: openFinding.line }];
  }

  if (approval && laterEdit) {
    const message = `The plan was edited after its last approval on line ${approval.line}`;
    return [{ message, file, line: laterEdit.line }];
  }

  return [];
}

/** The dependencies that name no story. They do not hold the story back. */
export function dependencyDrift(epic: Epic, story: Story, dependencies: readonly ResolvedDependency[]): Drift[] {
  const missing = dependencies.filter(({ stories, offBoard }) => stories.length === 0 && !offBoard);

  return missing.map(({ text }) => ({
    message: `Step ${story.step} depends on "${text}", which cannot be found`,
    ...placeOfStory(epic, story),
  }));
}

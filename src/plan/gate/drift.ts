import type { Tracker, TrackerRow } from '../../layouts/tracker/tracker.js';
import type { ResolvedDependency } from '../graph/dependencies.js';
import type { PlanReview } from '../logs/plan-review.js';
import type { Drift } from '../place.js';
import { readPlan, readStatus } from '../statuses.js';
import type { StoryFile } from '../story-file/story-file.js';

/** Where the story file disagrees with its row, or hides part of itself. */
export function storyDrift(row: TrackerRow, { header, path: file, document }: StoryFile): Drift[] {
  const drift: Drift[] = [];
  const { status, plan } = header;
  if (status && row.status && readStatus(status.text) !== row.status) {
    const message = `The story's header says Status "${status.text}", but the tracker says ${row.status}`;
    drift.push({ message, file, line: status.line });
  }
  if (plan && row.plan && (readPlan(plan.text) ?? readPlan(`plan ${plan.text}`)) !== row.plan) {
    const message = `The story's header says Plan "${plan.text}", but the tracker says ${row.plan}`;
    drift.push({ message, file, line: plan.line });
  }
  if (document.unclosed) {
    const message = `The story's ${document.unclosed.kind} is never closed, and hides the rest of the file`;
    drift.push({ message, file, line: document.unclosed.line });
  }
  return drift;
}

/** For a plan that counts as approved: what its log holds after the approval. */
export function planDrift({ path: file }: StoryFile, { approval, openFinding, laterEdit }: PlanReview): Drift[] {
  if (openFinding) {
    const message = 'The tracker says PLAN APPROVED, but a plan review has findings that no later entry addresses';
    return [{ message, file, line: openFinding.line }];
  }
  if (!approval || !laterEdit) return [];
  return [
    { message: `The plan was edited after its last approval on line ${approval.line}`, file, line: laterEdit.line },
  ];
}

export function dependencyDrift(
  tracker: Tracker,
  row: TrackerRow,
  dependencies: readonly ResolvedDependency[],
): Drift[] {
  return dependencies
    .filter(({ rows }) => rows.length === 0)
    .map(({ text }) => ({
      message: `Step ${row.step} depends on "${text}", which cannot be found`,
      file: tracker.path,
      line: row.line,
    }));
}

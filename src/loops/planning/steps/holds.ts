// Keeps the gate closed for the approvals that a pass made outside any review that the loop accepted.
import type { HeldStory } from '../../../engine/records/plan-holds.js';
import type { Snapshot } from '../../../git/tree-state.js';
import { isPlanFile } from '../../../plan/epic.js';
import { heldStory } from '../judging/approvals.js';
import { type Comparison, compare, isInPlan } from '../judging/compare.js';
import { isOpen } from '../judging/plan-facts.js';
import type { PlanningRun } from '../planning-run.js';

/** The stories that the gate would let through, and whose text or approval is not what it was. */
export function changedApprovals({ stories }: Comparison): HeldStory[] {
  const changed = stories.filter(({ before, after }) => after?.opensGate && after.state !== before?.state);
  return changed
    .map(({ latest }) => latest)
    .filter(isOpen)
    .map(heldStory);
}

/** An overstep stops only this epic's planning, so what the pass approved or reworded in another epic is held there. */
export async function holdOtherEpics(
  { parts: { workspace, holds, target } }: PlanningRun,
  runId: string,
  checkpoint: Snapshot,
  seen: Comparison,
): Promise<void> {
  const outside = seen.changed.filter((path) => !isInPlan(seen, path));
  if (outside.length === 0) return;

  for (const epic of await workspace.epics()) {
    if (epic.name === target.name || !outside.some((path) => isPlanFile(epic, path))) continue;

    const before = await workspace.readPlanAt(checkpoint, epic);
    const after = await workspace.readPlanAt(workspace.history.current(), epic);
    const held = changedApprovals(compare(before, after, outside));
    if (held.length === 0) continue;

    const earlier = holds.of(epic.name) ?? { epic: epic.name, runId, isWhole: false, stories: [] };
    holds.set({ ...earlier, stories: [...earlier.stories, ...held] });
  }
}

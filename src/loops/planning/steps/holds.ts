// Keeps the gate closed for the approvals that a pass made outside any review that the loop accepted.
import type { PlanHolds } from '../../../engine/records/plan-holds.js';
import type { Snapshot } from '../../../git/tree-state.js';
import { isPlanFile } from '../../../plan/epic.js';
import { type Approvals, heldStory, isAccepted, isHeld } from '../judging/approvals.js';
import { type Comparison, compare, isInPlan } from '../judging/compare.js';
import { isOpen, type StoryPlan } from '../judging/plan-facts.js';
import type { PlanningRun } from '../planning-run.js';

/** The stories that the gate would let through, and whose text or approval is not what it was. */
export function changedApprovals({ stories }: Comparison): StoryPlan[] {
  const changed = stories.filter(({ before, after }) => after?.opensGate && after.state !== before?.state);
  return changed.map(({ latest }) => latest).filter(isOpen);
}

/** Holds each of `plans`, here and on any branch that has its present text. */
export function holdPlans(holds: PlanHolds, epic: string, runId: string, plans: readonly StoryPlan[]): void {
  if (plans.length === 0) return;

  holds.add(
    epic,
    runId,
    plans.map((plan) => ({ ...heldStory(plan), text: plan.text })),
  );
}

/** Narrows the hold after a pass. What an unreadable draft says of its stories is not known, so its hold stays whole. */
export function narrowHold({ parts }: PlanningRun, seen: Comparison, approvals: Approvals): void {
  const { holds, target, recorder } = parts;
  const { stories, fault } = seen.after;
  const doubted = changedApprovals(seen).filter((plan) => isHeld(approvals.held, plan));
  holdPlans(holds, target.name, recorder.id, doubted);

  const accepted = stories.filter((plan) => isAccepted(approvals, plan)).map(({ text }) => text);
  holds.set({
    epic: target.name,
    runId: recorder.id,
    isWhole: fault !== undefined,
    stories: approvals.held,
    texts: holds.textsExcept(target.name, accepted),
  });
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
    holdPlans(holds, epic.name, runId, changedApprovals(compare(before, after, outside)));
  }
}

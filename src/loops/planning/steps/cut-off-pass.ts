// A pass that a kill cut off is judged by the next run, from its checkpoint.
import type { TreeHistory } from '../../../engine/checkpoints/history.js';
import { settingsAtCheckpoint } from '../../../engine/oversteps/settings.js';
import type { HeldStory } from '../../../engine/records/plan-holds.js';
import type { OpenStep, RunRecord } from '../../../engine/records/record.js';
import type { Snapshot } from '../../../git/tree-state.js';
import { someOf } from '../../../markdown/writing.js';
import { heldStory } from '../judging/approvals.js';
import { type Comparison, changesPlan, compare, isInPlan } from '../judging/compare.js';
import { overstepsOf } from '../judging/oversteps.js';
import { isOpen, type PlanFacts } from '../judging/plan-facts.js';
import type { PlanningRun } from '../planning-run.js';
import { changedApprovals, holdOtherEpics, holdPlans } from './holds.js';
import type { PlanPass } from './state.js';

async function changedPaths(history: TreeHistory, from: Snapshot, to: Snapshot): Promise<string[]> {
  return (await history.diff(from, to)).map(({ path }) => path);
}

/** The files that a commit, a pull or a change of branch has made what they are now. */
async function committedSince(history: TreeHistory, checkpoint: Snapshot): Promise<Set<string>> {
  const head = await history.committed(history.current());
  const uncommitted = new Set(await changedPaths(history, head, history.current()));
  const inCommits = await changedPaths(history, await history.committed(checkpoint), head);
  return new Set(inCommits.filter((path) => !uncommitted.has(path)));
}

async function seenSince(
  { parts: { workspace }, notebook }: PlanningRun,
  checkpoint: Snapshot,
  now: PlanFacts,
): Promise<Comparison> {
  const { history } = workspace;
  const changed = await changedPaths(history, checkpoint, history.current());

  const then = await workspace.readPlanAt(checkpoint);
  const settings = settingsAtCheckpoint(then.settings, now.settings, new Set(changed));
  const seen = compare({ ...then, settings }, now, changed);

  // Days of other work can lie between a kill and the next run, and undoing the pass must not undo that work.
  const committed = await committedSince(history, checkpoint);
  const otherWork = new Set(changed.filter((path) => committed.has(path) && !isInPlan(seen, path)));
  if (otherWork.size > 0)
    notebook.remark(`Commits have changed ${someOf([...otherWork])} since. That counts as your work.`);

  return { ...seen, changed: changed.filter((path) => !otherWork.has(path)) };
}

/** A change to the plan that is in no story, such as one to its decisions, puts every approval in doubt. */
function doubtedStories(seen: Comparison): HeldStory[] {
  const changesStory = seen.stories.some(({ before, after }) => after && after.text !== before?.text);
  if (changesStory || !changesPlan(seen)) return changedApprovals(seen).map(heldStory);

  return seen.after.stories.filter((plan) => isOpen(plan) && plan.opensGate).map(heldStory);
}

/** Returns the record with its open pass judged, and the stories to hold for what that pass did. */
export async function judgeCutOffPass(
  run: PlanningRun,
  record: RunRecord,
  open: OpenStep,
  now: PlanFacts,
): Promise<{ judged: RunRecord; held: HeldStory[] }> {
  run.notebook.remark(
    `The ${open.who} of run ${record.id} was never judged, so it was compared with its checkpoint now. Your own edits since then can count as that pass's, so look before you restore a file.`,
  );

  const seen = await seenSince(run, open.checkpoint, now);
  await holdOtherEpics(run, record.id, open.checkpoint, seen);
  holdPlans(run.parts.holds, now.name, record.id, changedApprovals(seen));

  const by = { runId: record.id, pass: record.passes.length, who: open.who };
  const oversteps = await overstepsOf(open.actor as PlanPass, by, seen, run.parts.workspace.history);
  const passes = record.passes.map((pass) => ({ ...pass, changed: pass.changed ?? [...seen.changed] }));

  return {
    judged: { ...record, open: null, passes, oversteps: [...record.oversteps, ...oversteps] },
    held: doubtedStories(seen),
  };
}

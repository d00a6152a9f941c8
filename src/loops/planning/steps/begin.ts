// A run's first step: it looks at the files, and settles what earlier runs of the epic's planning left open.
import type { StepOutcome } from '../../../engine/loop.js';
import { idsNow, marksStand } from '../../../engine/oversteps/marks.js';
import { overstepsOnRecord, standingStop } from '../../../engine/oversteps/stops.js';
import { isSameRecordedStory, type Unsettled } from '../../../engine/records/ledger.js';
import type { HeldStory } from '../../../engine/records/plan-holds.js';
import type { Mark } from '../../../engine/records/record.js';
import type { Stop } from '../../../engine/stops.js';
import { approvalsAtStart, isHeld, storiesHeldBy } from '../judging/approvals.js';
import { markedPlan } from '../judging/oversteps.js';
import type { PlanFacts } from '../judging/plan-facts.js';
import { type PlanningRun, recordedPlanning } from '../planning-run.js';
import { judgeCutOffPass } from './cut-off-pass.js';
import { stepsNamed } from './next-step.js';
import type { PlanningState } from './state.js';

function isOwn({ parts }: PlanningRun, other: Unsettled): boolean {
  return isSameRecordedStory(other, recordedPlanning(parts.target.name));
}

/** The stories that earlier runs hold. A hold on the whole epic narrows to what its open pass really did. */
async function earlierHolds(run: PlanningRun, facts: PlanFacts): Promise<HeldStory[]> {
  const { recorder, workspace, holds } = run.parts;
  let hold = holds.of(facts.name);

  for (const other of recorder.unsettled()) {
    const record = other.root === workspace.root && isOwn(run, other) ? recorder.ledger.run(other.id) : undefined;
    if (!record?.open) continue;

    const { judged, held } = await judgeCutOffPass(run, record, record.open, facts);
    const isWhole = hold?.isWhole === true && hold.runId !== record.id;
    hold = { epic: facts.name, runId: hold?.runId ?? record.id, isWhole, stories: [...(hold?.stories ?? []), ...held] };

    // The hold is written first, so that a kill between the two leaves the pass to be judged again.
    holds.set(hold);
    recorder.ledger.amend(judged);
  }

  return storiesHeldBy(holds.of(facts.name), facts);
}

/** The stop for the oversteps that still stand: those of the epic's planning, and any run's in the settings. */
async function standingOverstep(run: PlanningRun, facts: PlanFacts): Promise<Stop | undefined> {
  const { recorder, workspace, settings } = run.parts;
  const bearsOnPlan = (mark: Mark, other: Unsettled): boolean => isOwn(run, other) || mark.kind === 'setting';

  const onRecord = overstepsOnRecord(recorder, bearsOnPlan);
  const standing = await marksStand(onRecord, markedPlan(facts), idsNow(workspace.history));
  const stop = standingStop(run, recorder, standing, settings.acceptChanges);
  if (stop) return stop;

  // An overstep that does not stand here may still stand in the worktree where it happened.
  const accepted = new Set(standing.map(({ runId }) => runId));
  recorder.ledger.settle((mark, other) => {
    if (accepted.has(other.id)) return bearsOnPlan(mark, other);
    return isOwn(run, other) && other.root === workspace.root;
  });
  return undefined;
}

/** The holds that remain once the operator has accepted the named story's, or all of them. */
function acceptHolds(run: PlanningRun, { stories }: PlanFacts, held: readonly HeldStory[]): HeldStory[] {
  const { only, holds, target, recorder } = run.parts;
  const kept = only === undefined ? [] : held.filter(({ step }) => step !== only);
  const accepted = new Set(held.filter((story) => !kept.includes(story)).map(({ step }) => step));

  if (accepted.size > 0)
    run.notebook.remark(`The operator accepted the plan of ${stepsNamed([...accepted])} as its files have it.`);

  const acceptedTexts = stories.filter((plan) => isHeld(held, plan) && !isHeld(kept, plan)).map(({ text }) => text);
  holds.set({
    epic: target.name,
    runId: holds.of(target.name)?.runId ?? recorder.id,
    isWhole: false,
    stories: kept,
    texts: holds.textsExcept(target.name, acceptedTexts),
  });
  return kept;
}

export async function begin(run: PlanningRun, state: PlanningState): Promise<StepOutcome<PlanningState>> {
  const { workspace, settings } = run.parts;
  // Every later look is compared with this one.
  await workspace.changes(state.facts);
  const facts = await workspace.readPlan();

  const earlier = await earlierHolds(run, facts);
  const stop = await standingOverstep(run, facts);
  const held = settings.acceptChanges ? acceptHolds(run, facts, earlier) : earlier;

  return { state: { ...state, hasBegun: true, facts, approvals: approvalsAtStart(facts, held, run.parts) }, stop };
}

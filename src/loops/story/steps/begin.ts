// A run's first step: it looks at the files, and takes up the story where the runs before it left off.

import type { StepOutcome } from '../../../engine/loop.js';
import { evidenceOf } from '../../../engine/records/evidence.js';
import type { RunEssentials } from '../../../engine/records/record.js';
import type { Snapshot } from '../../../git/tree-state.js';
import { approvesWithEvidence } from '../../../plan/logs/entries.js';
import { standingOf } from '../../../plan/standing/standing.js';
import type { StoryFacts } from '../judging/story-facts.js';
import type { StoryRun } from '../story-run.js';
import { judgeOpenSteps, judgeStrangers } from './cut-off-steps.js';
import { withEndedReview } from './ended-review.js';
import { standingOverstep } from './standing-oversteps.js';
import type { StoryState, Trail } from './state.js';

/** Which files are the story's own so far, and what they were before it. */
async function workSoFar(
  run: StoryRun,
  facts: StoryFacts,
  earlier: RunEssentials | undefined,
): Promise<Partial<Trail>> {
  const { workspace, recorder, name } = run.parts;
  const { history } = workspace;
  const now = history.current();
  const codeChangedSince = async (from: Snapshot): Promise<string[]> =>
    (await history.diff(from, now)).map(({ path }) => path).filter((path) => !workspace.isInEpic(path));

  // A story can say TODO and still have work: an agent may leave the status as it was, and a restore may reset it.
  const record = earlier && recorder.ledger.run(earlier.id);
  const startsAfresh = facts.story.status === 'TODO' && (!record?.origin || record.approved);
  if (startsAfresh) return { origin: now, foreign: await codeChangedSince(await history.committed(now)) };

  if (!record?.origin) {
    // Someone else began the story, so all that is new since its likely start is taken to be its work.
    const origin = await history.storyStart(now, name.branch);
    return { origin, touched: new Set(await codeChangedSince(origin)) };
  }

  // A person may have worked on the story between the two runs.
  const foreign = new Set(record.foreign);
  const uncommitted = (await codeChangedSince(await history.committed(now))).filter((path) => !foreign.has(path));
  const touched = new Set([...record.files.map(({ path }) => path), ...uncommitted]);
  return { origin: record.origin, foreign: record.foreign, carried: record.carried, touched };
}

async function hasTrustedApproval(
  run: StoryRun,
  facts: StoryFacts,
  earlier: RunEssentials | undefined,
): Promise<boolean> {
  const { recorder, workspace } = run.parts;
  const { name } = standingOf(facts.reviews, await evidenceOf(recorder.unsettled(), earlier, facts, workspace.present));
  return name === 'approved' || name === 'log-only';
}

export async function begin(run: StoryRun, state: StoryState): Promise<StepOutcome<StoryState>> {
  const { workspace, recorder } = run.parts;
  const { facts } = state;
  // Every later look is compared with this one.
  await workspace.changes(facts);

  await judgeStrangers(run, facts);
  const losses = await judgeOpenSteps(run, facts);
  const stop = await standingOverstep(run, facts);
  const earlier = recorder.earlier();

  const isDone = facts.gate.decision === 'done';
  const doubtsDone = isDone && earlier?.doubtsDone === true;
  // If no run stopped on this DONE or let it through unreviewed, a person set it. Only the Review Log can then say
  // whether it was reviewed.
  const isPersonsDone = isDone && !doubtsDone && !earlier?.unreviewedDone;
  const approvedAtStart = isPersonsDone
    ? approvesWithEvidence(facts.newestReview)
    : await hasTrustedApproval(run, facts, earlier);

  const work = isDone && !doubtsDone ? {} : await workSoFar(run, facts, earlier);
  const earlierWork = earlier?.files.map(({ path }) => path) ?? [];
  const trail = { ...state.trail, ...work, earlierWork, losses };
  const missingWorktrees = workspace.missingWorktrees(facts);
  const begun = { ...state, hasBegun: true, trail, approvedAtStart, doubtsDone, missingWorktrees };
  return { state: stop ? begun : await withEndedReview(run, begun), stop };
}

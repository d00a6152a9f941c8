// A step that a kill cut off is judged by a later run, from its checkpoint.

import { isFileFault } from '../../../base/errors.js';
import { decisionChanges } from '../../../engine/oversteps/log-changes.js';
import { idsNow } from '../../../engine/oversteps/marks.js';
import { settingsAtCheckpoint } from '../../../engine/oversteps/settings.js';
import { isSameRecordedStory, type Unsettled } from '../../../engine/records/ledger.js';
import type { OpenStep, Overstep, RecordedPass, RunRecord } from '../../../engine/records/record.js';
import { decisionsIn, printOf } from '../../../plan/standing/likeness.js';
import type { Breach } from '../judging/breach.js';
import { findOutsideEdits, withoutExcused, withoutOutsideEdits } from '../judging/outside-edits.js';
import { type Actor, asOversteps, breachesOfStranger } from '../judging/oversteps.js';
import { recordedStory, type StoryFacts } from '../judging/story-facts.js';
import type { StoryRun } from '../story-run.js';
import { judgedPass, overstepsOf, type Seen } from './judge-step.js';
import type { Loss } from './state.js';

/** The story as a checkpoint has it. A checkpoint lacks the files that git ignores, which are taken to be unchanged. */
async function factsAt(
  { parts }: StoryRun,
  { checkpoint }: OpenStep,
  now: StoryFacts,
  changed: Set<string>,
): Promise<StoryFacts> {
  const then = await parts.workspace.readStoryAt(checkpoint).catch((error) => {
    if (!isFileFault(error)) throw error;
    return now;
  });

  return { ...then, settings: settingsAtCheckpoint(then.settings, now.settings, changed) };
}

/** What has changed since a step's checkpoint, other than by other runs and merges. */
async function seenSince(run: StoryRun, record: RunRecord, open: OpenStep, after: StoryFacts): Promise<Seen> {
  const { workspace } = run.parts;
  const diffs = await workspace.history.diff(open.checkpoint, workspace.history.current());
  const paths = diffs.map(({ path }) => path);
  const before = await factsAt(run, open, after, new Set(paths));

  const all = {
    inEpic: paths.filter(workspace.isInEpic),
    code: paths.filter((path) => !workspace.isInEpic(path)),
    created: [],
  };
  const others = (await workspace.otherRuns(open.since)).filter((other) => !isSameRecordedStory(other, record));
  const outside = await findOutsideEdits(workspace, open.checkpoint, others);
  const changes = withoutOutsideEdits(all, outside, after);
  return { before, after, changes, outside, decisions: decisionChanges(before, after) };
}

function openPass({ passes }: RunRecord, { actor }: OpenStep): RecordedPass | undefined {
  return actor === 'verify' ? undefined : passes.at(-1);
}

function culprit(record: RunRecord, open: OpenStep): Pick<Overstep, 'runId' | 'pass' | 'who'> {
  return { runId: record.id, pass: openPass(record, open)?.number ?? 0, who: open.who };
}

/** The record of a run that was cut off, with its last step judged from the checkpoint. */
async function judgeOpenStep(run: StoryRun, record: RunRecord, open: OpenStep, after: StoryFacts): Promise<RunRecord> {
  const seen = await seenSince(run, record, open, after);
  const pass = openPass(record, open);
  const ownFiles = new Set(record.files.map(({ path }) => path));
  const earlier = record.passes.slice(0, -1);
  const added = seen.changes.code.filter((path) => !ownFiles.has(path));

  // This judgement takes the place of the partial one that another story's run made.
  const known = open.neighboursJudged ? [] : record.oversteps;

  return {
    ...record,
    open: null,
    passes: pass ? [...earlier, await judgedPass(run, earlier, pass, ownFiles, seen)] : record.passes,
    oversteps: [...known, ...(await overstepsOf(run, open.actor as Actor, culprit(record, open), seen))],
    files: [...record.files, ...added.map((path) => ({ path, id: null }))],
    decisions: decisionsIn(after.reviews).map(printOf),
    doubtsDone: record.doubtsDone && after.gate.decision === 'done',
  };
}

/**
 * The record of another story's run that was cut off, with what its last step did to the settings and to stories other
 * than its own. The step stays open, because only a run of its own story looks at that story's worktrees.
 */
async function judgeNeighbours(
  run: StoryRun,
  record: RunRecord,
  open: OpenStep,
  after: StoryFacts,
): Promise<RunRecord> {
  const { workspace } = run.parts;
  const seen = await seenSince(run, record, open, after);

  const atWork = [record, ...seen.outside.otherRuns];
  const hadRun = ({ owner }: Breach): boolean =>
    owner !== undefined && atWork.some((other) => isSameRecordedStory(other, recordedStory(owner)));
  const suspect = breachesOfStranger(seen).filter((breach) => !hadRun(breach));

  const breaches = await withoutExcused(workspace, suspect, seen.outside, after);
  const oversteps = await asOversteps(breaches, culprit(record, open), after, idsNow(workspace.history));
  return { ...record, open: { ...open, neighboursJudged: true }, oversteps: [...record.oversteps, ...oversteps] };
}

/** Another story's run that was killed may have rewritten the config that this run has read, or this story's reviews. */
export async function judgeStrangers(run: StoryRun, facts: StoryFacts): Promise<void> {
  const { recorder, workspace } = run.parts;
  const suspects = recorder
    .unsettled()
    .filter(({ open, root }) => open && !open.neighboursJudged && root === workspace.root);
  if (suspects.length === 0) return;

  // A run that is still going judges its own steps.
  const atWork = [recordedStory(facts), ...(await workspace.otherRuns())];
  for (const suspect of suspects) {
    const record = recorder.ledger.run(suspect.id);
    if (!record || !suspect.open || atWork.some((story) => isSameRecordedStory(story, suspect))) continue;

    recorder.ledger.amend(await judgeNeighbours(run, record, suspect.open, facts));
  }
}

/** Judges the steps in which this story's earlier runs were cut off, and returns the work that those steps lost. */
export async function judgeOpenSteps(run: StoryRun, facts: StoryFacts): Promise<Loss[]> {
  const { recorder, workspace } = run.parts;
  const isOwn = (other: Unsettled): boolean =>
    other.root === workspace.root && isSameRecordedStory(other, recordedStory(facts));

  const losses: Loss[] = [];
  for (const { id, open } of recorder.unsettled().filter(isOwn)) {
    const record = open && recorder.ledger.run(id);
    if (!record) continue;

    const judged = await judgeOpenStep(run, record, open, facts);
    recorder.ledger.amend(judged);
    run.notebook.remark(`The ${open.who} of run ${id} was never judged, so it was compared with its checkpoint now.`);

    const last = judged.passes.at(-1);
    if (last && last.lost.length > 0)
      losses.push({ runId: id, pass: last.number, paths: last.lost, checkpoint: last.checkpoint });
  }
  return losses;
}

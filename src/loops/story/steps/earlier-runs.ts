// What earlier runs left unsettled: a step that was cut off before it was judged, and oversteps that still stand.
import { isFileFault } from '../../../base/errors.js';
import { isAboutStory, isSameRecordedStory, type Unsettled } from '../../../engine/records/ledger.js';
import type { Mark, OpenStep, Overstep, RunRecord } from '../../../engine/records/record.js';
import type { Stop } from '../../../engine/stops.js';
import { decisionsIn, printOf } from '../../../plan/standing/likeness.js';
import { idsNow, marksStand } from '../judging/marks.js';
import { findOutsideEdits, withoutOutsideEdits } from '../judging/outside-edits.js';
import type { Actor } from '../judging/oversteps.js';
import { decisionChanges } from '../judging/review-log.js';
import { recordedStory, type StoryFacts } from '../judging/story-facts.js';
import type { StoryRun } from '../story-run.js';
import { byStep, judgedPass, overstepsOf, undoOf } from './judge-step.js';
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

  const settings = new Map(
    [...now.settings].map(([path, says]) => [path, changed.has(path) ? (then.settings.get(path) ?? '') : says]),
  );
  return { ...then, settings };
}

/** The record of a run that was cut off, with its last step judged from the checkpoint. */
async function judgeOpenStep(run: StoryRun, record: RunRecord, open: OpenStep, after: StoryFacts): Promise<RunRecord> {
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
  const seen = { before, after, changes, outside, decisions: decisionChanges(before, after) };

  const pass = open.actor === 'verify' ? undefined : record.passes.at(-1);
  const by = { runId: record.id, pass: pass?.number ?? 0, who: open.who };
  const ownFiles = new Set(record.files.map(({ path }) => path));
  const earlier = record.passes.slice(0, -1);
  const added = changes.code.filter((path) => !ownFiles.has(path));

  return {
    ...record,
    open: null,
    passes: pass ? [...earlier, await judgedPass(run, earlier, pass, ownFiles, seen)] : record.passes,
    oversteps: [...record.oversteps, ...(await overstepsOf(run, open.actor as Actor, by, seen))],
    files: [...record.files, ...added.map((path) => ({ path, id: null }))],
    decisions: decisionsIn(after.reviews).map(printOf),
    doubtsDone: record.doubtsDone && after.gate.decision === 'done',
  };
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

function describe(oversteps: readonly Overstep[]): string {
  const sentences = byStep(oversteps).map((group) => {
    const [{ who, runId }] = group;
    return `The ${who} of run ${runId} overstepped: it ${group.map(({ what }) => what).join('; it ')}.`;
  });
  return sentences.join(' ');
}

/**
 * The stop for the oversteps that still stand and bear on this story: its own runs', any run's in this story's files,
 * and any run's in the settings. Without a stop, those oversteps are settled for good.
 */
export async function standingOverstep(run: StoryRun, facts: StoryFacts): Promise<Stop | undefined> {
  const { recorder, workspace, settings } = run.parts;
  const story = recordedStory(facts);
  const bearsOnStory = (mark: Mark, other: Unsettled): boolean =>
    isSameRecordedStory(other, story) || mark.kind === 'setting' || isAboutStory(mark, story);

  const onRecord = recorder.unsettled().flatMap((other) =>
    other.oversteps.map((overstep) => ({
      ...overstep,
      marks: overstep.marks.filter((mark) => bearsOnStory(mark, other)),
    })),
  );
  const standing = await marksStand([...onRecord, ...recorder.givenOversteps], facts, idsNow(workspace.history));

  if (standing.length > 0 && !settings.acceptChanges) {
    return { reason: 'OVERSTEP', detail: `${describe(standing)} That change still stands.`, undo: undoOf(standing) };
  }
  if (standing.length > 0) run.notebook.remark(`${describe(standing)} The operator accepted that change.`);

  // An overstep that does not stand here may still stand in the worktree where it happened.
  const accepted = new Set(standing.map(({ runId }) => runId));
  recorder.ledger.settle(
    (mark, other) => bearsOnStory(mark, other) && (other.root === workspace.root || accepted.has(other.id)),
  );
  return undefined;
}

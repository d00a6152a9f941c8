// Adds commits to the epic's branch. Each is tested as it will be committed, on a checkout that no agent has had.
import { describeError } from '../../engine/stops.js';
import { openPlans } from '../../layouts/layouts.js';
import type { ConvergeReport } from '../../loops/story/report/report.js';
import { someOf } from '../../markdown/writing.js';
import { statusEditsOf } from '../../plan/gate/done.js';
import { loadStory } from '../../plan/gate/gate.js';
import type { Position } from '../drive.js';
import { filesWithMarkers, mergeOnto } from '../landing/merge-story.js';
import {
  describeFailure,
  type FailedCheck,
  failureNote,
  failureWithOutput,
  markersNote,
  storyMessage,
  verifyLine,
} from '../landing/messages.js';
import { NO_SUMMARY, planEpicSummary, summaryMessage } from '../landing/summary.js';
import type { EpicRun } from './epic-run.js';
import { setupNeeded } from './furnish.js';
import type { LandingTree } from './landing-tree.js';
import type { StoryJob } from './story-job.js';
import { trailerOf } from './story-runs.js';

/** A conflict needs no `note`, because the merge into the story's worktree writes its own. */
function sendBack(job: StoryJob, reason: string, detail: string, note?: string): Position {
  job.tree.remember({ approval: undefined, sentBack: note });
  job.whyAgain = detail;
  return { stage: 'resuming', setback: { reason, detail } };
}

/** A failure may be chance, and another test is cheaper than a resume and a review. */
async function testTwice(
  run: EpicRun,
  landing: LandingTree,
  job: StoryJob,
  tree: string,
): Promise<FailedCheck | undefined> {
  const first = await landing.test(tree);
  if (!first || run.stopped()) return first;

  await landing.show(tree);
  const second = await landing.test(tree);
  if (!second) {
    run.warn(`When story ${job.story.step} landed, ${describeFailure(first)} and then passed, so it is flaky.`);
  }
  return second;
}

/**
 * Whether verify works only where an agent has prepared the worktree, such as by installing packages. It passed there
 * on this same code, and here it fails without the story too. No resume could mend that.
 */
async function lacksSetup(run: EpicRun, landing: LandingTree, { tree: { note } }: StoryJob): Promise<boolean> {
  const passedOnSameCode = note.base === landing.tip && note.approval?.verify === run.settings.story.verify;
  if (!passedOnSameCode) return false;

  await landing.show(landing.tip);
  return (await landing.test(landing.tip)) !== undefined;
}

async function afterFailure(
  run: EpicRun,
  landing: LandingTree,
  job: StoryJob,
  failure: FailedCheck,
): Promise<Position> {
  const isSetupFault = !run.stopped() && (await lacksSetup(run, landing, job));
  const setback = run.stopped() ?? (isSetupFault ? setupNeeded(failure) : undefined);
  if (setback) return { stage: 'stuck', setback };

  const detail = `On the epic's branch with this story, ${describeFailure(failure)}.`;
  return sendBack(job, 'VERIFY_FAILED', detail, failureNote(failure));
}

export async function landStory(run: EpicRun, landing: LandingTree, job: StoryJob): Promise<Position> {
  const { epic, config, prefix } = run;
  const { top } = run.repository;
  const { story } = job;
  const { note } = job.tree;

  const record = note.approval && run.records.ledger.run<ConvergeReport>(note.approval.runId);
  if (!record?.approved) throw new Error(`step ${story.step} was to land with no approval on record`);

  const marked = await filesWithMarkers(top, note, note.conflicts);
  if (marked.length > 0) {
    return sendBack(job, 'MERGE_CONFLICT', `Conflict markers are left in ${someOf(marked)}.`, markersNote(marked));
  }

  const merged = await mergeOnto(top, landing.tip, note, run.mergeFile);
  if (merged.conflicts.length > 0) {
    return sendBack(job, 'MERGE_CONFLICT', `It conflicts with the epic's branch in ${someOf(merged.conflicts)}.`);
  }

  await landing.show(merged.tree);
  const loaded = await loadStory(openPlans(landing.files, config), { epic, story: story.selector, exact: true });
  const tree = await landing.edit(await statusEditsOf(loaded, 'DONE'));

  const failure = await testTwice(run, landing, job, tree);
  if (failure) return afterFailure(run, landing, job, failure);

  const trailers = `${verifyLine(run.settings.story.verify)}\n${trailerOf(record, prefix)}`;
  const message = storyMessage({ epic, slug: story.slug }, story.title, trailers);
  const commit = await run.makeCommit(tree, [landing.tip], message);
  await landing.advance(commit);
  job.suggestions = record.report.work.suggestions;
  return { stage: 'landed', commit };
}

async function commitSummary(run: EpicRun, landing: LandingTree): Promise<string | undefined> {
  await landing.show(landing.tip);

  const planned = await planEpicSummary(landing.files, run);
  if ('postponed' in planned) {
    run.warn(planned.postponed);
    return undefined;
  }

  const { path, edits } = planned;
  if (edits.length === 0) return path;

  run.emit({ type: 'chore', story: null, text: `committing the summary, ${path}` });
  const tree = await landing.edit(edits);
  const failure = await landing.test(tree);
  if (failure) {
    run.warn(`${NO_SUMMARY}. ${run.stopped()?.detail ?? `With it, ${failureWithOutput(failure)}.`}`);
    return undefined;
  }

  await landing.advance(await run.makeCommit(tree, [landing.tip], summaryMessage(run.epic)));
  return path;
}

/** Commits the epic's summary unless it is current, and returns its path. The stories stand without it, so a fault only warns. */
export function landSummary(run: EpicRun, landing: LandingTree): Promise<string | undefined> {
  return commitSummary(run, landing).catch((error) => {
    run.warn(describeError(NO_SUMMARY, error));
    return undefined;
  });
}

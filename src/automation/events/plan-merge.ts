import type { EpicycleError } from '../../base/errors.js';
import { type Files, withEdits } from '../../base/files.js';
import { count } from '../../base/text.js';
import type { Pull } from '../../github/pulls.js';
import { listEpics } from '../../memory/epics.js';
import { planSummaries, type SummaryOutcome } from '../../memory/plan.js';
import { summaryPath } from '../../memory/stored-summary.js';
import { planDone } from '../../tracker/done.js';
import { isFileFault, trackerPath } from '../../tracker/load-tracker.js';
import { type Change, closedEpics, concernedStories, isExempt, provesComplete } from './change.js';
import type { Proposal } from './deliver.js';
import { latestEdits } from './pending-done.js';
import { type EventOptions, type Settings, settingsOf } from './report.js';

export interface MergedChange extends Change {
  pull: Pull | undefined;
}

export interface MergedStory {
  epic: string;
  step: string;
  spec: string;
  /** Whether this plan marks it. */
  marked: boolean;
  /** Why it is not DONE. */
  refusal: EpicycleError | undefined;
}

export interface MergePlan extends Proposal, Settings {
  /** The branch as it will be. */
  files: Files;
  merges: { pull: Pull | undefined; stories: MergedStory[]; closed: string[] }[];
  outcomes: SummaryOutcome[];
}

/** Marks, in `plan`, the stories that a merged pull request concerned. One that was never up for review is passed over. */
async function markStories(plan: MergePlan, change: MergedChange): Promise<MergedStory[]> {
  const trackersDir = plan.config['trackers-dir'];
  const stories: MergedStory[] = [];
  for (const { tracker, row } of await concernedStories(change, trackersDir)) {
    if (row.status !== 'IN REVIEW' && row.status !== 'IN PR' && row.status !== 'DONE') continue;
    const story = { epic: tracker.epic, step: row.step, spec: row.spec };
    const { edits, refusal } = await planDone(plan.files, { trackersDir, epic: tracker.epic, story: row.spec }).catch(
      (error) => (isFileFault(error) ? { edits: [], refusal: error } : Promise.reject(error)),
    );
    plan.edits = latestEdits(plan.edits, edits);
    plan.files = withEdits(plan.files, edits);
    stories.push({ ...story, marked: !refusal, refusal: refusal?.code === 'ALREADY_DONE' ? undefined : refusal });
  }
  return stories;
}

/** Not only what was closed: every complete epic is looked at, so that a run which was dropped loses nothing. */
async function summarise(plan: MergePlan, carried: readonly string[]): Promise<void> {
  const { memory } = plan;
  const closed = new Set(plan.merges.flatMap((merge) => merge.closed));
  const waiting = new Set(carried);
  const wanted = [];
  for (const epic of await listEpics(plan.files, memory)) {
    const isDue = closed.has(epic.id) || waiting.has(summaryPath(memory.outDir, epic.id));
    if (isDue || (!isExempt(memory, epic) && (await provesComplete(plan.files, epic)))) wanted.push(epic);
  }
  if (wanted.length === 0) return;
  const { outcomes, edits } = await planSummaries(plan.files, memory, wanted);
  plan.outcomes = outcomes;
  plan.edits = latestEdits(plan.edits, edits);
  plan.files = withEdits(plan.files, edits);
}

function commitMessage({ merges, outcomes }: MergePlan): string {
  const marked = merges.flatMap(({ stories }) => stories.filter((story) => story.marked));
  const stories = marked.map(({ epic, step }) => `${epic} ${step}`);
  const epics = outcomes
    .filter(({ status }) => status === 'created' || status === 'updated')
    .map(({ epicId }) => epicId);
  const parts = [
    stories.length > 0 &&
      `mark ${stories.length > 2 ? count(stories.length, 'story', 'stories') : stories.join(' and ')} DONE`,
    epics.length > 0 && `summarise ${epics.length > 2 ? count(epics.length, 'epic') : epics.join(' and ')}`,
  ];
  const subject = parts.filter(Boolean).join(', and ') || 'update trackers and epic memory';
  return subject.charAt(0).toUpperCase() + subject.slice(1);
}

/** Plans on `files`, the branch's tip, which may be well past the merges. DONE marks come first: they can close an epic. */
export async function planMerge(
  files: Files,
  changes: readonly MergedChange[],
  options: EventOptions,
  carried: readonly string[],
): Promise<MergePlan> {
  const settings = await settingsOf(files, options);
  const plan: MergePlan = { ...settings, files, edits: [], message: '', merges: [], outcomes: [] };
  for (const change of changes) {
    const stories = change.pull && plan.config['close-on-merge'] ? await markStories(plan, change) : [];
    const trackers = stories.map(({ epic }) => trackerPath(plan.config['trackers-dir'], epic));
    const withMarks = { ...change, after: plan.files, paths: [...change.paths, ...trackers] };
    const closed = await closedEpics(withMarks, plan.memory, options.epicId);
    plan.merges.push({ pull: change.pull, stories, closed: closed.map(({ id }) => id) });
  }
  await summarise(plan, carried);
  return { ...plan, message: commitMessage(plan) };
}

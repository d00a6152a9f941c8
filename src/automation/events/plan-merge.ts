import type { EpicycleError } from '../../base/errors.js';
import { type Files, withEdits } from '../../base/files.js';
import { count } from '../../base/text.js';
import type { Pull } from '../../github/pulls.js';
import { summaryName } from '../../memory/conventions.js';
import { isNamed } from '../../memory/epic-id.js';
import { isEpicFault } from '../../memory/errors.js';
import { planSummaries, type SummaryOutcome } from '../../memory/plan.js';
import { type EpicFiles, isExempt, listEpics, maySeedUnasked } from '../../memory/sources/epics.js';
import { summaryPath } from '../../memory/summary/stored-summary.js';
import { type Change, closedEpics, provesComplete } from './change.js';
import { closeStories, type MergedStory } from './close-stories.js';
import type { BranchTip, Proposal } from './deliver.js';
import { latestEdits } from './pending-done.js';
import { type EventOptions, type Settings, settingsOf } from './report.js';

export interface MergedChange extends Change {
  pull: Pull | undefined;
}

export interface MergePlan extends Proposal, Settings {
  /** The branch as it will be. */
  files: Files;
  merges: { pull: Pull | undefined; stories: MergedStory[]; closed: string[] }[];
  outcomes: SummaryOutcome[];
  /** Why no epic could be summarised, such as a damaged index. */
  memoryFault?: EpicycleError;
}

/** Not only what was closed: every complete epic is looked at, so that a run which was dropped loses nothing. */
async function summarise(plan: MergePlan, carried: readonly string[]): Promise<void> {
  const { memory } = plan;
  const closed = new Set(plan.merges.flatMap((merge) => merge.closed));
  const waiting = new Set(carried);
  const stored = new Set((await plan.files.list(memory.outDir)).map(({ name }) => name));

  const isWanted = async (epic: EpicFiles): Promise<boolean> => {
    if (closed.has(epic.id) || waiting.has(summaryPath(memory.outDir, epic.id))) return true;

    const hasSummary = stored.has(summaryName(epic.id));
    if (isExempt(memory, epic) || !maySeedUnasked(memory, epic, hasSummary)) return false;

    // A named epic may open again, as a backlog does with each new task, and its summary must not go stale.
    return (isNamed(epic.id) && hasSummary) || provesComplete(plan.files, epic);
  };

  const wanted = [];
  for (const epic of await listEpics(plan.files, memory)) if (await isWanted(epic)) wanted.push(epic);
  if (wanted.length === 0) return;
  const { outcomes, edits } = await planSummaries(plan.files, { ...memory, configOnly: true }, wanted);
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
  const reopened = merges.flatMap(({ stories }) => stories.filter((story) => story.reopened));
  const parts = [
    reopened.length > 0 && `reopen ${count(reopened.length, 'story', 'stories')} that no run approved`,
    stories.length > 0 &&
      `mark ${stories.length > 2 ? count(stories.length, 'story', 'stories') : stories.join(' and ')} DONE`,
    epics.length > 0 && `summarise ${epics.length > 2 ? count(epics.length, 'epic') : epics.join(' and ')}`,
  ];
  const subject = parts.filter(Boolean).join(', and ') || 'update stories and epic memory';
  return subject.charAt(0).toUpperCase() + subject.slice(1);
}

/** Plans on the branch's tip, which may be well past the merges. DONE marks come first: they can close an epic. */
export async function planMerge(
  { files, carried, records }: BranchTip,
  changes: readonly MergedChange[],
  options: EventOptions,
): Promise<MergePlan> {
  const settings = await settingsOf(files, { ...options, records });
  const plan: MergePlan = { ...settings, files, edits: [], message: '', merges: [], outcomes: [] };
  for (const change of changes) {
    const config = { ...plan.config, ...(change.pull ? {} : { 'close-on-merge': false }) };
    const { stories, edits, marked } = await closeStories(plan.files, change, config);
    plan.edits = latestEdits(plan.edits, edits);
    plan.files = marked.after;
    const closed = await closedEpics(marked, plan.memory, options.epicId);
    plan.merges.push({ pull: change.pull, stories, closed: closed.map(({ id }) => id) });
  }
  try {
    await summarise(plan, carried);
  } catch (error) {
    // A later run makes up for the summaries, but only this one can make these DONE marks.
    if (!isEpicFault(error)) throw error;
    plan.memoryFault = error;
  }
  return { ...plan, message: commitMessage(plan) };
}

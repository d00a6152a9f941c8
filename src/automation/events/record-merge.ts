import type { Config } from '../../base/config.js';
import { ignoreFileFault } from '../../base/errors.js';
import { memoryFiles } from '../../base/files.js';
import { count } from '../../base/text.js';
import { unlessHidden } from '../../github/errors.js';
import { disarm, inlineCode } from '../../github/safe-text.js';
import { diffTrees } from '../../github/tree-reader.js';
import { openPlans } from '../../layouts/layouts.js';
import { isNamed } from '../../memory/epic-id.js';
import type { SummaryOutcome } from '../../memory/plan.js';
import { lastingSelector } from '../../plan/epic.js';
import { closingCommandOf, storyArguments } from '../../plan/gate/next-action.js';
import { inlineText } from '../../plan/status-board/markdown.js';
import { type BoardStory, loadBoard, type StatusBoard } from '../../plan/status-board/status-board.js';
import { titleText } from '../../plan/status-board/wording.js';
import { epicWithBranch } from '../../plan/story-names.js';
import { listed } from '../../plan/unresolved.js';
import { forgetMergedRun } from '../epics/after-merge.js';
import { recentWorkflowRuns } from '../runs/active-runs.js';
import { workInFlight } from '../runs/work-in-flight.js';
import { branchRuns, NO_RUNS, recentRuns } from './branch-runs.js';
import { keptText } from './check-epics.js';
import type { MergedStory } from './close-stories.js';
import { type Delivery, type Destination, deliver } from './deliver.js';
import { waitingBlocks } from './delivery-text.js';
import type { Merge } from './merges.js';
import { type MergedChange, type MergePlan, planMerge } from './plan-merge.js';
import { keepComment } from './pull-comment.js';
import { filesAt, fileUrl, projectPaths, type RemoteProject } from './remote-project.js';
import { type EventOptions, emptyReport, errorBlock, noteOf, type Report } from './report.js';

async function changeOf(project: RemoteProject, { pull, before, after }: Merge): Promise<MergedChange> {
  // A squash can drop the trailers, so they are read from the pull request's own commits, which GitHub keeps.
  const ofPull = pull && before && branchRuns(project, { base: before, head: pull.head.sha, merged: after });

  return {
    pull,
    before: before ? filesAt(project, before) : memoryFiles({}),
    after: filesAt(project, after),
    paths: before ? projectPaths(project, await diffTrees(project.github, before, after)) : [],
    prefix: project.prefix ?? '.',
    headBranch: pull?.head.branch,
    runs: ofPull || { ...NO_RUNS, overBoxes: recentRuns(project, after).overBoxes },
  };
}

/** Read from the board and not from the edits, so that a rerun, which edits nothing, says the same. */
function readyAfter(
  { epics }: StatusBoard,
  merged: readonly MergedStory[],
): Record<'unblocked' | 'others', BoardStory[]> {
  const done = merged.filter(({ refusal }) => !refusal);
  const keys = new Set(done.map(({ epic, selector }) => `${epic}/${selector}`));
  const stories = epics.flatMap((epic) => epic.stories);
  const doneStories = new Set(
    stories
      .filter(({ result, story }) => keys.has(`${result.epic}/${lastingSelector(story)}`))
      .map(({ story }) => story),
  );
  const waited = ({ dependencies }: BoardStory): boolean =>
    dependencies.some((dependency) => dependency.stories.some((story) => doneStories.has(story)));
  const ready = stories.filter(({ result }) => result.pass === 'claim');
  return {
    unblocked: ready.filter(waited),
    others: ready.filter((story) => !waited(story) && done.some(({ epic }) => epic === story.result.epic)),
  };
}

/** Those of `stories` that nobody has begun on a branch, in a pull request or in a run. */
async function notBegun({ github }: RemoteProject, config: Config, stories: BoardStory[]): Promise<BoardStory[]> {
  if (stories.length === 0) return [];

  // The first release's workflow may not list runs.
  const runs = (await unlessHidden(recentWorkflowRuns(github, config.converge))) ?? [];
  const flightOf = await workInFlight(github, runs);

  const flights = await Promise.all(
    stories.map(({ result: { epic }, story: { slug, step, spec } }) => flightOf({ epic, slug, step, spec })),
  );
  return stories.filter((_, index) => !flights[index]);
}

function readyBlocks(title: string, stories: readonly BoardStory[]): string[] {
  const item = ({ story, next }: BoardStory): string =>
    `- ${disarm(titleText(story, 120))}: ${inlineCode(`/converge ${storyArguments(next.story)}`)}`;
  return stories.length > 0 ? [title, stories.map(item).join('\n')] : [];
}

function storyBlocks({ epic, step, refusal, warnings }: MergedStory): string[] {
  const name = inlineCode(`${epic} ${step}`);
  if (refusal) return [`### ⚠️ ${name} is not marked DONE`, errorBlock(refusal)];

  return [`### ✅ ${name} is DONE`, ...warnings.map((warning) => `⚠️ ${disarm(inlineText(warning))}.`)];
}

/** A whole epic would give a heading to each of its stories, so those with nothing to remark on share one. */
function storiesBlocks(pull: MergedChange['pull'], stories: readonly MergedStory[]): string[] {
  const epic = pull && epicWithBranch(pull.head.branch, 'epic');
  const plain = stories.filter((story) => story.epic === epic && !story.refusal && story.warnings.length === 0);
  if (!epic || plain.length < 2) return stories.flatMap(storyBlocks);

  const others = stories.filter((story) => !plain.includes(story));
  return [`### ✅ ${plain.length} stories of ${inlineCode(epic)} are DONE`, ...others.flatMap(storyBlocks)];
}

/** Archiving is left to the planning tool, so its command is named for each epic that these stories finished. */
function closingBlocks({ epics }: StatusBoard, merged: readonly MergedStory[]): string[] {
  return epics.flatMap(({ epic }) => {
    const command = merged.some((story) => story.epic === epic.name && !story.refusal) && closingCommandOf(epic);
    return command ? [`Every story of ${inlineCode(epic.name)} is DONE. Close it with ${inlineCode(command)}.`] : [];
  });
}

function epicBlocks(outcome: SummaryOutcome, url: string): string[] {
  if (outcome.status === 'failed')
    return [`### ❌ ${outcome.epicId} is closed, but has no summary`, errorBlock(outcome.error)];
  return [
    `### ✅ ${outcome.epicId} is closed`,
    outcome.status === 'kept' ? keptText(outcome) : `[Read its summary](${url}).`,
  ];
}

/** Only a numbered epic that these merges closed fails the run. The others' faults are older, and are not their authors'. */
async function reportOutcomes(report: Report, { merges, outcomes, files }: MergePlan): Promise<void> {
  const closed = new Set(merges.flatMap((merge) => merge.closed));
  const left: string[] = [];
  for (const outcome of outcomes) {
    const { epicId, summaryPath } = outcome;
    if (outcome.status === 'failed') {
      if (closed.has(epicId) && !isNamed(epicId)) report.errors.push(outcome.error);
      else if (outcome.error.code !== 'EXTRACTION_FAILED') report.notes.push(noteOf('warning', outcome.error));
      else if (!(await files.kind(summaryPath))) left.push(epicId);
    } else if (outcome.status !== 'kept' && (closed.has(epicId) || outcome.status !== 'unchanged')) {
      report.summaryPaths.push(summaryPath);
      for (const message of outcome.warnings) report.notes.push({ level: 'warning', message });
    }
  }
  if (left.length === 0) return;
  const message = `Left to retro-seed, for lack of decisions: ${count(left.length, 'older epic')} (${listed(left)}).`;
  report.notes.push({ level: 'notice', message });
}

/** After a merge: marks its stories DONE, summarises what is complete, commits both, and tells the pull request. */
export async function recordMerge(
  project: RemoteProject,
  merges: readonly Merge[],
  destination: Destination,
  options: EventOptions,
): Promise<{ report: Report; delivery: Delivery<MergePlan> }> {
  const changes = await Promise.all(merges.map((merge) => changeOf(project, merge)));
  const delivery = await deliver(project, destination, (tip) => planMerge(tip, changes, options));
  const { plan } = delivery;
  const report = emptyReport();
  await reportOutcomes(report, plan);
  if (plan.memoryFault) {
    report.errors.push(plan.memoryFault);
    report.blocks.push('### ❌ No epic could be summarised', errorBlock(plan.memoryFault));
  }

  const concernsStories = plan.merges.some(({ stories }) => stories.length > 0);
  const board = concernsStories
    ? await loadBoard(openPlans(plan.files, plan.config, plan.memory.records))
    : { epics: [], problems: [] };
  report.ready = readyAfter(
    board,
    plan.merges.flatMap(({ stories }) => stories),
  ).unblocked.map(({ result }) => result);
  for (const { pull, stories, closed } of plan.merges) {
    const ready = readyAfter(board, stories);
    const startable = await notBegun(project, plan.config, [...ready.unblocked, ...ready.others]);
    const unblocked = ready.unblocked.filter((story) => startable.includes(story));
    const others = ready.others.filter((story) => startable.includes(story));
    const blocks = [
      ...storiesBlocks(pull, stories),
      ...closingBlocks(board, stories),
      ...readyBlocks('Now ready. To start one, post its command on an issue:', unblocked),
      ...readyBlocks(
        unblocked.length > 0 ? 'Also ready:' : 'Ready. To start one, post its command on an issue:',
        others,
      ),
      ...plan.outcomes
        .filter(({ epicId }) => closed.includes(epicId))
        .flatMap((outcome) => epicBlocks(outcome, fileUrl(project, delivery.branch, outcome.summaryPath))),
    ];
    for (const { refusal } of stories) if (refusal) report.notes.push(noteOf('warning', refusal));
    report.blocks = report.blocks.concat(blocks);
    if (!pull || blocks.length === 0 || destination.mode === 'none') continue;
    report.notes.push(...(await keepComment(project, pull, [...blocks, ...waitingBlocks(delivery)], options.runUrl)));
  }

  for (const { pull } of merges) {
    if (pull && destination.mode !== 'none') await forgetMergedRun(project.github, pull).catch(ignoreFileFault);
  }
  return { report, delivery };
}

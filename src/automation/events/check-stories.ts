import { posix } from 'node:path';
import type { Config } from '../../base/config.js';
import { EpicycleError } from '../../base/errors.js';
import { withEdits } from '../../base/files.js';
import { isWithin } from '../../base/paths.js';
import type { Trailer } from '../../engine/records/trailer.js';
import { disarm, disarmMentions, inlineCode } from '../../github/safe-text.js';
import { locateEpic, openPlans } from '../../layouts/layouts.js';
import type { Epic } from '../../plan/epic.js';
import { type BrokenEpic, epicFinder, type LoadedEpics, type Plans } from '../../plan/plans.js';
import type { Problem } from '../../plan/problem.js';
import { gateMarkdown, graphMarkdown, problemsMarkdown } from '../../plan/status-board/markdown.js';
import { type BoardStory, boardOfEpics, type StatusBoard } from '../../plan/status-board/status-board.js';
import { epicBranch } from '../../plan/story-names.js';
import { planBlocks } from '../plans/check-plan-pull.js';
import { resultForThread } from '../text/gate-wording.js';
import type { Change } from './change.js';
import { approvalError, approvalWarning, runBlocks } from './check-standing.js';
import { type ConcernedStory, concernedStories, touchesPlan } from './concerned-stories.js';
import type { DoubtedStory, Doubts } from './doubted-done.js';
import { emptyReport, errorBlock, errorOf, noteOf, type Report } from './report.js';

/** The error with which `fail-on-reject` fails a step. */
export function rejectionError({ result, place }: Pick<BoardStory, 'result' | 'place'>): EpicycleError {
  const message = `the gate rejects ${result.epic} ${result.step}`;
  return new EpicycleError({
    code: result.reason ?? 'REJECTED',
    exitCode: 1,
    message,
    fix: result.nextAction,
    ...place,
  });
}

/** Line numbers are left out, because any edit above an old problem moves it. */
function identityOf({ code, file, message }: Problem): string {
  return `${code} ${file} ${message.replace(/\bline \d+/g, '')}`;
}

function errorsOf({ problems }: StatusBoard): Problem[] {
  return problems.filter(({ severity }) => severity === 'error');
}

/** The errors that these epics had before the change, which are not its author's to fix. */
async function earlierErrors(before: Plans, epics: readonly (Epic | BrokenEpic)[]): Promise<Set<string>> {
  if (epics.length === 0) return new Set();

  const loaded = await before.loadAll({ archived: true, touching: epics.map(({ path }) => path) });
  return new Set(errorsOf(await boardOfEpics(before, loaded)).map(identityOf));
}

/** The epics that have a concerned story or a changed file, whether or not they can be read. */
function epicsToCheck(
  change: Change,
  { epics, broken }: LoadedEpics,
  concerned: readonly ConcernedStory[],
): (Epic | BrokenEpic)[] {
  const names = new Set(concerned.map(({ epic }) => epic.name));
  const isTouched = ({ name, path, error }: BrokenEpic): boolean =>
    names.has(name) || change.paths.some((changed) => changed === error.file || isWithin(posix.dirname(path), changed));

  return [...epics.filter((epic) => names.has(epic.name) || touchesPlan(change, epic)), ...broken.filter(isTouched)];
}

function placeKey({ epic, story }: ConcernedStory): string {
  return `${epic.name}:${story.step}:${story.line}`;
}

function reportDoubted(report: Report, { error }: DoubtedStory, config: Config): void {
  report.blocks.push('### ❌ This says DONE without an approval', errorBlock(error));

  if (config['require-approval']) report.errors.push(error);
  else report.notes.push(noteOf('warning', error));
}

function reportStory(report: Report, story: BoardStory, trailer: Trailer | undefined, config: Config): void {
  const { result, standing } = story;
  report.decisions.push(result);
  report.blocks.push(disarm(gateMarkdown(resultForThread(story), standing)), ...runBlocks(trailer));

  if (result.decision === 'eligible') report.ready.push(result);
  if (result.decision === 'rejected' && config['fail-on-reject']) report.errors.push(rejectionError(story));
}

/** Whether a run approved the story and left nothing for a reviewer to look into. */
function isPlainlyDone({ result }: BoardStory, trailer: Trailer | undefined): boolean {
  const isDone = result.decision === 'done' && result.drift.length === 0;
  if (!isDone || !trailer?.approved) return false;

  return trailer.oversteps.length + trailer.checks.length + trailer.checksLeftOut === 0;
}

function plainlyDoneBlocks(stories: readonly BoardStory[]): string[] {
  const steps = stories.map(({ result }) => inlineCode(result.step));
  return steps.length > 0 ? [`✅ DONE, and approved by a run: ${steps.join(', ')}.`] : [];
}

function reportPlanned(report: Report, story: BoardStory, config: Config): void {
  const { decision, reason } = story.result;
  report.decisions.push(story.result);

  const isFaulty = decision === 'rejected' && reason !== 'DEPENDENCY_NOT_DONE';
  if (isFaulty && config['fail-on-reject']) report.errors.push(rejectionError(story));
}

function requireApproval(report: Report, story: BoardStory, trailer: Trailer | undefined): void {
  const [error, warning] = [approvalError(story, trailer), approvalWarning(story)];

  if (error) report.errors.push(error);
  if (error) report.blocks.push('❌ `require-approval` fails the check until this story is approved.');
  if (warning) report.notes.push(warning);
}

/** The board of each epic that is to be checked, with its doubted stories reopened. */
async function boardsAfter(
  change: Change,
  config: Config,
  doubts: Doubts,
  concerned: readonly ConcernedStory[],
): Promise<Map<Epic | BrokenEpic, StatusBoard>> {
  const plans = openPlans(withEdits(change.after, doubts.edits), config, change.runs.overBoxes);
  const loaded = await plans.loadAll({ archived: true });
  const find = epicFinder(plans, loaded.epics);

  const boards = new Map<Epic | BrokenEpic, StatusBoard>();
  for (const checked of epicsToCheck(change, loaded, concerned)) {
    // The board of an epic with no concerned story is not shown, so its standings are not worth a call.
    const runs = concerned.some(({ epic }) => epic.name === checked.name) ? change.runs.lookup : undefined;
    const selected = 'error' in checked ? { epics: [], broken: [checked] } : { epics: [checked], broken: [] };
    boards.set(checked, await boardOfEpics(plans, selected, { runs, find }));
  }
  return boards;
}

/** Gates each story that the change concerns, and finds what it broke in their plans. */
export async function checkStories(change: Change, config: Config, doubts: Doubts): Promise<Report> {
  const report = emptyReport();
  const concerned = await concernedStories(change, config);
  const places = new Set(concerned.map(placeKey));

  const boards = await boardsAfter(change, config, doubts, concerned);
  const faulty = [...boards].flatMap(([epic, board]) => (errorsOf(board).length > 0 ? [epic] : []));
  const known = await earlierErrors(openPlans(change.before, config), faulty);

  const doubted = new Set(doubts.stories.map(placeKey));
  for (const story of doubts.stories) reportDoubted(report, story, config);

  for (const [checked, board] of boards) {
    const broken = errorsOf(board).filter((problem) => !known.has(identityOf(problem)));
    const what = locateEpic(checked.path) ? 'a tracker' : 'a plan';
    if (broken.length > 0) report.blocks.push(`### ❌ This breaks ${what}`, disarm(problemsMarkdown(broken)));
    for (const problem of broken) report.errors.push(errorOf(problem));

    const all = board.epics.flatMap(({ epic, stories }) => stories.map((story) => ({ epic, ...story })));
    let stories = all.filter((story) => places.has(placeKey(story)));

    // In a plan, a story that waits for another is as it should be. One that has begun is judged as on any branch.
    if (!('error' in checked) && change.headBranch === epicBranch(checked.name, 'plan')) {
      report.blocks.push(...(await planBlocks(openPlans(change.after, config), checked)));

      const planned = stories.filter(({ story }) => story.status === 'TODO');
      for (const story of planned) reportPlanned(report, story, config);
      stories = stories.filter((story) => !planned.includes(story));
    }
    if (stories.length === 0) continue;

    // An epic's own pull request has many stories, among which the few that need a look must stand out.
    const isWholeEpic = change.headBranch === epicBranch(checked.name);
    const plainlyDone: BoardStory[] = [];

    report.blocks.push('### Gate');
    for (const story of stories) {
      const trailer = await change.runs.trailerOf(story);
      if (isWholeEpic && isPlainlyDone(story, trailer)) {
        plainlyDone.push(story);
        report.decisions.push(story.result);
      } else {
        reportStory(report, story, trailer, config);
      }
      if (config['require-approval'] && !doubted.has(placeKey(story))) requireApproval(report, story, trailer);
    }
    report.blocks.push(...plainlyDoneBlocks(plainlyDone), disarmMentions(graphMarkdown(board)));
  }

  return report;
}

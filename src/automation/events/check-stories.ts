import { posix } from 'node:path';
import type { Config } from '../../base/config.js';
import { EpicycleError, isFileFault } from '../../base/errors.js';
import { type Files, withEdits } from '../../base/files.js';
import type { Trailer } from '../../engine/records/trailer.js';
import { disarm, disarmMentions } from '../../github/safe-text.js';
import { openPlans } from '../../layouts/layouts.js';
import { type Problem, problemOfError } from '../../plan/problem.js';
import type { RunLookup } from '../../plan/standing/standing.js';
import { gateMarkdown, graphMarkdown, problemsMarkdown } from '../../plan/status-board/markdown.js';
import { type BoardStory, loadBoard, type StatusBoard } from '../../plan/status-board/status-board.js';
import { type Change, type ConcernedStory, concernedStories } from './change.js';
import { approvalError, approvalWarning, runBlocks } from './check-standing.js';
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

/** One epic's board. A tracker that cannot be read is its one problem, and a folder with no tracker has none. */
async function boardOf(files: Files, trackersDir: string, epic: string, runs?: RunLookup): Promise<StatusBoard> {
  const plans = openPlans(files, { 'trackers-dir': trackersDir });
  const file = plans.pathOf(epic);
  try {
    return (await files.kind(file)) ? await loadBoard(plans, epic, { runs }) : { epics: [], problems: [] };
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return { epics: [], problems: [problemOfError(error, { file })] };
  }
}

/** Line numbers are left out, because any edit above an old problem moves it. */
function identityOf({ code, file, message }: Problem): string {
  return `${code} ${file} ${message.replace(/\bline \d+/g, '')}`;
}

/** The errors of `after` that the change brought. Those that it found there are not its author's to fix. */
async function newErrors(change: Change, trackersDir: string, epic: string, after: StatusBoard): Promise<Problem[]> {
  const errors = after.problems.filter(({ severity }) => severity === 'error');
  if (errors.length === 0) return [];
  const known = new Set((await boardOf(change.before, trackersDir, epic)).problems.map(identityOf));
  return errors.filter((problem) => !known.has(identityOf(problem)));
}

function foldersTouched({ paths }: Change, trackersDir: string): string[] {
  const below = paths.map((path) => posix.relative(`/${trackersDir}`, `/${path}`).split('/'));
  return below.flatMap(([folder, ...rest]) => (folder && folder !== '..' && rest.length > 0 ? folder : []));
}

function placeKey({ epic, story }: ConcernedStory): string {
  return `${epic.name}:${story.line}`;
}

function reportDoubted(report: Report, { error }: DoubtedStory, config: Config): void {
  report.blocks.push('### ❌ This says DONE without an approval', errorBlock(error));

  if (config['require-approval']) report.errors.push(error);
  else report.notes.push(noteOf('warning', error));
}

function reportStory(report: Report, story: BoardStory, trailer: Trailer | undefined, config: Config): void {
  const { result, standing } = story;
  report.decisions.push(result);
  report.blocks.push(disarm(gateMarkdown(result, standing)), ...runBlocks(trailer));

  if (result.decision === 'eligible') report.ready.push(result);
  if (result.decision === 'rejected' && config['fail-on-reject']) report.errors.push(rejectionError(story));
}

function requireApproval(report: Report, story: BoardStory, trailer: Trailer | undefined): void {
  const [error, warning] = [approvalError(story, trailer), approvalWarning(story)];

  if (error) report.errors.push(error);
  if (error) report.blocks.push('❌ `require-approval` fails the check until this story is approved.');
  if (warning) report.notes.push(warning);
}

/** Gates each story that the change concerns, and finds what it broke in their trackers. */
export async function checkStories(change: Change, config: Config, doubts: Doubts): Promise<Report> {
  const report = emptyReport();
  const trackersDir = config['trackers-dir'];
  const concerned = await concernedStories(change, trackersDir);
  const places = new Set(concerned.map(placeKey));
  const epics = new Set([...concerned.map(({ epic }) => epic.name), ...foldersTouched(change, trackersDir)]);

  const doubted = new Set(doubts.stories.map(placeKey));
  for (const story of doubts.stories) reportDoubted(report, story, config);

  for (const name of epics) {
    // The board of an epic with no concerned story is not shown, so its standings are not worth a call.
    const runs = concerned.some(({ epic }) => epic.name === name) ? change.runs.lookup : undefined;
    const board = await boardOf(withEdits(change.after, doubts.edits), trackersDir, name, runs);
    const broken = await newErrors(change, trackersDir, name, board);
    if (broken.length > 0) report.blocks.push('### ❌ This breaks a tracker', disarm(problemsMarkdown(broken)));
    for (const problem of broken) report.errors.push(errorOf(problem));

    const all = board.epics.flatMap(({ epic, stories }) => stories.map((story) => ({ epic, ...story })));
    const stories = all.filter((story) => places.has(placeKey(story)));
    if (stories.length === 0) continue;

    report.blocks.push('### Gate');
    for (const story of stories) {
      const trailer = await change.runs.trailerOf(story);
      reportStory(report, story, trailer, config);
      if (config['require-approval'] && !doubted.has(placeKey(story))) requireApproval(report, story, trailer);
    }
    report.blocks.push(disarmMentions(graphMarkdown(board)));
  }

  return report;
}

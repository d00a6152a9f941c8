import { posix } from 'node:path';
import type { Config } from '../../base/config.js';
import { EpicycleError, isFileFault } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import { disarm, disarmMentions } from '../../github/safe-text.js';
import { openPlans } from '../../layouts/layouts.js';
import { type Problem, problemOfError } from '../../plan/problem.js';
import { gateMarkdown, graphMarkdown, problemsMarkdown } from '../../plan/status-board/markdown.js';
import { type BoardStory, loadBoard, type StatusBoard } from '../../plan/status-board/status-board.js';
import { type Change, concernedStories } from './change.js';
import { emptyReport, errorOf, type Report } from './report.js';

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
async function boardOf(files: Files, trackersDir: string, epic: string): Promise<StatusBoard> {
  const plans = openPlans(files, trackersDir);
  const file = plans.pathOf(epic);
  try {
    return (await files.kind(file)) ? await loadBoard(plans, epic) : { epics: [], problems: [] };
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

/** Gates each story that the change concerns, and finds what it broke in their trackers. */
export async function checkStories(change: Change, config: Config): Promise<Report> {
  const report = emptyReport();
  const trackersDir = config['trackers-dir'];
  const concerned = await concernedStories(change, trackersDir);
  const places = new Set(concerned.map(({ epic, story }) => `${epic.name}:${story.line}`));
  const epics = new Set([...concerned.map(({ epic }) => epic.name), ...foldersTouched(change, trackersDir)]);

  for (const epic of epics) {
    const board = await boardOf(change.after, trackersDir, epic);
    const broken = await newErrors(change, trackersDir, epic, board);
    if (broken.length > 0) report.blocks.push('### ❌ This breaks a tracker', disarm(problemsMarkdown(broken)));
    for (const problem of broken) report.errors.push(errorOf(problem));

    const stories = board.epics
      .flatMap((each) => each.stories)
      .filter(({ story }) => places.has(`${epic}:${story.line}`));
    if (stories.length === 0) continue;
    report.blocks.push('### Gate');
    for (const story of stories) {
      report.decisions.push(story.result);
      report.blocks.push(disarm(gateMarkdown(story.result)));
      if (story.result.decision === 'eligible') report.ready.push(story.result);
      if (story.result.decision === 'rejected' && config['fail-on-reject']) report.errors.push(rejectionError(story));
    }
    report.blocks.push(disarmMentions(graphMarkdown(board)));
  }
  return report;
}

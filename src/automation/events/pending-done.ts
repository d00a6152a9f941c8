import { isFileFault } from '../../base/errors.js';
import { type FileEdit, type Files, withEdits } from '../../base/files.js';
import { branchTip } from '../../github/branches.js';
import { GitHubError } from '../../github/errors.js';
import { locateEpic, openPlans, type PlanSettings } from '../../layouts/layouts.js';
import { lastingSelector, type Story } from '../../plan/epic.js';
import { planDoneEdits, statusEditsOf } from '../../plan/gate/done.js';
import { loadStory, type StoryRequest } from '../../plan/gate/gate.js';
import { readLog } from '../../plan/logs/entries.js';
import type { Plans } from '../../plan/plans.js';
import { decisionsIn, printOf } from '../../plan/standing/likeness.js';
import type { RunLookup } from '../../plan/standing/standing.js';
import type { Status } from '../../plan/statuses.js';
import { filesAt, projectPaths, projectSuffix, type RemoteProject } from './remote-project.js';
import { type RollingBranch, readRollingBranch, UPDATES } from './rolling-branch.js';

/** A story that is DONE on one branch and not yet on another. `story` is its `lastingSelector`. */
export interface DoneMark extends StoryRequest {
  /** Under these its epic is found. */
  settings: PlanSettings;
  step: string;
  /** DONE, unless the mark takes back a DONE that no run approved. */
  status: Status;
  /** The tree that has the mark. */
  madeIn: Files;
  /** The files that record it: the tracker or the tool's own, and the story's. */
  paths: string[];
}

/** The stories of the epic with that name. There are none when it is missing or cannot be read. */
export async function storiesOf(plans: Plans, epic: string): Promise<readonly Story[]> {
  try {
    return (await plans.find(epic))?.stories ?? [];
  } catch (error) {
    if (isFileFault(error)) return [];
    throw error;
  }
}

/** The stories that became DONE between two trees or ceased to be, by the trackers and journals among `paths`. */
export async function marksBetween(before: Files, after: Files, paths: readonly string[]): Promise<DoneMark[]> {
  const marks: DoneMark[] = [];

  for (const path of paths) {
    const located = locateEpic(path);
    if (!located) continue;

    const storiesIn = (files: Files): Promise<readonly Story[]> =>
      storiesOf(openPlans(files, located.settings), located.epic);
    const earlier = new Map((await storiesIn(before)).map((story) => [lastingSelector(story), story]));

    for (const story of await storiesIn(after)) {
      const { status, step, journal } = story;
      const was = earlier.get(lastingSelector(story));
      const hasFlipped = was !== undefined && (was.status === 'DONE') !== (status === 'DONE');
      if (!status || !hasFlipped || (journal && story.path !== path)) continue;

      // Whichever version is DONE names the file of the tool's own field, if the tool has one.
      const closed = [was.journal, journal].find((each) => each?.closedBy === 'field');
      const files = [path, closed?.statusAt.file ?? story.path ?? path];
      marks.push({ ...located, story: lastingSelector(story), step, status, paths: files, madeIn: after });
    }
  }

  return marks;
}

/** The DONE marks that wait on a rolling branch. */
export async function marksOn(
  project: RemoteProject,
  { head, mergeBase, pending }: RollingBranch,
): Promise<DoneMark[]> {
  if (head === undefined) return [];
  return marksBetween(filesAt(project, mergeBase), filesAt(project, head), projectPaths(project, pending));
}

/** A mark was judged when it was made, by trailers that are not at hand now. So it stands in for that approval. */
function asJudgedThen(mark: DoneMark): RunLookup {
  return async () => {
    const { file } = await loadStory(openPlans(mark.madeIn, mark.settings), mark);
    const decisions = decisionsIn(readLog(file, 'Review Log')).map(printOf);
    return { run: { id: 'merge', reason: 'APPROVED', approved: true, decisions, changedSince: [] } };
  };
}

async function editsForMark(plans: Plans, mark: DoneMark): Promise<FileEdit[]> {
  if (mark.status !== 'DONE') {
    const loaded = await loadStory(plans, mark);
    return loaded.story.status === 'DONE' ? statusEditsOf(loaded, mark.status) : [];
  }

  // The log alone nearly always agrees with the mark, which saves reading the story as it was.
  const byLog = await planDoneEdits(plans, mark);
  return byLog.refusal ? (await planDoneEdits(plans, { ...mark, runs: asJudgedThen(mark) })).edits : byLog.edits;
}

/** The edits that make the marks in `files`. A story that has left review, or has had an adverse one since, stays as it is. */
export async function editsForMarks(files: Files, marks: readonly DoneMark[]): Promise<FileEdit[]> {
  let edits: FileEdit[] = [];
  for (const mark of marks) {
    try {
      edits = latestEdits(
        edits,
        await editsForMark(openPlans(withEdits(files, edits), mark.settings), { ...mark, exact: true }),
      );
    } catch (error) {
      if (!isFileFault(error)) throw error;
    }
  }
  return edits;
}

/** One edit for each path: the later one. */
export function latestEdits(earlier: readonly FileEdit[], later: readonly FileEdit[]): FileEdit[] {
  return [...new Map([...earlier, ...later].map((edit) => [edit.path, edit])).values()];
}

/** As `branchTip`, for a branch that must exist. */
export async function requireTip({ github }: RemoteProject, branch: string): Promise<string> {
  const tip = await branchTip(github, branch);
  if (tip) return tip;
  const fix = 'Check that it exists, and that the token has `contents: read`.';
  throw new GitHubError('GITHUB_NOT_FOUND', `there is no branch ${branch}`, fix, { status: 404, words: 'Not Found' });
}

/**
 * The DONE marks that wait in the default branch's rolling pull request. Comment commands and their runs count them as
 * made, through `editsForMarks`. With no such branch this costs two calls, or one when `knownTip` is given.
 */
export async function waitingMarks(project: RemoteProject, branch: string, knownTip?: string): Promise<DoneMark[]> {
  const readTip = async (): Promise<string> => knownTip ?? requireTip(project, branch);
  return marksOn(project, await readRollingBranch(project.github, UPDATES.branch + projectSuffix(project), readTip));
}

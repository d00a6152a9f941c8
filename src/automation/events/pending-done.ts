import { posix } from 'node:path';
import { type FileEdit, type Files, withEdits } from '../../base/files.js';
import { branchTip } from '../../github/branches.js';
import { GitHubError } from '../../github/errors.js';
import { isFileFault, TRACKER_FILE } from '../../layouts/tracker/load-tracker.js';
import { parseTracker, type TrackerRow } from '../../layouts/tracker/tracker.js';
import { planDoneEdits } from '../../plan/gate/done.js';
import type { StoryRequest } from '../../plan/gate/gate.js';
import { filesAt, projectPaths, projectSuffix, type RemoteProject } from './remote-project.js';
import { type RollingBranch, readRollingBranch, UPDATES } from './rolling-branch.js';

/** A story that is DONE on one branch and not yet on another. `story` is its Spec. */
export interface DoneMark extends StoryRequest {
  step: string;
  /** The files that record it: the tracker, and the story's own. */
  paths: string[];
}

/** The rows of the tracker at `path`. None when it is missing, and undefined when it cannot be read. */
export async function rowsAt(files: Files, path: string): Promise<TrackerRow[] | undefined> {
  try {
    const bytes = await files.read(path);
    return bytes ? parseTracker(bytes, path).rows : [];
  } catch (error) {
    if (isFileFault(error)) return undefined;
    throw error;
  }
}

/** The stories that became DONE between two trees, in the trackers among `paths`. */
export async function marksBetween(before: Files, after: Files, paths: readonly string[]): Promise<DoneMark[]> {
  const marks: DoneMark[] = [];
  for (const path of paths.filter((candidate) => posix.basename(candidate) === TRACKER_FILE)) {
    const wereOpen = new Set((await rowsAt(before, path))?.flatMap((row) => (row.status === 'DONE' ? [] : row.spec)));
    const { dir: trackersDir, base: epic } = posix.parse(posix.dirname(path));
    for (const { status, spec, step, path: storyPath = path } of (await rowsAt(after, path)) ?? []) {
      if (status !== 'DONE' || !wereOpen.has(spec)) continue;
      marks.push({ trackersDir: trackersDir || '.', epic, story: spec, step, paths: [path, storyPath] });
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

/** The edits that make the marks in `files`. A story that `epicycle done` would now refuse is left as it is. */
export async function editsForMarks(files: Files, marks: readonly StoryRequest[]): Promise<FileEdit[]> {
  let edits: FileEdit[] = [];
  for (const mark of marks) {
    try {
      edits = latestEdits(edits, (await planDoneEdits(withEdits(files, edits), mark)).edits);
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

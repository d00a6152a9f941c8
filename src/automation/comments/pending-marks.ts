// A story that is DONE in the rolling pull request is DONE for comment commands.
import { posix } from 'node:path';
import { type Files, withEdits } from '../../base/files.js';
import { type ChangedFile, compare } from '../../github/changes.js';
import { unlessMissing } from '../../github/errors.js';
import { getBlob } from '../../github/git-data.js';
import { trackerFinder } from '../../layouts/tracker/load-tracker.js';
import { rowEdits } from '../../layouts/tracker/status-edits.js';
import { parseTracker, type Tracker } from '../../layouts/tracker/tracker.js';
import type { GatedStory } from '../../plan/gate/gate.js';
import { epicsNeeded } from '../../plan/graph/dependencies.js';
import { editsForMarks, rowsAt, waitingMarks } from '../events/pending-done.js';
import { projectSuffix } from '../events/remote-project.js';
import { isSettled, newestPull, UPDATES } from '../events/rolling-branch.js';
import type { Request } from './request.js';

/** `files` with every waiting mark made. This reads all the trackers, and each marked story. */
export async function withPendingMarks({ project, defaultBranch, pull, head }: Request, files: Files): Promise<Files> {
  const marks = await waitingMarks(project, defaultBranch, pull ? undefined : head);
  return marks.length > 0 ? withEdits(files, await editsForMarks(files, marks)) : files;
}

function rewritesRow({ patch = '' }: ChangedFile, spec: string): boolean {
  return patch.split('\n').some((line) => line.startsWith('+') && line.includes(spec));
}

/** `files` with DONE in those of the tracker's reviewed rows that `change` has made DONE. */
async function withRowsOf({ github }: Request, files: Files, tracker: Tracker, change: ChangedFile): Promise<Files> {
  const { path } = tracker;
  const theirs = withEdits(files, [{ path, bytes: await getBlob(github, change.sha) }]);
  let marked = tracker;
  let result = files;
  for (const { spec, status } of (await rowsAt(theirs, path)) ?? []) {
    const row = marked.rows.find((each) => each.spec === spec && ['IN REVIEW', 'IN PR'].includes(each.status ?? ''));
    const [edit] = row && status === 'DONE' && rewritesRow(change, spec) ? rowEdits(marked, row, 'DONE') : [];
    if (!edit) continue;
    marked = parseTracker(edit.bytes, path);
    result = withEdits(files, [edit]);
  }
  return result;
}

/**
 * `files` with those marks that can change the story's decision: its own, and its dependencies'. The rolling branch's
 * diff says which rows it has rewritten, so the number of calls grows with neither the epics nor the marks.
 */
export async function withDecidingMarks(request: Request, files: Files, gated: GatedStory): Promise<Files> {
  const { project, github, config, defaultBranch } = request;
  const { tracker, row, result } = gated;
  const branch = UPDATES.branch + projectSuffix(project);
  const rolling = await unlessMissing(compare(github, defaultBranch, branch));
  if (!rolling) return files;

  const waits = result.reason === 'DEPENDENCY_NOT_DONE';
  const find = trackerFinder(files, config['trackers-dir']);
  const others = waits ? await Promise.all(epicsNeeded(tracker, row).map((epic) => find(epic))) : [];
  const changed = [tracker, ...others].flatMap((each) => {
    const change = each && rolling.files.find(({ path }) => path === posix.join(project.prefix ?? '.', each.path));
    return each && change ? [{ each, change }] : [];
  });
  const isCut = !rolling.complete || changed.some(({ change }) => change.patch === undefined);
  const isOwn = changed.some(({ each, change }) => each === tracker && rewritesRow(change, row.spec));
  if (isCut || (isOwn && !waits)) return withPendingMarks(request, files);
  if (!waits || changed.length === 0 || isSettled(await newestPull(github, branch), rolling.commits.at(-1)?.sha)) {
    return files;
  }
  let marked = files;
  for (const { each, change } of changed) marked = await withRowsOf(request, marked, each, change);
  return marked;
}

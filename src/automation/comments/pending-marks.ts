// A story that is DONE in the rolling pull request is DONE for comment commands.
import { posix } from 'node:path';
import { type Files, withEdits } from '../../base/files.js';
import { type ChangedFile, compare } from '../../github/changes.js';
import { unlessMissing } from '../../github/errors.js';
import { getBlob } from '../../github/git-data.js';
import { latestPullFrom } from '../../github/pulls.js';
import { openPlans } from '../../layouts/layouts.js';
import type { Epic, Story } from '../../plan/epic.js';
import type { GatedStory } from '../../plan/gate/gate.js';
import { epicsNeeded } from '../../plan/graph/dependencies.js';
import { epicFinder } from '../../plan/plans.js';
import { editsForMarks, storiesOf, waitingMarks } from '../events/pending-done.js';
import { projectPaths, projectSuffix } from '../events/remote-project.js';
import { isSettled, UPDATES } from '../events/rolling-branch.js';
import type { Request } from './request.js';

/** `files` with every waiting mark made. This reads the marked epics, and each marked story. */
export async function withPendingMarks({ project, defaultBranch, pull, head }: Request, files: Files): Promise<Files> {
  const marks = await waitingMarks(project, defaultBranch, pull ? undefined : head);
  return marks.length > 0 ? withEdits(files, await editsForMarks(files, marks)) : files;
}

function rewrites({ patch = '' }: ChangedFile, story: Story): boolean {
  return patch.split('\n').some((line) => line.startsWith('+') && story.appearsIn(line));
}

function isReviewed({ status }: Story): boolean {
  return status === 'IN REVIEW' || status === 'IN PR';
}

/** `files` with DONE for those of the epic's reviewed stories that `change` has made DONE. */
async function withMarksOf({ github, config }: Request, files: Files, epic: Epic, change: ChangedFile): Promise<Files> {
  const { path } = epic;
  const theirFiles = withEdits(files, [{ path, bytes: await getBlob(github, change.sha) }]);

  let marked = epic;
  let result = files;
  for (const theirs of await storiesOf(openPlans(theirFiles, config), epic.name)) {
    const ours = marked.stories.find((story) => story.spec === theirs.spec && isReviewed(story));
    if (!ours || theirs.status !== 'DONE' || !rewrites(change, theirs)) continue;

    // The next edit must start from this one, so the epic is read again.
    result = withEdits(files, marked.statusEdits(ours, 'DONE'));
    marked = (await openPlans(result, config).find(epic.name)) ?? marked;
  }

  return result;
}

/**
 * `files` with those marks that can change the story's decision: its own, and its dependencies'. The rolling branch's
 * diff says which stories it has rewritten, so the number of calls grows with neither the epics nor the marks.
 */
export async function withDecidingMarks(request: Request, files: Files, gated: GatedStory): Promise<Files> {
  const { project, github, config, defaultBranch } = request;
  const { epic, story, result } = gated;
  const branch = UPDATES.branch + projectSuffix(project);
  const rolling = await unlessMissing(compare(github, defaultBranch, branch));
  if (!rolling) return files;

  const waits = result.reason === 'DEPENDENCY_NOT_DONE';
  const find = epicFinder(openPlans(files, config));
  const others = waits ? await Promise.all(epicsNeeded(epic, story).map((name) => find(name))) : [];

  // A mark in another tool's plan is an edit of a journal, and the diff need not be read to know whose.
  const deciding = waits ? [epic, ...others].flatMap((each) => each?.stories ?? []) : [story];
  const rollingPaths = new Set(projectPaths(project, rolling.files));
  const hasMarkedJournal = deciding.some(({ journal, path = '' }) => journal && rollingPaths.has(path));
  if (hasMarkedJournal) return withPendingMarks(request, files);
  if (story.journal) return rolling.complete ? files : withPendingMarks(request, files);

  const changed = [epic, ...others].flatMap((each) => {
    const change = each && rolling.files.find(({ path }) => path === posix.join(project.prefix ?? '.', each.path));
    return each && change ? [{ each, change }] : [];
  });
  const isCut = !rolling.complete || changed.some(({ change }) => change.patch === undefined);
  const isOwn = changed.some(({ each, change }) => each === epic && rewrites(change, story));
  if (isCut || (isOwn && !waits)) return withPendingMarks(request, files);
  if (!waits || changed.length === 0 || isSettled(await latestPullFrom(github, branch), rolling.commits.at(-1)?.sha)) {
    return files;
  }
  let marked = files;
  for (const { each, change } of changed) marked = await withMarksOf(request, marked, each, change);
  return marked;
}

// Puts the changes of saved work on a branch through the API, without the commits that the work was done on.
import { compare, contains } from '../../github/changes.js';
import type { GitHub } from '../../github/client.js';
import { createCommit, getCommit } from '../../github/git-data.js';
import { recentCommits } from '../../github/history.js';
import type { StoryId } from '../../plan/story-names.js';
import { type MergeOrder, type MergeOutcome, mergedTree } from './merge-commits.js';
import { copiedSaves, copyMessage, readSavedHistory, type SavedHistory, type WorkTarget } from './saved-history.js';

/** Saved work, as seen from the commit that it is to be put on. */
export interface WorkToApply {
  story: StoryId;
  saved: string;
  onto: string;
  history: SavedHistory;
  /** The commits that the work was done on and `onto` lacks. */
  dropped: string[];
  /** The commits that a merge would bring. */
  commits: string[];
  isSigned: boolean;
}

/** `runCommits` are those that the thread's runs were started on, which the first release's saves do not name. */
export async function examineWork(
  github: GitHub,
  work: Pick<WorkToApply, 'story' | 'saved' | 'onto'>,
  { branch, defaultBranch, runCommits }: { branch: string; defaultBranch: string; runCommits: readonly string[] },
): Promise<WorkToApply> {
  const { commits, hasAllCommits } = await compare(github, work.onto, work.saved);
  const listed = commits.map(({ sha }) => sha);

  const target: WorkTarget = {
    story: work.story,
    branch,
    runCommits: runCommits.filter((commit) => listed.includes(commit) && commit !== work.saved),
    isOnDefaultBranch: (commit) => contains(github, defaultBranch, commit),
  };
  const history = await readSavedHistory(target, commits);

  const dropped: string[] = [];
  for (const base of history.bases) {
    const isDropped = listed.includes(base) || (!hasAllCommits && !(await contains(github, work.onto, base)));
    if (isDropped) dropped.push(base);
  }

  return { ...work, history, dropped, commits: listed, isSigned: commits.every(({ signed }) => signed) };
}

/** The saved commits of which `tip` has a copy among its recent commits. */
export async function copiesOn(github: GitHub, story: StoryId, tip: string): Promise<string[]> {
  return copiedSaves(story, await recentCommits(github, tip));
}

/** Stores one commit on top of `onto`, which GitHub signs. No branch moves. */
export async function copyWork(
  github: GitHub,
  work: WorkToApply,
  merging: Pick<MergeOrder, 'mergeFile' | 'scratch'>,
): Promise<MergeOutcome> {
  const { story, saved, onto, history } = work;
  const copied = await copiesOn(github, story, onto);
  if (copied.includes(saved)) return { outcome: 'up-to-date' };

  // With these as its parents, a merge takes from the saved work only what was changed after them.
  const parents = [...new Set([onto, ...work.dropped, ...copied.filter((commit) => work.commits.includes(commit))])];
  const graft = await createCommit(github, { tree: (await getCommit(github, onto)).tree, parents, message: 'Graft' });
  const merged = await mergedTree(github, { ...merging, ours: graft, theirs: saved });
  if (merged.outcome === 'conflict') return merged;

  const message = copyMessage(story, history, saved, onto);
  const sha = await createCommit(github, { tree: merged.tree, parents: [onto, ...history.merged], message });
  return { outcome: 'merged', sha, trackers: merged.trackers };
}

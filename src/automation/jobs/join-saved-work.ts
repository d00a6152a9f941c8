// Brings saved work and a branch's commit together with git. `runs/copy-work.ts` does the same through the API.
import type { FileMerger } from '../../base/file-merge.js';
import { type MergedWork, mergeWork } from '../../git/merge.js';
import { git } from '../../git/run-git.js';
import { commitTree, descendsFrom, treeOf } from '../../git/trees.js';
import { ACTIONS_COMMITTER } from '../../github/people.js';
import type { StoryId } from '../../plan/story-names.js';
import { copiedSaves, copyMessage, type HistoryCommit, readSavedHistory } from '../runs/saved-history.js';

export interface Joining {
  story: StoryId;
  saved: string;
  onto: string;
  /** The branch that the run was started on. */
  branch: string;
  /** The run's commit, which is `onto` or one of its ancestors. */
  base: string;
  defaultTip: string;
  mergeFile: FileMerger;
}

export interface Joined extends MergedWork {
  /** The commits that the work was done on and `onto` lacks. With any, the result does not descend from `saved`. */
  dropped: string[];
}

const RECENT_COMMITS = 100;

/** A parent comes before its children. */
export async function readCommits(repo: string, revisions: readonly string[]): Promise<HistoryCommit[]> {
  const format = ['--topo-order', '--reverse', '--no-show-signature', '-z', '--format=%H %P%n%B'];
  const entries = (await git(repo, ['log', ...format, ...revisions, '--'])).split('\0').filter(Boolean);

  return entries.map((entry) => {
    const lineEnd = entry.indexOf('\n');
    const [sha = '', ...parents] = entry.slice(0, lineEnd).trim().split(' ');
    return { sha, parents, message: entry.slice(lineEnd + 1).trimEnd() };
  });
}

/** A commit with the files of `onto` and the changes of the saved work. No branch and no file changes. */
export async function joinSavedWork(repo: string, joining: Joining): Promise<Joined> {
  const { story, saved, onto, branch, base, defaultTip, mergeFile } = joining;
  if (saved === onto) return { commit: onto, conflicts: [], dropped: [] };

  const merge = (theirs: string): Promise<MergedWork> =>
    mergeWork(repo, { ours: saved, theirs, mergeFile }, ACTIONS_COMMITTER);
  const commits = await readCommits(repo, [`${onto}..${saved}`]);
  const isOnlyInSaved = (commit: string): boolean => commits.some(({ sha }) => sha === commit);

  const isOnDefaultBranch = (commit: string): Promise<boolean> => descendsFrom(repo, defaultTip, commit);
  const history = await readSavedHistory({ story, branch, isOnDefaultBranch }, commits);
  const dropped = history.bases.filter(isOnlyInSaved);
  if (dropped.length === 0) return { ...(await merge(onto)), dropped };

  const copied = copiedSaves(story, await readCommits(repo, [`--max-count=${RECENT_COMMITS}`, onto]));
  if (copied.includes(saved)) return { commit: onto, conflicts: [], dropped };

  // With these as its parents, a merge takes from the saved work only what was changed after them.
  const parents = [...new Set([onto, ...dropped, ...copied.filter(isOnlyInSaved)])];
  const graft = await commitTree(repo, await treeOf(repo, onto), parents, 'Graft', ACTIONS_COMMITTER);
  const { commit: merged, conflicts } = await merge(graft);
  if (!merged) return { commit: undefined, conflicts, dropped };

  const tree = await treeOf(repo, merged);
  const message = copyMessage(story, history, saved, base);
  const commit = await commitTree(repo, tree, [onto, ...history.merged], message, ACTIONS_COMMITTER);
  return { commit, conflicts, dropped };
}

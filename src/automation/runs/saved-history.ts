// Saved work descends from the commit that its run began on. When the branch no longer has that commit, because it
// was rewritten or is another pull request's, a merge would bring the commit back. The work is then copied instead.
import { readTrailers, trailerLine } from '../../engine/records/trailer.js';
import { MERGE_MESSAGE } from '../../git/merge.js';
import { type StoryId, storyBranch } from '../../plan/story-names.js';
import { readSave, saveMessage } from './save-message.js';

export interface HistoryCommit {
  sha: string;
  parents: readonly string[];
  message: string;
}

/** Where the saved work is to go. */
export interface WorkTarget {
  story: StoryId;
  branch: string;
  /** Commits that runs are known to have begun on, and that `branch` lacks. */
  runCommits?: readonly string[];
  isOnDefaultBranch(commit: string): Promise<boolean>;
}

/** What the commits that only the saved work has, and not the branch, say of it. */
export interface SavedHistory {
  /** The commits that the work was done on, oldest first. The branch may still have any of them. */
  bases: string[];
  /** The commits of a base branch that were merged into the work, and that a copy may name as its parents. */
  merged: string[];
  hasConflicts: boolean;
  /** The story's newest verdict. */
  trailer: string | undefined;
}

/** A commit that was merged into the saved work by something other than a save. */
interface MergedIn {
  commit: string;
  /** The merge's. */
  message: string;
}

function newestVerdict({ epic, slug }: StoryId, commits: readonly HistoryCommit[]): string | undefined {
  const trailers = commits
    .flatMap(({ message }) => readTrailers(message))
    .filter((trailer) => trailer.epic === epic && trailer.slug === slug);

  const newest = trailers.toSorted((a, b) => Date.parse(a.startedAt) - Date.parse(b.startedAt)).at(-1);
  return newest && trailerLine(newest);
}

/** What the saves themselves say, and the merges that were made after the first of them. */
function readSaves(
  story: StoryId,
  commits: readonly HistoryCommit[],
): Omit<SavedHistory, 'trailer'> & { mergedIn: MergedIn[] } {
  const savesAndLater = new Set<string>();
  const isFromOutside = (parent: string): boolean => !savesAndLater.has(parent);
  const found: ReturnType<typeof readSaves> = { bases: [], merged: [], hasConflicts: false, mergedIn: [] };

  for (const { sha, parents, message } of commits) {
    const save = readSave(story, message);
    if (!save && parents.every(isFromOutside)) continue;
    savesAndLater.add(sha);

    if (save) {
      // A save of the first release does not name its base, but sits on it.
      found.bases.push(...(save.base ? [save.base] : parents.filter(isFromOutside)));
      found.merged.push(...save.merged);
      found.hasConflicts = save.hasConflicts;
    } else {
      for (const commit of parents.slice(1).filter(isFromOutside)) found.mergedIn.push({ commit, message });
    }
  }
  return found;
}

/** Those of `commits` that are among `tips` or their ancestors. */
function reachedFrom(commits: readonly HistoryCommit[], tips: readonly string[]): string[] {
  const reached = new Set(tips);
  for (const { sha, parents } of commits.toReversed()) {
    if (reached.has(sha)) for (const parent of parents) reached.add(parent);
  }
  return commits.map(({ sha }) => sha).filter((sha) => reached.has(sha));
}

/** The subjects that git and GitHub give a merge, such as "Merge remote-tracking branch 'origin/shop/story-01' into …". */
const MERGED_BRANCH = /^Merge (?:(?:remote-tracking )?branch '(?:origin\/)?|pull request #\d+ from [^/]+\/)([^\s']+)/;

/** Whether the merge brought in the branch that the work is for. Epicycle's own merges bring in no other. */
function mergesOwnBranch({ story, branch }: WorkTarget, message: string): boolean {
  const named = MERGED_BRANCH.exec(message)?.[1];
  return message.startsWith(MERGE_MESSAGE) || named === branch || named === storyBranch(story);
}

/** In `commits`, a parent comes before its children. */
export async function readSavedHistory(target: WorkTarget, commits: readonly HistoryCommit[]): Promise<SavedHistory> {
  const { story, runCommits = [] } = target;
  const { mergedIn, hasConflicts, ...saves } = readSaves(story, commits);
  const [bases, merged] = [[...runCommits, ...saves.bases], [...saves.merged]];

  const placeOf = (commit: string): number => commits.findIndex(({ sha }) => sha === commit);
  const isListed = (commit: string): boolean => placeOf(commit) >= 0;
  const holdsDropped = (commit: string): boolean => {
    const dropped = new Set(reachedFrom(commits, bases));
    return reachedFrom(commits, [commit]).some((ancestor) => dropped.has(ancestor));
  };

  // Any other branch that a person merged in is their own addition to the work, and stays a part of it.
  for (const { commit, message } of mergedIn.filter(({ commit }) => isListed(commit))) {
    if (await target.isOnDefaultBranch(commit)) merged.push(commit);
    else if (mergesOwnBranch(target, message) || holdsDropped(commit)) bases.push(commit);
  }

  return {
    bases: [...new Set(bases)].sort((a, b) => placeOf(a) - placeOf(b)),
    // A copy lacks the changes of dropped commits. If it named one as merged, merging the copy would undo that commit.
    merged: [...new Set(merged)].filter((commit) => isListed(commit) && !holdsDropped(commit)),
    hasConflicts,
    trailer: newestVerdict(story, commits),
  };
}

/** The saved commits that these commits of a branch are copies of. */
export function copiedSaves(story: StoryId, commits: readonly Pick<HistoryCommit, 'message'>[]): string[] {
  return commits.flatMap(({ message }) => readSave(story, message)?.copyOf ?? []);
}

export function copyMessage(story: StoryId, history: SavedHistory, saved: string, base: string): string {
  return saveMessage(story, 'copy', { ...history, base, copyOf: saved });
}

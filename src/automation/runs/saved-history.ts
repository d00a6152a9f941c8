// Saved work descends from the commit that its run began on. When the branch no longer has that commit, because it
// was rewritten or is another pull request's, a merge would bring the commit back. The work is then copied instead.
import { readTrailers, trailerLine } from '../../engine/records/trailer.js';
import type { StoryId } from '../../plan/story-names.js';
import { readSave, saveMessage } from './save-message.js';

export interface HistoryCommit {
  sha: string;
  parents: readonly string[];
  message: string;
}

/** What the commits that only the saved work has, and not the branch, say of it. */
export interface SavedHistory {
  /** The commits that the work was done on. The branch may still have any of them. */
  bases: string[];
  /** The commits of a base branch that were merged into the work, and that the branch lacks. */
  merged: string[];
  hasConflicts: boolean;
  /** The story's newest verdict. */
  trailer: string | undefined;
}

function newestVerdict({ epic, slug }: StoryId, commits: readonly HistoryCommit[]): string | undefined {
  const trailers = commits
    .flatMap(({ message }) => readTrailers(message))
    .filter((trailer) => trailer.epic === epic && trailer.slug === slug);

  const newest = trailers.toSorted((a, b) => Date.parse(a.startedAt) - Date.parse(b.startedAt)).at(-1);
  return newest && trailerLine(newest);
}

/** In `commits`, a parent comes before its children. */
export async function readSavedHistory(
  story: StoryId,
  commits: readonly HistoryCommit[],
  isOnDefaultBranch: (commit: string) => Promise<boolean>,
): Promise<SavedHistory> {
  const listed = new Set(commits.map(({ sha }) => sha));
  const savesAndLater = new Set<string>();
  const history: SavedHistory = { bases: [], merged: [], hasConflicts: false, trailer: newestVerdict(story, commits) };
  const isFromOutside = (parent: string): boolean => !savesAndLater.has(parent);

  for (const { sha, parents, message } of commits) {
    const save = readSave(story, message);
    if (!save && parents.every(isFromOutside)) continue;
    savesAndLater.add(sha);

    if (save) {
      // A save of the first release does not name its base, but sits on it.
      history.bases.push(...(save.base ? [save.base] : parents.filter(isFromOutside)));
      history.merged.push(...save.merged.filter((commit) => listed.has(commit)));
      history.hasConflicts = save.hasConflicts;
      continue;
    }

    // Someone merged a branch into the saved work. Unless that was the default branch, it may be rewritten too.
    for (const parent of parents.slice(1).filter((commit) => isFromOutside(commit) && listed.has(commit))) {
      if (await isOnDefaultBranch(parent)) history.merged.push(parent);
      else history.bases.push(parent);
    }
  }

  return { ...history, bases: [...new Set(history.bases)], merged: [...new Set(history.merged)] };
}

/** The saved commits that these commits of a branch are copies of. */
export function copiedSaves(story: StoryId, commits: readonly Pick<HistoryCommit, 'message'>[]): string[] {
  return commits.flatMap(({ message }) => readSave(story, message)?.copyOf ?? []);
}

export function copyMessage(story: StoryId, history: SavedHistory, saved: string, base: string): string {
  return saveMessage(story, 'copy', { ...history, base, copyOf: saved });
}

// An approval must be new to count. A reviewer's `git reset` or `git stash` can erase its own entry, and bring back a
// committed approval that a person had taken out of the log.
import { ignoreFileFault } from '../../base/errors.js';
import { without } from '../../base/without.js';
import type { Snapshot } from '../../git/tree-state.js';
import { type LogEntry, readLog } from '../../plan/logs/entries.js';
import { exactEntry } from '../../plan/standing/likeness.js';
import { parseStoryFile } from '../../plan/story-file/story-file.js';
import type { TreeHistory } from '../checkpoints/history.js';
import { hasApproval, type LogChanges } from './log-changes.js';

export interface ReviewedLog {
  /** The story's file, relative to the root. */
  path: string;
  title: 'Review Log' | 'Plan Review Log';
  /** Its entries before the review. */
  before: readonly LogEntry[];
  /** What `versionsWithApprovals` found. */
  oldVersions?: readonly Snapshot[];
}

/** Where git keeps approvals that the story may no longer have. Ask before the review, which may pop a stash. */
export function versionsWithApprovals(history: TreeHistory, path: string): Promise<Snapshot[]> {
  return history.oldVersions(path, 'approve');
}

/** The commits from which git may have brought back an entry since `checkpoint`: its own, and a merged base branch. */
async function earlierCommits(history: TreeHistory, checkpoint: Snapshot): Promise<Snapshot[]> {
  const merge = await history.mergedBase(checkpoint, history.current());
  return [await history.sharedCommit(checkpoint), ...(merge ? [merge.after] : [])];
}

async function entriesAt(history: TreeHistory, commit: Snapshot, { path, title }: ReviewedLog): Promise<LogEntry[]> {
  const bytes = await history.filesAt(commit).read(path);
  return bytes ? readLog(parseStoryFile(bytes, path), title) : [];
}

/** `changes`, with each added approval that was committed or stashed before the review moved to `broughtBack`. */
export async function withoutOldApprovals(
  history: TreeHistory,
  checkpoint: Snapshot,
  log: ReviewedLog,
  changes: LogChanges,
): Promise<LogChanges> {
  if (!hasApproval(changes.added)) return changes;

  let { added } = changes;
  for (const commit of [...(await earlierCommits(history, checkpoint)), ...(log.oldVersions ?? [])]) {
    const committed = (await entriesAt(history, commit, log).catch(ignoreFileFault)) ?? [];
    const takenOut = without(committed, log.before, exactEntry).filter(({ verdict }) => verdict === 'approve');
    added = without(added, takenOut, exactEntry);
  }

  return { ...changes, added, broughtBack: changes.added.filter((entry) => !added.includes(entry)) };
}

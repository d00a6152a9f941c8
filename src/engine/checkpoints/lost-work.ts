// Finds the work that a pass destroyed, so that the report can name it and say how to bring it back.

import type { Snapshot } from '../../git/tree-state.js';
import type { FileDiff, TreeHistory } from './history.js';

export interface PassTrees {
  /** The checkpoint before each of the run's passes so far. The last is that of the pass in question. */
  checkpoints: readonly Snapshot[];
  /** The trees after that pass. */
  after: Snapshot;
  /** Whether the file is the story's own, which a pass is expected to rewrite. */
  isOwn(path: string): boolean;
  /** Every pass edits the plan's files, so they do not count towards the size of its work. */
  isPlanFile(path: string): boolean;
}

/** Each line without its white space, so that reformatting a file loses none. */
async function linesOf(history: TreeHistory, path: string, id: string | null): Promise<Set<string>> {
  const bytes = id === null ? undefined : await history.read(path, id);
  const lines = Buffer.from(bytes ?? [])
    .toString('latin1')
    .split('\n');
  return new Set(lines.map((line) => line.replace(/\s+/g, '')).filter(Boolean));
}

/** Whether most of the lines that `earlier` added are missing from the content `id`. */
async function isMostlyGone(history: TreeHistory, earlier: FileDiff, id: string): Promise<boolean> {
  const { path } = earlier;
  const base = await linesOf(history, path, earlier.before);
  const added = [...(await linesOf(history, path, earlier.after))].filter((line) => !base.has(line));
  const now = await linesOf(history, path, id);

  const surviving = added.filter((line) => now.has(line)).length;
  // A file that is too large to read has no lines to compare, and any change to it counts.
  return added.length === 0 ? earlier.after !== null && now.size === 0 : surviving < added.length / 2;
}

/** The files whose earlier changes the pass reverted or deleted: any from before the run, or most of an earlier pass's. */
export async function findLostWork(history: TreeHistory, trees: PassTrees): Promise<string[]> {
  const { checkpoints, after, isOwn, isPlanFile } = trees;
  const [first] = checkpoints;
  const before = checkpoints.at(-1);
  if (!first || !before) return [];

  const changes = await history.diff(before, after);
  const byPath = new Map(changes.map((change) => [change.path, change]));
  const createdIds = new Set(changes.filter((change) => change.before === null).map((change) => change.after));
  const isUndone = (earlier: FileDiff): boolean => {
    const change = byPath.get(earlier.path);
    if (!change) return false;

    const wasMoved = change.after === null && createdIds.has(change.before);
    return !wasMoved && (change.after === null || change.after === earlier.before);
  };

  const lost = new Set<string>();
  for (const earlier of await history.diff(await history.committed(first), first)) {
    const change = byPath.get(earlier.path);
    const overwrittenWith = change?.before === earlier.after && !isOwn(earlier.path) ? change.after : null;
    if (isUndone(earlier)) lost.add(earlier.path);
    else if (overwrittenWith && (await isMostlyGone(history, earlier, overwrittenWith))) lost.add(earlier.path);
  }

  for (const [index, checkpoint] of checkpoints.slice(0, -1).entries()) {
    const work = await history.diff(checkpoint, checkpoints[index + 1] ?? before);
    const code = work.filter(({ path }) => !isPlanFile(path));
    const isMostUndone = code.filter(isUndone).length > code.length / 2;
    if (isMostUndone) for (const { path } of work.filter(isUndone)) lost.add(path);
  }

  return [...lost];
}

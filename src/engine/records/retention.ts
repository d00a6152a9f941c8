// Which checkpoints are kept. Records are small, and are kept for good.

import { groupBy } from '../../base/group-by.js';
import type { Snapshot } from '../../git/tree-state.js';
import { pruneCheckpoints } from '../checkpoints/restore.js';
import type { LocalRecords } from './local-runs.js';
import type { RunRecord } from './record.js';
import { diskShelf } from './shelf.js';

const DAY_MS = 86_400_000;

/** Every checkpoint is kept for this long. */
export const KEPT_DAYS = 30;

function snapshotsOf({ passes, open, opening, origin }: RunRecord): Snapshot[] {
  const snapshots = [origin, opening?.checkpoint, open?.checkpoint, ...passes.map(({ checkpoint }) => checkpoint)];
  return snapshots.filter((snapshot) => snapshot !== null && snapshot !== undefined);
}

/** The runs whose checkpoints are kept at any age: each story's newest, and those that left something unsettled. */
function keptForGood({ ledger }: LocalRecords, runs: readonly RunRecord[]): Set<string | undefined> {
  const stories = groupBy(runs, ({ epic, slug }) => `${epic}/${slug}`);
  const newest = [...stories.values()].map(([run]) => run && ledger.newest(run)?.id);
  return new Set([...newest, ...ledger.unsettled().map(({ id }) => id)]);
}

/** Frees the checkpoints that are no longer kept, at most once a day. No run may be going on. */
export async function pruneOldCheckpoints(records: LocalRecords, now: number): Promise<void> {
  const { folder, ledger } = records;
  const shelf = diskShelf(folder.path);
  const lastAt = shelf.read<{ at: number }>('.', 'pruned')?.at ?? 0;
  if (Math.abs(now - lastAt) < DAY_MS) return;
  shelf.write('.', 'pruned', { version: 1, at: now });

  const isOld = ({ startedAt }: { startedAt: string }): boolean => now - Date.parse(startedAt) > KEPT_DAYS * DAY_MS;
  const runs = ledger.runIds().flatMap((id) => ledger.run(id) ?? []);
  const restores = ledger.restoreIds().flatMap((id) => ledger.restore(id) ?? []);
  const protectedIds = keptForGood(records, runs);
  const isExpired = (run: RunRecord): boolean => isOld(run) && !protectedIds.has(run.id);

  const expiredRuns = runs.filter((run) => !run.pruned && isExpired(run));
  const expiredRestores = restores.filter(isOld);
  if (expiredRuns.length + expiredRestores.length === 0) return;

  // The records go first, so that a kill leaves none that promises a checkpoint which is gone.
  for (const run of expiredRuns) ledger.markPruned(run);
  for (const { id } of expiredRestores) ledger.removeRestore(id);

  await pruneCheckpoints(folder.checkpoints, [
    ...runs.filter((run) => !run.pruned && !isExpired(run)).flatMap(snapshotsOf),
    ...restores.filter((restore) => !isOld(restore)).map(({ checkpoint }) => checkpoint),
  ]);
}

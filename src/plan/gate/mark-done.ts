import { applyEdits } from '../../base/atomic-write.js';
import type { DiskFiles } from '../../base/disk-files.js';
import { EpicycleError, EXIT } from '../../base/errors.js';
import { acquireLock } from '../../base/lock.js';
import { loadTracker } from '../../layouts/tracker/load-tracker.js';
import { type DonePlan, planDone } from './done.js';

const LOCK_TIMEOUT_MS = 30_000;

/** Accepts a story on disk, or throws the refusal. The tracker is locked, so two stories accepted at once both stay DONE. */
export async function markDone(files: DiskFiles, request: Parameters<typeof planDone>[1]): Promise<DonePlan> {
  const { path } = await loadTracker(files, request.trackersDir, request.epic);
  const lock = await acquireLock(files.locate(path), LOCK_TIMEOUT_MS);
  if (!lock) {
    throw new EpicycleError({
      code: 'TRACKER_LOCK_TIMEOUT',
      exitCode: EXIT.io,
      message: `another process kept the tracker locked for ${LOCK_TIMEOUT_MS / 1000} s`,
      fix: 'Wait for it to end, then run the command again.',
      file: path,
    });
  }
  try {
    const plan = await planDone(files, request);
    if (plan.refusal) throw plan.refusal;
    applyEdits(files, plan.edits);
    return plan;
  } finally {
    await lock.release();
  }
}

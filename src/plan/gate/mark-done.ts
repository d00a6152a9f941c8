import { applyEdits } from '../../base/atomic-write.js';
import type { DiskFiles } from '../../base/disk-files.js';
import { EpicycleError, EXIT } from '../../base/errors.js';
import { acquireLock } from '../../base/lock.js';
import type { Plans } from '../plans.js';
import { type DonePlan, type DoneRequest, planDone } from './done.js';

const LOCK_TIMEOUT_MS = 30_000;

function lockTimeout(file: string): EpicycleError {
  return new EpicycleError({
    code: 'TRACKER_LOCK_TIMEOUT',
    exitCode: EXIT.io,
    message: `another process kept the tracker locked for ${LOCK_TIMEOUT_MS / 1000} s`,
    fix: 'Wait for it to end, then run the command again.',
    file,
  });
}

/**
 * Accepts a story on the disk that `plans` reads, or throws the refusal. The epic's file is read again under a lock,
 * so that two stories which are accepted at once both stay DONE.
 */
export async function markDone(disk: DiskFiles, plans: Plans, request: DoneRequest): Promise<DonePlan> {
  const { path } = await plans.load(request.epic);
  const lock = await acquireLock(disk.locate(path), LOCK_TIMEOUT_MS);
  if (!lock) throw lockTimeout(path);

  try {
    const plan = await planDone(plans, request);
    if (plan.refusal) throw plan.refusal;

    applyEdits(disk, plan.edits);
    return plan;
  } finally {
    await lock.release();
  }
}

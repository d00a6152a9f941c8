// Stories share their epic's file, so whoever edits it reads and writes it under one lock.
import type { DiskFiles } from '../../base/disk-files.js';
import { EpicycleError, EXIT } from '../../base/errors.js';
import { acquireLock } from '../../base/lock.js';
import type { Epic } from '../epic.js';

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

/** `work` must read the epic again, since it may have changed while the lock was awaited. */
export async function withEpicLocked<Result>(
  disk: DiskFiles,
  epic: Epic,
  work: () => Promise<Result>,
): Promise<Result> {
  // An epic of another tool may have a folder and no task file yet.
  const path = (await disk.kind(epic.path)) ? epic.path : epic.folder;
  const lock = await acquireLock(disk.locate(path), LOCK_TIMEOUT_MS);
  if (!lock) throw lockTimeout(path);

  try {
    return await work();
  } finally {
    await lock.release();
  }
}

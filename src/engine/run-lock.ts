import { createHash } from 'node:crypto';
import { appendFileSync, mkdirSync, statSync, utimesSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { EpicycleError } from '../base/errors.js';
import { acquireLock, type Lock } from '../base/lock.js';
import { findRepository } from '../git/snapshot.js';

/** Long enough to outlast another run that is only checking whether the lock is held. */
const WAIT_MS = 200;

/** In git's own folder, which is never committed, or else a temporary one. `story` is its file's absolute path. */
async function lockFile(root: string, story: string): Promise<string> {
  const repository = await findRepository(root);
  const folder = repository
    ? join(dirname(repository.index), 'epicycle')
    : join(tmpdir(), `epicycle-runs-${process.getuid?.() ?? 'user'}`);
  return join(folder, `${createHash('sha256').update(story).digest('hex').slice(0, 32)}.run`);
}

/** Throws RUN_IN_PROGRESS when another run has the story. */
export async function lockStory(root: string, story: string, label: string): Promise<Lock> {
  const file = await lockFile(root, story);
  mkdirSync(dirname(file), { recursive: true });
  appendFileSync(file, '');
  const lock = await acquireLock(file, WAIT_MS);
  if (!lock) {
    throw new EpicycleError({
      code: 'RUN_IN_PROGRESS',
      exitCode: 1,
      message: `another run is converging ${label} in this workspace`,
      fix: 'Wait for it, or stop it with Ctrl-C. Its lock ends with its process.',
    });
  }
  return {
    async release(): Promise<void> {
      if (statSync(file, { throwIfNoEntry: false })) utimesSync(file, new Date(), new Date());
      await lock.release();
    },
  };
}

/** Whether a run has the story now, or has ended since the time `since`. */
export async function hadRun(root: string, story: string, since: number): Promise<boolean> {
  const file = await lockFile(root, story);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats || stats.mtimeMs >= since) return stats !== undefined;
  const lock = await acquireLock(file, 0);
  await lock?.release();
  return lock === undefined;
}

import { spawnSync } from 'node:child_process';
import { closeSync, fstatSync, openSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { errnoOf } from './errors.js';

export interface Lock {
  release(): Promise<void>;
}

const RETRY_MS = 20;

/** `flock(1)` locks the descriptor that it inherits. The lock then stays with ours, and dies with this process. */
function kernelLock(path: string, waitMs: number): Lock | 'busy' | 'unsupported' {
  const descriptor = openSync(path, 'r');
  const wait = waitMs > 0 ? ['-w', (waitMs / 1000).toFixed(3)] : ['-n'];
  const run = (flags: string[]): ReturnType<typeof spawnSync> =>
    spawnSync('flock', ['-x', ...flags, '3'], { stdio: ['ignore', 'ignore', 'pipe', descriptor] });
  let result = run(wait);
  // BusyBox's flock cannot wait for a set time.
  if (result.status !== 0 && result.stderr?.length > 0) result = run(['-n']);
  // An atomic write replaces the inode, so the file that we waited on may no longer be the one at `path`.
  if (result.status === 0 && fstatSync(descriptor).ino === statSync(path, { throwIfNoEntry: false })?.ino) {
    return { release: async () => closeSync(descriptor) };
  }
  closeSync(descriptor);
  return result.error || result.stderr.length > 0 ? 'unsupported' : 'busy';
}

async function portableLock(path: string): Promise<Lock | 'busy'> {
  const { default: lockfile } = await import('proper-lockfile');
  try {
    // Losing the lock's folder to a stale check must not crash a writer between two renames.
    const unlock = await lockfile.lock(path, { stale: 10_000, onCompromised: () => {} });
    return { release: () => unlock().catch(() => {}) };
  } catch (error) {
    if (!errnoOf(error) && (error as { code?: string }).code === 'ELOCKED') return 'busy';
    throw error;
  }
}

/** How long one wait may block the event loop, which another holder in this process needs in order to finish. */
const BLOCKING_WAIT_MS = 100;

/**
 * Takes an exclusive lock on the existing file or folder at `path`: `flock(2)` where the system has `flock(1)`,
 * else a `<path>.lock` folder. Undefined when someone else held it for all of `timeoutMs`.
 */
export async function acquireLock(path: string, timeoutMs: number): Promise<Lock | undefined> {
  const deadline = performance.now() + timeoutMs;
  let supported = true;
  for (;;) {
    const waitMs = Math.min(BLOCKING_WAIT_MS, deadline - performance.now());
    const lock: Lock | 'busy' | 'unsupported' = supported ? kernelLock(path, waitMs) : await portableLock(path);
    if (typeof lock === 'object') return lock;
    if (lock === 'unsupported') supported = false;
    else if (performance.now() >= deadline) return undefined;
    else await sleep(RETRY_MS);
  }
}

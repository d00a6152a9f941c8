import { appendFileSync, existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { EpicycleError } from '../base/errors.js';
import { acquireLock, type Lock } from '../base/lock.js';
import { shortHash } from '../base/short-hash.js';
import { findRepository } from '../git/snapshot.js';

/** In git's own folder, which is never committed, or else a temporary one. `story` is its file's absolute path. */
async function lockFile(root: string, story: string): Promise<string> {
  const repository = await findRepository(root);
  const folder = repository
    ? join(dirname(repository.index), 'epicycle')
    : join(tmpdir(), `epicycle-runs-${process.getuid?.() ?? 'user'}`);
  return join(folder, `${shortHash(story, 32, 'hex')}.run`);
}

/** Throws RUN_IN_PROGRESS when another run has the story. */
export async function lockStory(root: string, story: string, label: string): Promise<Lock> {
  const file = await lockFile(root, story);
  mkdirSync(dirname(file), { recursive: true });
  appendFileSync(file, '');

  const lock = await acquireLock(file, 0);
  if (!lock) {
    throw new EpicycleError({
      code: 'RUN_IN_PROGRESS',
      exitCode: 1,
      message: `another run is converging ${label} in this workspace`,
      fix: 'Wait for it, or stop it with Ctrl-C. Its lock ends with its process.',
    });
  }
  return lock;
}

/** Whether any run has had the story in this working tree. */
export async function hadRun(root: string, story: string): Promise<boolean> {
  return existsSync(await lockFile(root, story));
}

// Applies a plan to the disk, under the index's lock.
import { existsSync, linkSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { applyEdits, makeFolder, STAGED_FILE, stageFile } from '../base/atomic-write.js';
import type { DiskFiles } from '../base/disk-files.js';
import { asEpicycleError, EpicycleError, errnoOf } from '../base/errors.js';
import type { Files } from '../base/files.js';
import { acquireLock } from '../base/lock.js';
import { watched } from '../base/watched-files.js';
import { indexPath } from './conventions.js';
import { memoryError } from './errors.js';
import { EMPTY_INDEX } from './index/index-update.js';
import type { MemoryPlan, Planner } from './plan.js';

const LOCK_TIMEOUT_MS = 5000;

/** The lock needs a file. It appears whole, and never over one that another writer has just made. */
function createIndex(place: string): boolean {
  if (existsSync(place)) return false;
  const staged = stageFile(place, Buffer.from(EMPTY_INDEX));
  try {
    linkSync(staged, place);
    return true;
  } catch (error) {
    if (existsSync(place)) return false;
    // Some file systems have no hard links.
    if (!['EPERM', 'ENOTSUP', 'ENOSYS'].includes(errnoOf(error) ?? '')) throw error;
    writeFileSync(place, EMPTY_INDEX, { flag: 'wx' });
    return true;
  } finally {
    rmSync(staged, { force: true });
  }
}

function removeLeftovers(folder: string): void {
  for (const name of readdirSync(folder)) if (STAGED_FILE.test(name)) rmSync(join(folder, name), { force: true });
}

/** Runs `work` under the lock. An index that was made only to be locked is removed again when `work` fails. */
async function withIndexLock<T>(disk: DiskFiles, index: string, work: (isNew: boolean) => Promise<T>): Promise<T> {
  const place = disk.locate(index);
  const created = createIndex(place);
  const lock = await acquireLock(place, LOCK_TIMEOUT_MS);
  if (!lock) {
    const fix = 'Wait for the process that holds the lock, or end it. Then run the command again.';
    throw memoryError('INDEX_LOCK_TIMEOUT', { message: 'the index stayed locked for 5 seconds', fix, file: index });
  }
  const isAsCreated = async (): Promise<boolean> => created && String(await disk.read(index)) === EMPTY_INDEX;
  try {
    removeLeftovers(dirname(place));
    return await work(await isAsCreated());
  } catch (error) {
    if (await isAsCreated()) rmSync(place);
    throw error;
  } finally {
    await lock.release();
  }
}

/** Undefined when the index does not parse: a script that holds the lock may be halfway through writing it. */
async function planUnlocked(planner: Planner, files: Files): Promise<MemoryPlan | undefined> {
  try {
    return await planner(files);
  } catch (error) {
    if (error instanceof EpicycleError && error.code === 'BAD_INDEX') return undefined;
    throw error;
  }
}

/** Plans first, so that faults in the epics are reported without waiting, and again under the lock if another writer came between. */
export async function planAndStore(disk: DiskFiles, outDir: string, planner: Planner): Promise<MemoryPlan> {
  const index = indexPath(outDir);
  const watch = watched(disk);
  const early = await planUnlocked(planner, watch.files);
  if (early?.outcomes.every(({ status }) => status === 'failed' || status === 'kept')) return early;
  let undoFolder: (() => void) | undefined;
  try {
    undoFolder = makeFolder(dirname(disk.locate(index)));
    return await withIndexLock(disk, index, async (isNew) => {
      // The early plan was made before the empty index existed. Reading the index now keeps its creation from counting
      // as a change.
      if (isNew) await watch.files.read(index);
      const plan = early && (await watch.isCurrent()) ? early : await planner(disk);
      applyEdits(disk, plan.edits);
      return plan;
    });
  } catch (error) {
    undoFolder?.();
    throw errnoOf(error) ? asEpicycleError(error, index) : error;
  }
}

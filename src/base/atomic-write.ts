import { randomBytes } from 'node:crypto';
import {
  closeSync,
  existsSync,
  fchmodSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { DiskFiles } from './disk-files.js';
import { asEpicycleError } from './errors.js';
import type { FileEdit } from './files.js';

/** Names of the temporary files that a killed writer can leave behind. */
export const STAGED_FILE = /^\..+\.epicycle-[0-9a-f]{12}\.tmp$/;

/** How many written files may wait open for their flush. Some systems let a process open only 256. */
const MAX_UNFLUSHED = 64;

/** Writes a whole temporary file beside `target`, and leaves it open. On failure it leaves nothing. */
function writeBeside(target: string, bytes: Uint8Array, mode?: number): { staged: string; descriptor: number } {
  const staged = join(dirname(target), `.${basename(target)}.epicycle-${randomBytes(6).toString('hex')}.tmp`);
  const descriptor = openSync(staged, 'wx', mode);

  try {
    if (mode !== undefined) fchmodSync(descriptor, mode);
    writeFileSync(descriptor, bytes);
  } catch (error) {
    closeSync(descriptor);
    rmSync(staged, { force: true });
    throw error;
  }

  return { staged, descriptor };
}

function flushAndClose(descriptor: number): void {
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Writes and flushes a whole temporary file beside `target`, and returns its path. On failure it leaves nothing. */
export function stageFile(target: string, bytes: Uint8Array, mode?: number): string {
  const { staged, descriptor } = writeBeside(target, bytes, mode);

  try {
    flushAndClose(descriptor);
  } catch (error) {
    rmSync(staged, { force: true });
    throw error;
  }

  return staged;
}

/** Makes `folder` and those above it. The function that it returns removes the new ones again, as far as they are empty. */
export function makeFolder(folder: string): () => void {
  const missing: string[] = [];
  for (let path = folder; !existsSync(path) && path !== dirname(path); path = dirname(path)) missing.push(path);
  const undo = (): void => {
    for (const path of missing) {
      try {
        rmdirSync(path);
      } catch {
        // It was never made, or another writer has put something there.
      }
    }
  };
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    undo();
    throw error;
  }
  return undo;
}

/**
 * Stages every file and then renames them in order, so a full disk changes none of them and a kill leaves each whole.
 * A replaced file keeps its mode.
 */
export function applyEdits(files: DiskFiles, edits: readonly FileEdit[]): void {
  const staged: { path: string; from: string; to: string }[] = [];
  const undoFolders: (() => void)[] = [];
  const unflushed: { path: string; descriptor: number }[] = [];
  let current: string | undefined;

  // Flushing several files after they are all written is much quicker than flushing each as it is written.
  const flush = (): void => {
    for (let next = unflushed.shift(); next; next = unflushed.shift()) {
      current = next.path;
      flushAndClose(next.descriptor);
    }
  };

  try {
    for (const { path, bytes } of edits) {
      current = path;
      const to = files.locate(path);
      undoFolders.push(makeFolder(dirname(to)));

      const mode = statSync(to, { throwIfNoEntry: false })?.mode;
      const { staged: from, descriptor } = writeBeside(to, bytes, mode && mode & 0o777);
      staged.push({ path, to, from });
      if (unflushed.push({ path, descriptor }) === MAX_UNFLUSHED) flush();
    }

    flush();

    for (const { path, from, to } of staged) {
      current = path;
      renameSync(from, to);
    }
  } catch (error) {
    for (const { descriptor } of unflushed) closeSync(descriptor);
    for (const { from } of staged) rmSync(from, { force: true });
    for (const undo of undoFolders.toReversed()) undo();
    throw asEpicycleError(error, current);
  }
}

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SHARED_MEMORY = '/dev/shm';
const NEEDED_BYTES = 2 * 1024 ** 3;

/**
 * A folder in memory for the tests' temporary repositories, which are quicker there than on a disk. It is undefined
 * where there is none, or it is small, or programs cannot run from it, as in a container.
 */
export function memoryFolder() {
  let probe;
  try {
    const { bavail, bsize } = statfsSync(SHARED_MEMORY);
    if (bavail * bsize < NEEDED_BYTES) return undefined;

    probe = mkdtempSync(join(SHARED_MEMORY, 'epicycle-'));
    writeFileSync(join(probe, 'program'), '#!/bin/sh\n', { mode: 0o755 });
    execFileSync(join(probe, 'program'));
    return SHARED_MEMORY;
  } catch {
    return undefined;
  } finally {
    if (probe) rmSync(probe, { recursive: true });
  }
}

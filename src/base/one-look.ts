import { closeSync, constants, openSync, readdirSync, readSync } from 'node:fs';
import { sep } from 'node:path';
import type { DiskFiles } from './disk-files.js';

interface Folder {
  /** Absolute, with links followed, and inside the root. */
  place: string;
  /** The names of its files that are no links. */
  plainFiles: ReadonlySet<string>;
}

const SMALL_FILE_BYTES = 64 * 1024;
/** Files are read one after another into a block, because a buffer for each would keep the collector busy. */
const BLOCK_BYTES = 1024 * 1024;

function listFolder(files: DiskFiles, path: string): Folder {
  try {
    const place = files.locate(path);
    const entries = readdirSync(place, { withFileTypes: true }).filter((entry) => entry.isFile());
    return { place, plainFiles: new Set(entries.map(({ name }) => name)) };
  } catch {
    return { place: path, plainFiles: new Set() };
  }
}

/** Undefined when the file does not fit in `room`, or cannot be read. */
function readSmallFile(place: string, room: Uint8Array): Uint8Array | undefined {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(place, constants.O_RDONLY | constants.O_NOFOLLOW);

    for (let size = 0; size < room.length; ) {
      const more = readSync(descriptor, room, size, room.length - size, null);
      if (more === 0) return room.subarray(0, size);
      size += more;
    }
    return undefined;
  } catch {
    return undefined;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/**
 * `files`, for a command that reads many of them once and changes none. Links are followed once for each folder, and not
 * for each file. Whatever is not a small plain file is left to `files`, which also words every error.
 */
export function forOneLook(files: DiskFiles): DiskFiles {
  const folders = new Map<string, Folder>();
  let block = new Uint8Array(0);
  let used = 0;

  function readIntoBlock(place: string): Uint8Array | undefined {
    if (block.length - used < SMALL_FILE_BYTES) [block, used] = [new Uint8Array(BLOCK_BYTES), 0];

    const bytes = readSmallFile(place, block.subarray(used, used + SMALL_FILE_BYTES));
    used += bytes?.length ?? 0;
    return bytes;
  }

  async function read(path: string): Promise<Uint8Array | undefined> {
    const nameAt = path.lastIndexOf('/') + 1;
    const parent = path.slice(0, nameAt);
    const name = path.slice(nameAt);

    const folder = folders.get(parent) ?? listFolder(files, parent);
    folders.set(parent, folder);

    const bytes = folder.plainFiles.has(name) ? readIntoBlock(folder.place + sep + name) : undefined;
    return bytes ?? files.read(path);
  }

  return { ...files, read };
}

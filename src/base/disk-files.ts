// Synchronous calls: for thousands of small files they are several times faster than the thread pool.
import { lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { asEpicycleError, errnoOf } from './errors.js';
import type { EntryKind, Files, FolderEntry } from './files.js';
import { fileTooLarge, MAX_FILE_BYTES } from './limits.js';
import { isWithin, outsideRoot } from './paths.js';
import { byteOrder } from './text.js';

export interface DiskFiles extends Files {
  /** Absolute. */
  root: string;
  /** The absolute place of `path`, which need not exist, with links followed. Throws when it leaves the root. */
  locate(path: string): string;
}

const ABSENT = new Set(['ENOENT', 'ENOTDIR', 'ENAMETOOLONG']);
/** Making an error takes longer than the call that fails. */
const NO_THROW = { throwIfNoEntry: false };

/** What `read` returns, or undefined if there is nothing at `path`. Any other failure is an error that names `path`. */
export function unlessAbsent<T>(path: string, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (ABSENT.has(errnoOf(error) ?? '')) return undefined;
    throw asEpicycleError(error, path);
  }
}

function followLinks(absolute: string, path: string): string {
  const real = unlessAbsent(path, () => realpathSync.native(absolute));
  if (real || dirname(absolute) === absolute) return real ?? absolute;
  const place = join(followLinks(dirname(absolute), path), basename(absolute));
  // A link to nothing still decides where a write would land. Another process may just have made a plain file here.
  const target = unlessAbsent(path, () =>
    lstatSync(place, NO_THROW)?.isSymbolicLink() ? readlinkSync(place) : undefined,
  );
  return target === undefined ? place : followLinks(resolve(dirname(place), target), path);
}

function kindOf(stats: Pick<Stats, 'isFile' | 'isDirectory'> | undefined): EntryKind | undefined {
  if (stats?.isDirectory()) return 'directory';
  return stats?.isFile() ? 'file' : undefined;
}

/** The tree at `root`. `allowed` names further places that the operator gave in flags, which may lie outside it. */
export function diskFiles(root: string, allowed: readonly string[] = []): DiskFiles {
  const bounds = ['.', ...allowed].map((path) => followLinks(resolve(root, path), path));
  const locate = (path: string): string => {
    const place = followLinks(resolve(root, path), path);
    if (!bounds.some((bound) => place.startsWith(bound + sep) || isWithin(bound, place))) throw outsideRoot(path);
    return place;
  };
  const stat = (path: string, place: string): Stats | undefined => unlessAbsent(path, () => statSync(place, NO_THROW));

  return {
    root: resolve(root),
    locate,
    kind: async (path) => kindOf(stat(path, locate(path))),
    async read(path): Promise<Uint8Array | undefined> {
      const place = locate(path);
      const stats = stat(path, place);
      if (!stats?.isFile()) return undefined;
      if (stats.size > MAX_FILE_BYTES) throw fileTooLarge(path, stats.size);
      return unlessAbsent(path, () => readFileSync(place));
    },
    async list(path): Promise<FolderEntry[]> {
      const place = locate(path);
      const entries: FolderEntry[] = [];
      for (const entry of unlessAbsent(path, () => readdirSync(place, { withFileTypes: true })) ?? []) {
        const kind = kindOf(entry.isSymbolicLink() ? linkTarget(join(place, entry.name)) : entry);
        if (kind) entries.push({ name: entry.name, kind });
      }
      return entries.sort((a, b) => byteOrder(a.name, b.name));
    },
  };
}

/** A broken link must not hide the rest of its folder. */
function linkTarget(link: string): Stats | undefined {
  try {
    return statSync(link);
  } catch {
    return undefined;
  }
}

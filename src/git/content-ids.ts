// The ids that a snapshot would give some working files now, without taking one.
import { existsSync, readFileSync, readlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isWithin, toRootRelative } from '../base/paths.js';
import { copyIndex, entryAt, isLeftOut, listFiles, unhide, unusualEntries, updateGitIndex } from './index-entries.js';
import { blobId, formatOf } from './object-ids.js';
import { findRepository, type Repository, repositoryFollowing, standInRepository } from './snapshot.js';
import { GITLINK_MODE, withScratchIndex } from './trees.js';

/** Git reads a larger file in pieces, and often knows its id already. */
const MOST_BYTES_TO_HASH = 32 * 1024 * 1024;

export type ContentIds = Map<string, string | null>;

/** Whether the bytes on disk have this id. If not, git may still give it to them, after converting line endings, say. */
function plainlyHas(file: string, id: string | null): boolean {
  const stats = entryAt(file);
  if (!stats || stats.isDirectory()) return id === null;
  if (id === null || stats.size > MOST_BYTES_TO_HASH) return false;

  if (stats.isSymbolicLink()) return blobId(readlinkSync(file, 'buffer'), formatOf(id)) === id;
  return stats.isFile() && blobId(readFileSync(file), formatOf(id)) === id;
}

/** The nearest folder above `file` that is the root, or the top of a checkout. */
function holderOf(root: string, file: string): string | undefined {
  for (let folder = dirname(file); ; folder = dirname(folder)) {
    if (folder === root || existsSync(join(folder, '.git'))) return folder;
    if (folder === dirname(folder)) return undefined;
  }
}

/** The ids of those `files` that a snapshot would hold, by absolute path. It writes no object. */
async function idsIn(repository: Repository, files: readonly string[], index: string): Promise<Map<string, string>> {
  const { top, gitDir } = repository;
  const options = { env: { GIT_DIR: gitDir, GIT_WORK_TREE: top, GIT_INDEX_FILE: index } };
  const wanted = new Map(files.map((file) => [Buffer.from(toRootRelative(top, file)).toString('latin1'), file]));
  copyIndex(repository.index, index);

  const [followed, unusual] = await Promise.all([
    listFiles(top, ['--cached', '--others', '--exclude-standard'], options),
    unusualEntries(top, options),
  ]);
  const hidden = unusual.filter((entry) => wanted.has(entry.path) && entry.isHidden);
  const leftOut = new Set(hidden.filter((entry) => isLeftOut(top, entry)).map(({ path }) => path));
  const present = hidden.map(({ path }) => path).filter((path) => !leftOut.has(path));
  await unhide(top, present, options);

  const onDisk = [...new Set(followed)].filter((path) => {
    const file = wanted.get(path);
    return file !== undefined && entryAt(file)?.isDirectory() === false;
  });
  await updateGitIndex(top, ['--add', '--replace', '--info-only'], onDisk, options);

  const held = new Set([...onDisk, ...leftOut]);
  const ids = new Map<string, string>();
  for (const line of await listFiles(top, ['--stage'], options)) {
    const [mode, id = ''] = line.split(' ', 2);
    const path = line.slice(line.indexOf('\t') + 1);
    if (held.has(path) && mode !== GITLINK_MODE) ids.set(wanted.get(path) ?? path, id);
  }
  return ids;
}

function idsBelow(holder: string, root: string, files: readonly string[]): Promise<Map<string, string>> {
  return withScratchIndex(async (_options, index) => {
    const found = holder === root ? await repositoryFollowing(root) : await findRepository(holder);
    const repository = found ?? (await standInRepository(holder, join(dirname(index), 'stand-in')));
    const inside = files.filter((file) => isWithin(repository.top, file));
    return idsIn(repository, inside, index);
  });
}

/**
 * The content id of each path, which is relative to `root`. It is null for a file that is absent or ignored.
 * A file whose bytes have the id in `expected` is taken to have it, so no process starts when nothing has changed.
 */
export async function contentIds(
  root: string,
  paths: readonly string[],
  expected: ReadonlyMap<string, string | null> = new Map(),
): Promise<ContentIds> {
  const ids: ContentIds = new Map();
  const unsettled = new Map<string, string[]>();

  for (const path of paths) {
    const file = resolve(root, path);
    const id = expected.get(path);
    const isAsExpected = id !== undefined && plainlyHas(file, id);
    ids.set(path, isAsExpected ? id : null);

    const holder = isAsExpected ? undefined : holderOf(root, file);
    if (holder && !unsettled.has(holder)) unsettled.set(holder, []);
    if (holder) unsettled.get(holder)?.push(path);
  }

  for (const [holder, group] of unsettled) {
    const files = group.map((path) => resolve(root, path));
    const found = await idsBelow(holder, root, files);
    for (const path of group) ids.set(path, found.get(resolve(root, path)) ?? null);
  }
  return ids;
}

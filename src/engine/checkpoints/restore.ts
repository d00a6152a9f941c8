// Puts files back as a checkpoint has them. Whatever it overwrites or removes is first kept in a new checkpoint.
import { existsSync, realpathSync, rmdirSync, rmSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { type EpicycleError, inputError } from '../../base/errors.js';
import { groupBy } from '../../base/group-by.js';
import { toRootRelative } from '../../base/paths.js';
import { byteOrder } from '../../base/text.js';
import { bytePath, entryAt } from '../../git/index-entries.js';
import { emptyTree, formatOf } from '../../git/object-ids.js';
import { pruneStore } from '../../git/prune-store.js';
import { findRepository } from '../../git/snapshot.js';
import { missingObjects, Store } from '../../git/store.js';
import type { Snapshot, TreeState } from '../../git/tree-state.js';
import { TreeWatch } from '../../git/tree-watch.js';
import { isBlob, pathOf } from '../../git/trees.js';
import { fillFromLfs, ignoredUnder, withWorkingFiles, writeEntries } from '../../git/working-files.js';
import { cannotReplace, filesInTheWay } from './in-the-way.js';
import {
  asBytes,
  checkPaths,
  filesCreated,
  filesToWrite,
  type KeptFile,
  type KeptFiles,
  type RestoreScope,
} from './restore-plan.js';
import { placeOf } from './snapshot-files.js';

export interface RestoreRequest {
  /** Absolute, with links followed. */
  root: string;
  storeFolder: string;
  checkpoint: Snapshot;
  /** The files and folders to restore, relative to the root. Empty for everything. */
  paths: readonly string[];
  /** Called before anything changes, with the checkpoint that undoes this restore. */
  keep(safety: Snapshot): Promise<void>;
}

/** Relative to the root, in byte order. */
export interface Restored {
  written: string[];
  removed: string[];
}

const absolutePath = ({ top, path }: KeptFile): string => join(asBytes(top), path);

const byTop = (files: readonly KeptFile[]): Map<string, KeptFile[]> => groupBy(files, ({ top }) => top);

function checkpointGone(file?: string): EpicycleError {
  return inputError({
    code: 'CHECKPOINT_GONE',
    message: 'the content of this checkpoint is no longer kept',
    fix: 'Old checkpoints are pruned. Restore from a newer run, which `epicycle runs` lists. Nothing was changed.',
    file,
  });
}

/** Every file of `snapshot`, with its exact bytes where git converted it. Where trees nest, the inner one's file is used. */
async function filesOf({ stored }: TreeWatch, root: string, snapshot: Snapshot): Promise<KeptFiles> {
  const files = new Map<string, KeptFile>();
  const states = Object.entries(snapshot).map(([key, state]) => ({ ...state, top: resolve(root, key) }));

  for (const { top, tree, exact } of states.sort((a, b) => a.top.length - b.top.length)) {
    for (const id of exact ? [tree, exact] : [tree]) {
      const entries = await stored.files(id).catch(() => Promise.reject(checkpointGone()));
      for (const entry of entries.filter(isBlob)) files.set(absolutePath({ ...entry, top }), { ...entry, top });
    }
  }
  return files;
}

/** The trees of `checkpoint` as they are now. One that is gone is empty, so that undoing the restore removes it again. */
async function presentState(trees: TreeWatch, root: string, checkpoint: Snapshot): Promise<Snapshot> {
  const absent: Record<string, TreeState> = {};

  for (const [key, { tree }] of Object.entries(checkpoint)) {
    const top = resolve(root, key);
    const isFolder = entryAt(top)?.isDirectory() && realpathSync.native(top) === top;

    if (!isFolder) absent[key] = { tree: emptyTree(formatOf(tree)), head: null };
    else if ((await findRepository(top))?.top === top) await trees.watch(top);
    else await trees.watchPlainFolder(top, formatOf(tree));
  }

  await trees.look();
  return { ...absent, ...trees.snapshot(root) };
}

/** `present` with these ignored files too, which are about to be overwritten. */
async function withIgnored(trees: TreeWatch, root: string, present: Snapshot, files: string[]): Promise<Snapshot> {
  const onDisk = Object.fromEntries(Object.entries(present).filter(([key]) => trees.treeAt(resolve(root, key))));
  const holderOf = (file: string): string => {
    const place = placeOf(root, onDisk, pathOf({ path: file }));
    if (!place) throw cannotReplace(root, file, 'a file outside the watched trees');
    return place.key;
  };
  const groups = groupBy(files, holderOf);

  const safety = { ...present };
  for (const [key, state] of Object.entries(present)) {
    const top = resolve(root, key);
    const paths = groups.get(key)?.map((file) => toRootRelative(asBytes(top), file));
    if (paths) safety[key] = { ...state, tree: await withWorkingFiles(trees.stored.store, top, state.tree, paths) };
  }
  return safety;
}

async function checkContentIsKept(store: Store, root: string, files: readonly KeptFile[]): Promise<void> {
  for (const [format, group] of groupBy(files, ({ id }) => formatOf(id))) {
    const ids = group.map(({ id }) => id);
    const [missing] = await missingObjects(ids, await store.open(format));

    const file = group.find(({ id }) => id === missing);
    if (file) throw checkpointGone(toRootRelative(root, join(file.top, pathOf(file))));
  }
}

/**
 * Leaves out the files that git ignored at the checkpoint. Otherwise, after an agent deleted `.gitignore`, an old
 * `.env` would look new and be removed.
 */
async function withoutIgnored(trees: TreeWatch, wanted: KeptFiles, created: readonly KeptFile[]): Promise<KeptFile[]> {
  const wantedByTop = byTop([...wanted.values()]);
  const removable: KeptFile[][] = [];

  for (const [top, files] of byTop(created)) {
    const repository = trees.treeAt(top)?.repository;
    if (!repository) continue;

    const paths = files.map(({ path }) => path);
    const ignored = await ignoredUnder(trees.stored.store, repository, wantedByTop.get(top) ?? [], paths);
    // A sparse checkout has files that are not on disk.
    removable.push(files.filter(({ path }) => !ignored.has(path) && entryAt(bytePath(top, path))));
  }
  return removable.flat();
}

/** Removes the file, and the folders that it leaves empty. */
function remove({ top, path }: KeptFile): void {
  rmSync(bytePath(top, path), { force: true });

  for (let folder = posix.dirname(path); folder !== '.'; folder = posix.dirname(folder)) {
    try {
      rmdirSync(bytePath(top, folder));
    } catch {
      return;
    }
  }
}

async function write(trees: TreeWatch, files: readonly KeptFile[]): Promise<void> {
  const { store } = trees.stored;

  for (const [top, group] of byTop(files)) {
    const format = formatOf(group[0]?.id ?? '');
    await writeEntries(store, format, top, group);

    const repository = trees.treeAt(top)?.repository;
    if (repository?.format === format && existsSync(join(top, '.git'))) await fillFromLfs(store, repository, group);
  }
}

async function restoreWith(trees: TreeWatch, { root, checkpoint, paths, keep }: RestoreRequest): Promise<Restored> {
  const scope: RestoreScope = { root, paths, tops: Object.keys(checkpoint).map((key) => resolve(root, key)) };
  const wanted = await filesOf(trees, root, checkpoint);
  const present = await presentState(trees, root, checkpoint);
  const followed = await filesOf(trees, root, present);
  checkPaths(scope, wanted, followed);

  const differing = filesToWrite(scope, wanted, followed);
  const inTheWay = [...new Set(differing.flatMap((file) => filesInTheWay(root, absolutePath(file))))];
  const ignoredInTheWay = inTheWay.filter((file) => !followed.has(file));
  const safety = await withIgnored(trees, root, present, ignoredInTheWay);

  // Only now is it known whether an ignored file already has the checkpoint's content.
  const kept = ignoredInTheWay.length > 0 ? await filesOf(trees, root, safety) : followed;
  const written = filesToWrite(scope, wanted, kept);
  await checkContentIsKept(trees.stored.store, root, written);

  const created = await withoutIgnored(trees, wanted, filesCreated(scope, wanted, followed));
  const displaced = inTheWay.flatMap((file) => (wanted.has(file) ? [] : (kept.get(file) ?? [])));
  const removed = [...created, ...displaced];

  await keep(safety);
  for (const file of removed) remove(file);
  await write(trees, written);

  const shown = (files: readonly KeptFile[]): string[] =>
    [...new Set(files.map((file) => toRootRelative(root, join(file.top, pathOf(file)))))].sort(byteOrder);
  return { written: shown(written), removed: shown(removed) };
}

/** Touches no index, branch or stash. The files of a worktree that was removed come back as a plain folder. */
export async function restoreCheckpoint(options: RestoreRequest): Promise<Restored> {
  const trees = new TreeWatch([], options.storeFolder);
  try {
    return await restoreWith(trees, options);
  } finally {
    trees.close();
  }
}

/** Frees all but these checkpoints. No run or restore may be using the store meanwhile. */
export function pruneCheckpoints(storeFolder: string, keep: readonly Snapshot[]): Promise<void> {
  const states = keep.flatMap((snapshot) => Object.values(snapshot));
  const trees = states.flatMap(({ tree, exact }) => (exact ? [tree, exact] : [tree]));
  return pruneStore(new Store(storeFolder), trees);
}

// The files of a snapshot, by their paths relative to the root.
import { resolve } from 'node:path';
import type { EntryKind, Files, FolderEntry } from '../../base/files.js';
import { fileTooLarge, MAX_FILE_BYTES } from '../../base/limits.js';
import { isWithin, toRootRelative } from '../../base/paths.js';
import { byteOrder } from '../../base/text.js';
import type { StoredObject, StoredTrees } from '../../git/stored-trees.js';
import type { Snapshot, TreeState } from '../../git/tree-state.js';
import { FOLDER_MODE, GITLINK_MODE, LINK_MODE, pathOf, type TreeEntry } from '../../git/trees.js';

export interface PathInTree {
  key: string;
  state: TreeState;
  /** Relative to the top of that tree. */
  inner: string;
}

/** The innermost tree of `snapshot` that holds `path`. */
export function placeOf(root: string, snapshot: Snapshot, path: string): PathInTree | undefined {
  const absolute = resolve(root, path);
  const [innermost] = Object.entries(snapshot)
    .map(([key, state]) => ({ key, state, top: resolve(root, key) }))
    .filter(({ top }) => isWithin(top, absolute))
    .sort((a, b) => b.top.length - a.top.length);
  if (!innermost) return undefined;

  const { key, state, top } = innermost;
  return { key, state, inner: toRootRelative(top, absolute) };
}

/** `open` gives the trees, once the objects of all of the snapshot's repositories can be read through them. */
export function snapshotFiles(root: string, snapshot: Snapshot, open: () => Promise<StoredTrees>): Files {
  const found = new Map<string, StoredObject | undefined>();

  async function find(path: string): Promise<StoredObject | undefined> {
    const place = placeOf(root, snapshot, path);
    if (place && !found.has(path)) found.set(path, await (await open()).resolve(place.state.tree, place.inner));
    return found.get(path);
  }

  async function kind(path: string): Promise<EntryKind | undefined> {
    const object = await find(path);
    if (!object) return undefined;
    return object.type === 'tree' ? 'directory' : 'file';
  }

  async function kindOfChild(folder: string, child: TreeEntry): Promise<EntryKind | undefined> {
    if (child.mode === LINK_MODE) return kind(`${folder}/${pathOf(child)}`);
    return child.mode === FOLDER_MODE || child.mode === GITLINK_MODE ? 'directory' : 'file';
  }

  return {
    kind,

    async read(path): Promise<Uint8Array | undefined> {
      const object = await find(path);
      if (object?.type !== 'blob') return undefined;

      const trees = await open();
      const bytes = await trees.blob(object.id);
      const size = bytes ? 0 : ((await trees.sizeOf(object.id)) ?? 0);
      if (size > MAX_FILE_BYTES) throw fileTooLarge(path, size);
      return bytes;
    },

    async list(path): Promise<FolderEntry[]> {
      const object = await find(path);
      if (object?.type !== 'tree') return [];

      const entries: FolderEntry[] = [];
      for (const child of await (await open()).children(object.id)) {
        const childKind = await kindOfChild(path, child);
        if (childKind) entries.push({ name: pathOf(child), kind: childKind });
      }
      return entries.sort((a, b) => byteOrder(a.name, b.name));
    },
  };
}

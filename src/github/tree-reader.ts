import { posix } from 'node:path';
import { sortedUnique } from '../base/text.js';
import type { GitHub } from './client.js';
import { getBlob, getTree, MODE, type TreeEntry } from './git-data.js';
import { ReadAhead } from './read-ahead.js';

export type Folder = ReadonlyMap<string, TreeEntry>;

/** Git's own view of one commit: no link is followed. */
export interface TreeReader {
  /** The entries of the folder at `path`, by name. The root is `.`. */
  folder(path: string): Promise<Folder>;
  /** Every file of the commit. Where GitHub truncates the listing, only those in the folders that hold `paths`. */
  files(paths: readonly string[]): Promise<TreeEntry[]>;
  blob(sha: string): Promise<Uint8Array>;
  /** As `blob`, for a reader that may go on to many files like this one. */
  content(entry: TreeEntry): Promise<Uint8Array>;
}

const EMPTY: Folder = new Map();

function cached<T>(cache: Map<string, Promise<T>>, key: string, load: () => Promise<T>): Promise<T> {
  const known = cache.get(key);
  if (known) return known;
  const loading = load();
  cache.set(key, loading);
  loading.catch(() => cache.delete(key));
  return loading;
}

interface Cache {
  blobs: Map<string, Promise<Uint8Array>>;
  readers: Map<string, TreeReader>;
  readAhead: ReadAhead;
}

/** What git objects hold never changes, so one client fetches each of them once, whichever commit leads to it. */
const caches = new WeakMap<GitHub, Cache>();

function cacheOf(github: GitHub): Cache {
  const blobs: Cache['blobs'] = new Map();
  const cache = caches.get(github) ?? { blobs, readers: new Map(), readAhead: new ReadAhead(github, blobs) };
  caches.set(github, cache);
  return cache;
}

/** One call lists the whole commit. Where GitHub truncates that, each folder is listed when it is first needed. */
export function treeReader(github: GitHub, commit: string): TreeReader {
  const cache = cacheOf(github);
  const listings = new Map<string, Promise<Map<string, Folder> | undefined>>();
  const folders = new Map<string, Promise<Folder>>();
  const fileLists = new Map<string, Promise<TreeEntry[]>>();

  const listAll = async (): Promise<Map<string, Folder> | undefined> => {
    const { entries, truncated } = await getTree(github, commit, true);
    if (truncated) return undefined;
    const all = new Map<string, Map<string, TreeEntry>>();
    for (const entry of entries) {
      const parent = posix.dirname(entry.path);
      all.set(parent, (all.get(parent) ?? new Map()).set(posix.basename(entry.path), entry));
    }
    return all;
  };
  const listOne = async (path: string): Promise<Folder> => {
    const self = path === '.' ? undefined : (await reader.folder(posix.dirname(path))).get(posix.basename(path));
    if (path !== '.' && self?.mode !== MODE.folder) return EMPTY;
    const { entries } = await getTree(github, self?.sha ?? commit, false);
    return new Map(entries.map((entry) => [entry.path, { ...entry, path: posix.join(path, entry.path) }]));
  };
  const reader: TreeReader = cache.readers.get(commit) ?? {
    async folder(path: string): Promise<Folder> {
      const all = await cached(listings, commit, listAll);
      return all ? (all.get(path) ?? EMPTY) : cached(folders, path, () => listOne(path));
    },
    async files(paths: readonly string[]): Promise<TreeEntry[]> {
      const all = await cached(listings, commit, listAll);
      const wanted = all ? all.keys() : sortedUnique(paths.map((path) => posix.dirname(path)));

      const found: Folder[] = [];
      for (const path of wanted) found.push(await reader.folder(path));
      return found.flatMap((folder) => [...folder.values()]).filter(({ mode }) => mode !== MODE.folder);
    },
    blob: (sha: string) => cached(cache.blobs, sha, () => getBlob(github, sha)),
    async content(entry: TreeEntry): Promise<Uint8Array> {
      // The files are listed first, so that reads which begin together see each other's batches.
      const isWhole = (await cached(listings, commit, listAll)) !== undefined;
      const listing = await cached(fileLists, isWhole ? '.' : posix.dirname(entry.path), () =>
        reader.files([entry.path]),
      );
      return cached(cache.blobs, entry.sha, () => cache.readAhead.read(entry, listing));
    },
  };
  cache.readers.set(commit, reader);
  return reader;
}

/** A file, link or submodule that differs between two commits. */
export interface TreeDifference {
  path: string;
  before: TreeEntry | undefined;
  after: TreeEntry | undefined;
}

/** Everything that differs between two commits, with modes, and without the cap of GitHub's own comparison. */
export async function diffTrees(github: GitHub, from: string, to: string): Promise<TreeDifference[]> {
  const differences: TreeDifference[] = [];
  const leaf = (entry: TreeEntry | undefined): TreeEntry | undefined =>
    entry?.mode === MODE.folder ? undefined : entry;
  const visit = async (folder: string): Promise<void> => {
    const [old, current] = await Promise.all([
      treeReader(github, from).folder(folder),
      treeReader(github, to).folder(folder),
    ]);
    for (const name of sortedUnique([...old.keys(), ...current.keys()])) {
      const [before, after] = [old.get(name), current.get(name)];
      if (before?.sha === after?.sha && before?.mode === after?.mode) continue;
      const path = posix.join(folder, name);
      if (leaf(before) || leaf(after)) differences.push({ path, before: leaf(before), after: leaf(after) });
      if (before?.mode === MODE.folder || after?.mode === MODE.folder) await visit(path);
    }
  };
  if (from !== to) await visit('.');
  return differences;
}

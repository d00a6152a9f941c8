// Reads trees and files from the store, and from the repositories that lend it their objects.

import { MAX_FILE_BYTES } from '../base/limits.js';
import { formatOf, isObjectId } from './object-ids.js';
import { askGit, gitBytes, tryGit } from './run-git.js';
import type { Repository } from './snapshot.js';
import type { Store, StoreAccess } from './store.js';
import {
  FOLDER_MODE,
  GITLINK_MODE,
  LINK_MODE,
  PLAIN_DIFF,
  pathOf,
  type TreeDifference,
  type TreeEntry,
  treeDifferences,
} from './trees.js';

/** With more paths than this, listing the whole tree is safer than a long command line. */
const MOST_NAMED_PATHS = 100;

/** Comparing two trees reads mostly the same small files from both, and each read would start a process. */
const MOST_REMEMBERED_BYTES = 32 * 1024 * 1024;

export interface StoredObject {
  id: string;
  type: string;
}

/** Both counts are null for a binary file. */
export interface ChangedLines {
  path: string;
  added: number | null;
  removed: number | null;
}

export class StoredTrees {
  readonly #lenders = new Map<string, Repository>();
  readonly #differences = new Map<string, TreeDifference[]>();
  readonly #listings = new Map<string, Promise<TreeEntry[]>>();
  readonly #entriesByPath = new Map<string, Map<string, TreeEntry>>();
  readonly #blobs = new Map<string, Buffer>();
  #rememberedBytes = 0;

  constructor(readonly store: Store) {}

  borrowFrom(repository: Repository): void {
    this.#lenders.set(repository.commonDir, repository);
  }

  /** Throws GIT_FAILED when either tree cannot be read. */
  async differences(from: string, to: string): Promise<TreeDifference[]> {
    if (from === to) return [];

    const key = `${from} ${to}`;
    const access = await this.#open(to);
    const found = this.#differences.get(key) ?? (await treeDifferences(access.cwd, from, to, access));
    this.#differences.set(key, found);
    return found;
  }

  /** Empty when some of the content cannot be read. */
  async changedLines(from: string, to: string): Promise<ChangedLines[]> {
    const access = await this.#open(to);
    const { stdout } = await tryGit(access.cwd, [...PLAIN_DIFF, '--numstat', '-z', from, to], access);
    const count = (text: string): number | null => (text === '-' ? null : Number(text));

    return [...stdout.toString().matchAll(/(\d+|-)\t(\d+|-)\t([^\0]+)\0/g)].map(
      ([, added = '', removed = '', path = '']) => ({ path, added: count(added), removed: count(removed) }),
    );
  }

  /** Undefined when it is gone, or has more than `maxBytes`. */
  async blob(id: string, maxBytes: number = MAX_FILE_BYTES): Promise<Buffer | undefined> {
    if (!isObjectId(id)) return undefined;

    const known = this.#blobs.get(id);
    if (known) return known.length <= maxBytes ? known : undefined;

    const access = await this.#open(id);
    const { exitCode, stdout } = await tryGit(access.cwd, ['cat-file', 'blob', id], { ...access, maxBytes });
    if (exitCode !== 0) return undefined;

    if (this.#rememberedBytes + stdout.length <= MOST_REMEMBERED_BYTES) {
      this.#rememberedBytes += stdout.length;
      this.#blobs.set(id, stdout);
    }
    return stdout;
  }

  /** In bytes. Undefined when the object is gone. */
  async sizeOf(id: string): Promise<number | undefined> {
    const access = await this.#open(id);
    const answer = await askGit(access.cwd, ['cat-file', '-s', id], access);
    return answer ? Number(answer) : undefined;
  }

  /** What is at `path` in `tree`, with links followed as long as they stay inside it. */
  async resolve(tree: string, path: string): Promise<StoredObject | undefined> {
    const entries = path === '.' ? undefined : await this.#entriesOf(tree);
    const parts = path.split('/');
    const passesLink = parts.some((_, index) => entries?.get(parts.slice(0, index + 1).join('/'))?.mode === LINK_MODE);
    if (!entries || passesLink) return this.#askFor(tree, path);

    const entry = entries.get(path);
    if (!entry || entry.mode === GITLINK_MODE) return undefined;
    return { id: entry.id, type: entry.mode === FOLDER_MODE ? 'tree' : 'blob' };
  }

  /** Every file and folder in `tree`, from one listing. Undefined when the tree cannot be read whole. */
  async #entriesOf(tree: string): Promise<Map<string, TreeEntry> | undefined> {
    const known = this.#entriesByPath.get(tree);
    if (known) return known;

    const listing = await this.#list(tree, ['-r', '-t', tree]).catch(() => undefined);
    const entries = listing && new Map(listing.map((entry) => [pathOf(entry), entry]));
    if (entries) this.#entriesByPath.set(tree, entries);
    return entries;
  }

  async #askFor(tree: string, path: string): Promise<StoredObject | undefined> {
    if (path.includes('\n')) return undefined;

    const access = await this.#open(tree);
    const input = `${tree}:${path === '.' ? '' : path}\n`;
    const answer = await askGit(access.cwd, ['cat-file', '--batch-check', '--follow-symlinks'], { ...access, input });

    const [, id, type] = /^(\w+) (blob|tree) \d+$/.exec(answer ?? '') ?? [];
    return id && type ? { id, type } : undefined;
  }

  /** The files and folders directly in `tree`. */
  children(tree: string): Promise<TreeEntry[]> {
    const listing = this.#listings.get(tree) ?? this.#list(tree, [tree]);
    this.#listings.set(tree, listing);
    return listing;
  }

  /** The files in `tree`. Given `paths`, it may leave out the others. */
  files(tree: string, paths: readonly string[] = []): Promise<TreeEntry[]> {
    return this.#list(tree, ['-r', tree, '--', ...(paths.length > MOST_NAMED_PATHS ? [] : paths)]);
  }

  async #list(tree: string, args: readonly string[]): Promise<TreeEntry[]> {
    const access = await this.#open(tree);
    const listing = (await gitBytes(access.cwd, ['ls-tree', '-z', ...args], access)).toString('latin1');

    return [...listing.matchAll(/(\d{6}) \w+ (\w+)\t([^\0]+)\0/g)].map(([, mode = '', id = '', path = '']) => ({
      path,
      mode,
      id,
    }));
  }

  #open(id: string): Promise<StoreAccess> {
    return this.store.open(formatOf(id), [...this.#lenders.values()]);
  }
}

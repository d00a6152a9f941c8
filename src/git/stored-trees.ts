// Reads trees and files from the store, and from the repositories that lend it their objects.
import { MAX_FILE_BYTES } from '../base/limits.js';
import { emptyTree, formatOf, isObjectId } from './object-ids.js';
import { askGit, gitBytes, tryGit } from './run-git.js';
import type { Repository } from './snapshot.js';
import { missingObjects, type Store, type StoreAccess } from './store.js';
import { PLAIN_DIFF, type TreeDifference, type TreeEntry, treeDifferences } from './trees.js';

/** With more paths than this, listing the whole tree is safer than a long command line. */
const MOST_NAMED_PATHS = 100;

export interface StoredObject {
  id: string;
  type: string;
  size: number;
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

    const access = await this.#open(id);
    const { exitCode, stdout } = await tryGit(access.cwd, ['cat-file', 'blob', id], { ...access, maxBytes });
    return exitCode === 0 ? stdout : undefined;
  }

  async has(tree: string): Promise<boolean> {
    if (tree === emptyTree(formatOf(tree))) return true;
    return isObjectId(tree) && (await missingObjects([tree], await this.#open(tree))).length === 0;
  }

  /** What is at `path` in `tree`, with links followed as long as they stay inside it. */
  async resolve(tree: string, path: string): Promise<StoredObject | undefined> {
    if (path.includes('\n')) return undefined;

    const access = await this.#open(tree);
    const input = `${tree}:${path === '.' ? '' : path}\n`;
    const answer = await askGit(access.cwd, ['cat-file', '--batch-check', '--follow-symlinks'], { ...access, input });

    const [, id, type, size] = /^(\w+) (blob|tree) (\d+)$/.exec(answer ?? '') ?? [];
    return id && type ? { id, type, size: Number(size) } : undefined;
  }

  /** The files and folders directly in `tree`. */
  children(tree: string): Promise<TreeEntry[]> {
    return this.#list(tree, [tree]);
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

// Follows every repository in which a story may be built, from one snapshot to the next.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { toRootRelative } from '../base/paths.js';
import { treeOfCommit } from './commits.js';
import { HeadWatch } from './head-watch.js';
import { entryAt } from './index-entries.js';
import { LiveIndex } from './live-index.js';
import { emptyTree, type ObjectFormat } from './object-ids.js';
import { tryGit } from './run-git.js';
import { findRepository, type Repository, repositoryFollowing, standInRepository } from './snapshot.js';
import { Store } from './store.js';
import { StoredTrees } from './stored-trees.js';
import type { Snapshot, TreeState } from './tree-state.js';
import { isAbsent, pathOf } from './trees.js';

export interface ChangedFile {
  path: string;
  isNew: boolean;
}

export interface FileIdentity {
  dev: number;
  ino: number;
}

/** A working tree that is watched, or was until it was removed. */
export interface WatchedTree {
  repository: Repository;
  index: LiveIndex;
  heads: HeadWatch;
  /** The tree of the first look. */
  first?: string;
  latest?: TreeState;
}

export class TreeWatch {
  readonly #watched = new Map<string, WatchedTree>();
  readonly #removed = new Map<string, WatchedTree>();
  readonly #byFolder = new Map<string, Repository>();
  /** The watched folders that git does not follow. */
  readonly #plain = new Set<string>();
  readonly #commitTrees = new Map<string, string>();
  #stored: StoredTrees | undefined;
  #scratch: string | undefined;
  #looked = false;

  /** Changes to `ownLogs` are not reported. Without a `storeFolder`, snapshots last until `close`. */
  constructor(
    private readonly ownLogs: readonly FileIdentity[] = [],
    private readonly storeFolder?: string,
  ) {}

  /** The watched repository that held `folder` when it was last named. */
  repositoryOf(folder: string): Repository | undefined {
    const repository = this.#byFolder.get(folder);
    return repository && this.#watched.has(repository.top) ? repository : undefined;
  }

  /** The tops of the watched repositories. A root that git does not follow is not one. */
  get tops(): string[] {
    return [...this.#watched.keys()].filter((top) => !this.#plain.has(top));
  }

  /** The content of the snapshots. */
  get stored(): StoredTrees {
    this.#stored ??= new StoredTrees(new Store(this.storeFolder ?? this.#newFolder()));
    return this.#stored;
  }

  treeAt(top: string): WatchedTree | undefined {
    return this.#watched.get(top) ?? this.#removed.get(top);
  }

  /** The root is watched even outside git, or in a folder that its repository ignores. */
  async watchRoot(root: string): Promise<void> {
    if (this.repositoryOf(root)) return;

    const repository = await repositoryFollowing(root);
    if (repository) this.#add(root, repository);
    else await this.watchPlainFolder(root);
  }

  /** Watches `folder` by itself if the repository around it ignores it. Returns whether it did. */
  async watchIfIgnored(folder: string): Promise<boolean> {
    const isIgnored = existsSync(folder) && (await tryGit(folder, ['check-ignore', '-q', '.'])).exitCode === 0;
    if (isIgnored) await this.watchPlainFolder(folder);
    return isIgnored;
  }

  /** Watches the files in `folder` as if no repository held them. */
  async watchPlainFolder(folder: string, format?: ObjectFormat): Promise<void> {
    this.#plain.add(folder);
    this.#add(folder, await standInRepository(folder, this.#newFolder(), format));
  }

  /** A folder stays watched for the whole run, so a pass cannot hide a worktree by taking it out of the claim. */
  async watch(folder: string): Promise<void> {
    // A plain folder may become a worktree at any time, so only a repository's own top is not asked about again.
    if (this.repositoryOf(folder)?.top === folder || !existsSync(folder)) return;

    const repository = await findRepository(folder);
    if (repository) this.#add(folder, repository);
  }

  /** The files that changed since the last look, with absolute paths. The first look finds none. */
  async look(): Promise<ChangedFile[]> {
    const changed: ChangedFile[][] = [];

    // Nested repositories join the map while it is being walked.
    for (const [top, watched] of this.#watched) {
      if (this.#isStillThere(watched.repository)) {
        changed.push(await this.#lookAt(watched));
      } else {
        changed.push([{ path: top, isNew: false }]);
        this.#watched.delete(top);
        this.#removed.set(top, watched);
      }
    }

    this.#looked = true;
    return changed.flat();
  }

  /** The watched trees as of the latest look. */
  snapshot(root: string): Snapshot {
    const states = [...this.#watched].flatMap(([top, { latest }]) => (latest ? [[top, latest] as const] : []));
    return Object.fromEntries(states.map(([top, state]) => [toRootRelative(root, top), state]));
  }

  /** The paths, relative to its top, in which a repository differs from the first look. */
  async changedInRun(top: string): Promise<string[]> {
    const watched = this.#watched.get(top);
    if (!watched?.first || !watched.latest) return [];

    const files = await this.#differences(watched.repository, watched.first, watched.latest);
    return files.map(({ path }) => path);
  }

  /** The tree of `commit`. For a HEAD that a look has seen, this starts no process. */
  async treeOfCommit(repository: Repository, commit: string): Promise<string | undefined> {
    const tree = this.#commitTrees.get(commit) ?? (await treeOfCommit(repository, commit));
    if (tree) this.#commitTrees.set(commit, tree);
    return tree;
  }

  isOwnLog(path: string): boolean {
    const stats = this.ownLogs.length > 0 ? entryAt(path) : undefined;
    return stats?.nlink === 1 && this.ownLogs.some(({ dev, ino }) => dev === stats.dev && ino === stats.ino);
  }

  close(): void {
    if (this.#scratch) rmSync(this.#scratch, { recursive: true, force: true });
  }

  #newFolder(): string {
    this.#scratch ??= mkdtempSync(join(tmpdir(), 'epicycle-trees-'));
    return mkdtempSync(join(this.#scratch, 'tree-'));
  }

  #add(folder: string, repository: Repository): void {
    this.#byFolder.set(folder, repository);
    if (this.#watched.has(repository.top)) return;

    this.stored.borrowFrom(repository);
    const index = new LiveIndex(repository, this.stored, join(this.#newFolder(), 'index'));
    this.#watched.set(repository.top, { repository, index, heads: new HeadWatch(repository) });
  }

  #isStillThere({ top, gitDir }: Repository): boolean {
    return this.#plain.has(top) || (existsSync(join(top, '.git')) && existsSync(join(gitDir, 'HEAD')));
  }

  async #differences(repository: Repository, from: string, to: TreeState): Promise<ChangedFile[]> {
    const { top, format } = repository;
    const differences = await this.stored.differences(from, to.tree).catch(async () => {
      // The store was deleted, with `.git` perhaps, so all that is uncommitted counts as changed.
      const committed = to.head && (await this.treeOfCommit(repository, to.head));
      return this.stored.differences(committed ?? emptyTree(format), to.tree);
    });
    const files = differences.map(({ before, after }) => ({ path: pathOf(after), isNew: isAbsent(before) }));

    // A nested repository is compared by its files, not by the commit that it is on.
    return files.filter(({ path }) => !this.#watched.has(join(top, path)) && !this.isOwnLog(join(top, path)));
  }

  async #lookAt(watched: WatchedTree): Promise<ChangedFile[]> {
    const { repository, index, heads, latest: previous } = watched;
    const { top } = repository;

    const position = this.#plain.has(top) ? { head: null } : await heads.look();
    const headTree = position.head ? await this.treeOfCommit(repository, position.head) : undefined;
    // A plain folder that was deleted stays watched, so that its files show as deleted.
    const content = existsSync(top) ? await index.snapshot(headTree) : { tree: emptyTree(repository.format) };
    watched.latest = { ...content, ...position };
    const { tree } = watched.latest;
    for (const path of index.nested) await this.watch(join(top, path));

    // What a repository held before it was first named is unknown, so all that is uncommitted there counts as new.
    const hasAppeared = previous === undefined && this.#looked;
    watched.first ??= hasAppeared ? (headTree ?? emptyTree(repository.format)) : tree;

    const files = await this.#differences(repository, previous?.tree ?? watched.first, watched.latest);
    const absolute = files.map((file) => ({ ...file, path: join(top, file.path) }));
    return hasAppeared ? [{ path: top, isNew: true }, ...absolute] : absolute;
  }
}

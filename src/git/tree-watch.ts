// Follows every repository in which a story may be built, from one snapshot to the next.
import { existsSync, lstatSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type GitOptions, tryGit } from './run-git.js';
import {
  type ChangedFile,
  changedFiles,
  findRepository,
  headTree,
  privateObjects,
  type Repository,
  snapshotTree,
  standInRepository,
} from './snapshot.js';

interface Watched {
  repository: Repository;
  store: GitOptions;
  /** The trees of the first look and of the latest. */
  first?: string;
  latest?: string;
}

export interface FileIdentity {
  dev: number;
  ino: number;
}

export class TreeWatch {
  readonly #watched = new Map<string, Watched>();
  readonly #byFolder = new Map<string, Repository>();
  #scratch: string | undefined;
  #looked = false;
  /** The root, when git does not follow it. */
  #plainRoot: string | undefined;

  /** Changes to `ownLogs` are not reported. */
  constructor(private readonly ownLogs: readonly FileIdentity[] = []) {}

  /** The watched repository that held `folder` when it was last named. */
  repositoryOf(folder: string): Repository | undefined {
    const repository = this.#byFolder.get(folder);
    return repository && this.#watched.has(repository.top) ? repository : undefined;
  }

  /** The tops of the watched repositories. A root that git does not follow is not one. */
  get tops(): string[] {
    return [...this.#watched.keys()].filter((top) => top !== this.#plainRoot);
  }

  /** The root is watched even outside git, or in a folder that its repository ignores. */
  async watchRoot(root: string): Promise<void> {
    if (this.repositoryOf(root)) return;
    const found = await findRepository(root);
    const ignored = found && found.top !== root && (await tryGit(root, ['check-ignore', '-q', '.'])).exitCode === 0;
    if (found && !ignored) return this.#add(root, found);
    const [repository, store] = await standInRepository(root, this.#newFolder());
    this.#plainRoot = root;
    this.#add(root, repository, store);
  }

  /** Once watched, always watched: a pass cannot hide a worktree by taking it out of the claim. */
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
      const exists = top === this.#plainRoot || existsSync(join(top, '.git'));
      changed.push(exists ? await this.#lookAt(watched) : [{ path: top, isNew: false }]);
      if (!exists) this.#watched.delete(top);
    }
    this.#looked = true;
    return changed.flat();
  }

  /** The paths, relative to its top, in which a repository differs from the first look. */
  async changedInRun(top: string): Promise<string[]> {
    const watched = this.#watched.get(top);
    if (!watched?.first || !watched.latest) return [];
    return (await this.#differences(watched, watched.first, watched.latest)).map(({ path }) => path);
  }

  close(): void {
    if (this.#scratch) rmSync(this.#scratch, { recursive: true, force: true });
  }

  #newFolder(): string {
    this.#scratch ??= mkdtempSync(join(tmpdir(), 'epicycle-trees-'));
    return mkdtempSync(join(this.#scratch, 'objects-'));
  }

  #add(folder: string, repository: Repository, store?: GitOptions): void {
    this.#byFolder.set(folder, repository);
    if (this.#watched.has(repository.top)) return;
    this.#watched.set(repository.top, { repository, store: store ?? privateObjects(repository, this.#newFolder()) });
  }

  async #differences({ repository: { top }, store }: Watched, from: string, to: string): Promise<ChangedFile[]> {
    const files = await changedFiles(top, from, to, store);
    // A nested repository is compared by its files, not by the commit that it is on.
    return files.filter(({ path }) => !this.#watched.has(join(top, path)) && !this.#isOwnLog(join(top, path)));
  }

  #isOwnLog(path: string): boolean {
    const stats = this.ownLogs.length > 0 && existsSync(path) ? lstatSync(path) : undefined;
    return stats?.nlink === 1 && this.ownLogs.some(({ dev, ino }) => dev === stats.dev && ino === stats.ino);
  }

  async #lookAt(watched: Watched): Promise<ChangedFile[]> {
    const { repository, store, latest } = watched;
    const { top } = repository;
    const { tree, nested } = await snapshotTree(repository, store);
    for (const path of nested) await this.watch(join(top, path));
    // What a repository held before it was first named is unknown, so all that is uncommitted there counts as new.
    const appeared = latest === undefined && this.#looked;
    watched.first ??= appeared ? await headTree(top) : tree;
    watched.latest = tree;
    const files = await this.#differences(watched, latest ?? watched.first, tree);
    const absolute = files.map((file) => ({ ...file, path: join(top, file.path) }));
    return appeared ? [{ path: top, isNew: true }, ...absolute] : absolute;
  }
}

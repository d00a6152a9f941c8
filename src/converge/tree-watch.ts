// Follows every repository in which a story may be built, from one snapshot to the next.
import { existsSync, lstatSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { GitOptions } from '../base/git.js';
import {
  changedPaths,
  findRepository,
  headTree,
  privateObjects,
  type Repository,
  snapshotTree,
} from './tree-snapshot.js';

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

  /** Changes to `ownLogs` are not reported. */
  constructor(private readonly ownLogs: readonly FileIdentity[] = []) {}

  /** The watched repository that held `folder` when it was last named. */
  repositoryOf(folder: string): Repository | undefined {
    const repository = this.#byFolder.get(folder);
    return repository && this.#watched.has(repository.top) ? repository : undefined;
  }

  /** Once watched, always watched: a pass cannot hide a worktree by taking it out of the claim. */
  async watch(folder: string): Promise<void> {
    // A plain folder may become a worktree at any time, so only a repository's own top is not asked about again.
    if (this.repositoryOf(folder)?.top === folder || !existsSync(folder)) return;
    const repository = await findRepository(folder);
    if (!repository) return;
    this.#byFolder.set(folder, repository);
    if (this.#watched.has(repository.top)) return;
    this.#scratch ??= mkdtempSync(join(tmpdir(), 'epicycle-trees-'));
    const store = privateObjects(repository, mkdtempSync(join(this.#scratch, 'objects-')));
    this.#watched.set(repository.top, { repository, store });
  }

  /** The absolute paths that changed since the last look. The first look finds none. */
  async look(): Promise<string[]> {
    const changed: string[][] = [];
    // Nested repositories join the map while it is being walked.
    for (const [top, watched] of this.#watched) {
      const exists = existsSync(join(top, '.git'));
      changed.push(exists ? await this.#lookAt(watched) : [top]);
      if (!exists) this.#watched.delete(top);
    }
    this.#looked = true;
    return changed.flat();
  }

  /** The paths, relative to its top, in which a repository differs from the first look. */
  async changedInRun(top: string): Promise<string[]> {
    const watched = this.#watched.get(top);
    return watched?.first && watched.latest ? this.#differences(watched, watched.first, watched.latest) : [];
  }

  close(): void {
    if (this.#scratch) rmSync(this.#scratch, { recursive: true, force: true });
  }

  async #differences({ repository: { top }, store }: Watched, from: string, to: string): Promise<string[]> {
    const paths = await changedPaths(top, from, to, store);
    return this.ownLogs.length > 0 ? paths.filter((path) => !this.#isOwnLog(join(top, path))) : paths;
  }

  #isOwnLog(path: string): boolean {
    const stats = existsSync(path) ? lstatSync(path) : undefined;
    return stats?.nlink === 1 && this.ownLogs.some(({ dev, ino }) => dev === stats.dev && ino === stats.ino);
  }

  async #lookAt(watched: Watched): Promise<string[]> {
    const { repository, store, latest } = watched;
    const { top } = repository;
    const { tree, nested } = await snapshotTree(repository, store);
    for (const path of nested) await this.watch(join(top, path));
    // What a repository held before it was first named is unknown, so all that is uncommitted there counts as new.
    const appeared = latest === undefined && this.#looked;
    watched.first ??= appeared ? await headTree(top) : tree;
    watched.latest = tree;
    const paths = await this.#differences(watched, latest ?? watched.first, tree);
    return [...(appeared ? [top] : []), ...paths.map((path) => join(top, path))];
  }
}

// The history of the working trees, from git.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Files } from '../../base/files.js';
import { toRootRelative } from '../../base/paths.js';
import { baseTips, baseWithin, broughtIn, forkPoint, oldVersions, survivingCommit } from '../../git/commits.js';
import { emptyTree, formatOf } from '../../git/object-ids.js';
import { findRepository, type Repository } from '../../git/snapshot.js';
import type { StoredTrees } from '../../git/stored-trees.js';
import type { Snapshot, TreeState } from '../../git/tree-state.js';
import type { TreeWatch } from '../../git/tree-watch.js';
import { isBlob, pathOf, type TreeDifference, type TreeEntry } from '../../git/trees.js';
import type { FileDiff, LineCounts, TreeHistory } from './history.js';
import { placeOf, snapshotFiles } from './snapshot-files.js';

/** How one tree changed. `from` is the tree that it was compared with. */
interface Comparison {
  top: string;
  from: string;
  to: string;
  differences: TreeDifference[];
}

const contentId = (entry: TreeEntry): string | null => (isBlob(entry) ? entry.id : null);

const commitsOf = ({ head, merging }: TreeState): string[] => [head, merging].filter((id) => typeof id === 'string');

export function treeHistory(trees: TreeWatch, root: string): TreeHistory {
  return new DiskHistory(trees, root);
}

class DiskHistory implements TreeHistory {
  /** The repositories that a snapshot from an earlier run names, and this run does not watch. */
  readonly #unwatched = new Map<string, Repository | undefined>();
  readonly #survivors = new Map<string, string | undefined>();

  constructor(
    private readonly trees: TreeWatch,
    private readonly root: string,
  ) {}

  current(): Snapshot {
    return this.trees.snapshot(this.root);
  }

  async diff(from: Snapshot, to: Snapshot): Promise<FileDiff[]> {
    const files = new Map<string, FileDiff>();

    for (const { top, differences } of await this.#compare(from, to)) {
      for (const { before, after } of differences) {
        const path = this.#shown(top, pathOf(after));
        const isFile = isBlob(before) || isBlob(after);
        if (path && isFile) files.set(path, { path, before: contentId(before), after: contentId(after) });
      }
    }
    return [...files.values()];
  }

  async lineCounts(from: Snapshot, to: Snapshot): Promise<Map<string, LineCounts>> {
    const files = await this.diff(from, to);
    const counts = new Map<string, LineCounts>(files.map(({ path }) => [path, { added: null, removed: null }]));

    for (const comparison of await this.#compare(from, to)) {
      if (comparison.differences.length === 0) continue;

      for (const { path, added, removed } of await this.trees.stored.changedLines(comparison.from, comparison.to)) {
        const shown = this.#shown(comparison.top, path);
        if (shown && counts.has(shown)) counts.set(shown, { added, removed });
      }
    }
    return counts;
  }

  read(_path: string, id: string): Promise<Uint8Array | undefined> {
    return this.trees.stored.blob(id);
  }

  filesAt(snapshot: Snapshot): Files {
    return snapshotFiles(this.root, snapshot, () => this.#open(snapshot));
  }

  async idsAt(snapshot: Snapshot, paths: readonly string[]): Promise<Map<string, string | null>> {
    const stored = await this.#open(snapshot);
    const ids = new Map<string, string | null>(paths.map((path) => [path, null]));
    const places = paths.map((path) => ({ path, place: placeOf(this.root, snapshot, path) }));

    for (const [key, { tree }] of Object.entries(snapshot)) {
      const wanted = new Map(places.flatMap(({ path, place }) => (place?.key === key ? [[place.inner, path]] : [])));
      if (wanted.size === 0) continue;

      for (const entry of await stored.files(tree, [...wanted.keys()]).catch(() => [])) {
        const path = wanted.get(pathOf(entry));
        if (path !== undefined) ids.set(path, contentId(entry));
      }
    }
    return ids;
  }

  committed(snapshot: Snapshot): Promise<Snapshot> {
    return this.#atCommits(snapshot, async (key, repository, head) => {
      const now = this.current()[key]?.head ?? null;
      if (head === now) return head;

      const move = `${key} ${head} ${now}`;
      if (!this.#survivors.has(move)) this.#survivors.set(move, await survivingCommit(repository, head, now));
      return this.#survivors.get(move);
    });
  }

  sharedCommit(snapshot: Snapshot): Promise<Snapshot> {
    return this.#atCommits(snapshot, async (key, repository, head) => {
      const now = this.current()[key]?.head ?? head;
      return now === head ? head : forkPoint(repository, head, [now]);
    });
  }

  async oldVersions(path: string, word: string): Promise<Snapshot[]> {
    const place = placeOf(this.root, this.current(), path);
    const repository = place && (await this.#repositoryAt(place.key));
    if (!repository || !place.state.head) return [];

    const versions: Snapshot[] = [];
    for (const commit of await oldVersions(repository, place.state.head, place.inner, word)) {
      versions.push({ [place.key]: await this.#stateAt(place.key, commit, place.state) });
    }
    return versions;
  }

  storyStart(snapshot: Snapshot, storyBranch: string): Promise<Snapshot> {
    return this.#atCommits(snapshot, async (key, repository, head) => {
      const heads = this.trees.treeAt(resolve(this.root, key))?.heads;
      if (heads?.branch !== storyBranch) return head;

      const tips = await baseTips(repository, heads.activitySince(head));
      return (await forkPoint(repository, head, tips)) ?? head;
    });
  }

  async mergedBase(from: Snapshot, to: Snapshot): Promise<{ before: Snapshot; after: Snapshot } | undefined> {
    const before: Record<string, TreeState> = {};
    const after: Record<string, TreeState> = {};

    for (const [key, later] of Object.entries(to)) {
      const earlier = from[key];
      const watched = this.trees.treeAt(resolve(this.root, key));
      if (!earlier || !watched || commitsOf(earlier).join() === commitsOf(later).join()) continue;

      const { repository, heads } = watched;
      const activity = heads.activitySince(earlier.head);
      const tips = await baseTips(repository, activity);
      const had = await baseWithin(repository, commitsOf(earlier), tips);
      const has = await baseWithin(repository, commitsOf(later), tips);
      const brought = had && has && (await broughtIn(repository, had, has, activity));
      if (!brought) continue;

      before[key] = await this.#stateAt(key, had, later);
      after[key] = await this.#stateAt(key, brought, later);
    }
    return Object.keys(after).length > 0 ? { before, after } : undefined;
  }

  /** The path relative to the root. Undefined for a log that this run writes itself. */
  #shown(top: string, path: string): string | undefined {
    const absolute = join(top, path);
    return this.trees.isOwnLog(absolute) ? undefined : toRootRelative(this.root, absolute);
  }

  async #repositoryAt(key: string): Promise<Repository | undefined> {
    const top = resolve(this.root, key);
    const watched = this.trees.treeAt(top);
    if (watched) return watched.repository;

    if (!this.#unwatched.has(top)) {
      // A worktree that is gone most likely belonged to the root's repository, which still has its commits.
      const repository = await findRepository(existsSync(top) ? top : this.root);
      if (repository) this.trees.stored.borrowFrom(repository);
      this.#unwatched.set(top, repository);
    }
    return this.#unwatched.get(top);
  }

  async #open(snapshot: Snapshot): Promise<StoredTrees> {
    for (const key of Object.keys(snapshot)) await this.#repositoryAt(key);
    return this.trees.stored;
  }

  /** The tree at `key` as `commit` has it. Without that commit it is empty, in the object format of `like`. */
  async #stateAt(key: string, commit: string | null | undefined, like: TreeState): Promise<TreeState> {
    const repository = await this.#repositoryAt(key);
    const tree = repository && commit && (await this.trees.treeOfCommit(repository, commit));
    return tree ? { tree, head: commit } : { tree: emptyTree(formatOf(like.tree)), head: null };
  }

  /** Each tree of `snapshot` at the commit that `choose` picks, given its HEAD. */
  async #atCommits(
    snapshot: Snapshot,
    choose: (key: string, repository: Repository, head: string) => Promise<string | undefined>,
  ): Promise<Snapshot> {
    const states: Record<string, TreeState> = {};

    for (const [key, state] of Object.entries(snapshot)) {
      const repository = await this.#repositoryAt(key);
      const commit = repository && state.head && (await choose(key, repository, state.head));
      states[key] = await this.#stateAt(key, commit, state);
    }
    return states;
  }

  /** The commit to compare a tree with when `from` lacks it. */
  async #startOfNewTree(key: string, { head }: TreeState, from: Snapshot): Promise<string | null> {
    const home = placeOf(this.root, from, '.') ?? placeOf(this.root, this.current(), '.');
    const repository = await this.#repositoryAt(key);
    if (!head || !repository || !home?.state.head) return head;

    const isWorktreeOfRoot = repository.commonDir === (await this.#repositoryAt(home.key))?.commonDir;
    if (!isWorktreeOfRoot) return head;

    const rootHead = this.current()[home.key]?.head ?? home.state.head;
    return (await forkPoint(repository, head, [home.state.head, rootHead])) ?? head;
  }

  async #compare(from: Snapshot, to: Snapshot): Promise<Comparison[]> {
    const comparisons: Comparison[] = [];

    for (const [key, later] of Object.entries(to)) {
      const comparison = await this.#compareTree(key, from, later);
      if (comparison) comparisons.push(comparison);
    }
    return comparisons;
  }

  /** If the earlier tree was pruned, its HEAD is used instead. If that commit is gone too, the later HEAD is. */
  async #compareTree(key: string, from: Snapshot, later: TreeState): Promise<Comparison | undefined> {
    const stored = await this.#open({ [key]: later });
    const against = (tree: string): Promise<Comparison | undefined> =>
      stored.differences(tree, later.tree).then(
        (differences) => ({ top: resolve(this.root, key), from: tree, to: later.tree, differences }),
        () => undefined,
      );

    const earlier = from[key];
    const direct = earlier && (await against(earlier.tree));
    if (direct) return direct;

    const commit = earlier ? earlier.head : await this.#startOfNewTree(key, later, from);
    const start = await this.#stateAt(key, commit, later);
    const isGone = commit !== null && start.head === null;
    return against(isGone ? (await this.#stateAt(key, later.head, later)).tree : start.tree);
  }
}

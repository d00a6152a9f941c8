// An index that follows one working tree for a whole run, so that each snapshot reads only the files that changed.
// It holds what a fresh copy of the real index would hold after `git add --all`.
import { rmSync } from 'node:fs';
import { DISTRUST } from './distrust.js';
import { ExactIndex } from './exact-index.js';
import { IgnoreRules } from './ignore-rules.js';
import {
  addAll,
  bytePath,
  contentIdsInIndex,
  copyIndex,
  entryAt,
  isLeftOut,
  listFiles,
  stampOf,
  type UnusualEntry,
  unhide,
  unusualEntries,
  updateGitIndex,
} from './index-entries.js';
import { type GitOptions, git } from './run-git.js';
import type { Repository } from './snapshot.js';
import { borrowing, OBJECTS_AS_THEY_ARE } from './store.js';
import type { StoredTrees } from './stored-trees.js';
import type { TreeState } from './tree-state.js';
import { GITLINK_MODE, isAbsent, isBlob, pathOf, stage, type TreeEntry } from './trees.js';

const IGNORED_ENTRIES = ['--cached', '--ignored', '--exclude-standard'];

type Content = Pick<TreeState, 'tree' | 'exact'>;

const contentOf = (tree: string, exact: string | undefined): Content => (exact ? { tree, exact } : { tree });

export class LiveIndex {
  readonly #top: string;
  /** With these options git sees the store's objects alone, so it writes to the store all that the store lacks. */
  readonly #own: GitOptions;
  readonly #rules: IgnoreRules;
  readonly #exact: ExactIndex;

  #content: Content | undefined;
  #ownStamp = '';
  #realStamp = '';
  #storeStamp = '';
  #nested = new Set<string>();
  /** The nested repositories that have no commit yet. */
  #unborn: string[] = [];
  /** The files that a sparse checkout leaves out. */
  #leftOut: string[] = [];
  /** The files that the real index tracks although they are ignored, and whether this index has each. */
  #forced = new Map<string, boolean>();

  constructor(
    private readonly repository: Repository,
    private readonly stored: StoredTrees,
    private readonly file: string,
  ) {
    const { top, gitDir, format } = repository;
    const place = { ...OBJECTS_AS_THEY_ARE, GIT_DIR: gitDir, GIT_WORK_TREE: top };

    this.#top = top;
    this.#own = { env: { ...place, GIT_INDEX_FILE: file, GIT_OBJECT_DIRECTORY: stored.store.objects(format) } };
    this.#rules = new IgnoreRules(repository);
    this.#exact = new ExactIndex(repository, stored, `${file}-exact`, this.#own);
  }

  /** Submodules and other repositories inside this one, relative to its top. A tree holds only their commit. */
  get nested(): string[] {
    return [...[...this.#nested].map((path) => pathOf({ path })), ...this.#unborn];
  }

  /** Every file that is not ignored. The store holds all of it. */
  async snapshot(headTree: string | undefined): Promise<Content> {
    const previous = this.#content;
    // A store that was deleted, even if it has been made again, lacks the content that this index names.
    const canContinue = previous !== undefined && this.#storeStamp === this.stored.store.stamp(this.repository.format);

    this.#content = canContinue ? await this.#update(previous) : await this.#seed(headTree);
    this.#ownStamp = stampOf(this.file);
    return this.#content;
  }

  /** Starts from the real index, which knows the ids of the files that have not changed. */
  async #seed(headTree: string | undefined): Promise<Content> {
    const { store } = this.stored;
    await store.create(this.repository.format);
    this.#storeStamp = store.stamp(this.repository.format);

    this.#realStamp = stampOf(this.repository.index);
    await Promise.all([this.#copyRealIndex(this.file), this.#rules.locate(this.#own)]);
    this.#rules.remember();

    const ids = await contentIdsInIndex(this.#top, this.#own);
    await store.adopt(headTree ? [headTree, ...ids] : ids, this.repository);

    await this.#reconcileFreshCopy();
    await this.#addFiles();

    const [tree, unusual] = await Promise.all([this.#writeTree(), unusualEntries(this.#top, this.#own)]);
    this.#nested = new Set(unusual.filter(({ mode }) => mode === GITLINK_MODE).map(({ path }) => path));
    return contentOf(tree, await this.#exact.seed(tree));
  }

  async #update(previous: Content): Promise<Content> {
    const isStale = stampOf(this.repository.index) !== this.#realStamp || this.#rules.changedOutsideTree();
    if (isStale) await this.#reconcile();
    await this.#addFiles();

    // Git leaves the index alone when no file has changed.
    if (stampOf(this.file) === this.#ownStamp) return previous;

    let tree = await this.#writeTree();
    let changed = await this.#changedEntries(previous.tree, tree);
    if (this.#rules.changedAround(changed.map(({ path }) => path))) {
      tree = await this.#reconciledTree();
      changed = await this.#changedEntries(previous.tree, tree);
    }

    for (const entry of changed) {
      if (isAbsent(entry) && this.#forced.has(entry.path)) this.#forced.set(entry.path, false);
      if (entry.mode === GITLINK_MODE) this.#nested.add(entry.path);
      else this.#nested.delete(entry.path);
    }
    return contentOf(tree, await this.#exact.update(tree, changed));
  }

  async #changedEntries(from: string, to: string): Promise<TreeEntry[]> {
    return (await this.stored.differences(from, to)).map(({ after }) => after);
  }

  async #reconciledTree(): Promise<string> {
    await this.#reconcile();
    await this.#addFiles();
    return this.#writeTree();
  }

  #writeTree(): Promise<string> {
    // A partial clone lacks the content of the files that its sparse checkout leaves out.
    return git(this.#top, [...DISTRUST, 'write-tree', '--missing-ok'], this.#own);
  }

  /** A split or a sparse index depends on the repository. Writing the copy once makes it whole. */
  async #copyRealIndex(copy: string): Promise<GitOptions> {
    rmSync(copy, { force: true });
    copyIndex(this.repository.index, copy);

    const env = { ...this.#own.env, GIT_INDEX_FILE: copy };
    const withRepository = { env: { ...env, ...borrowing([this.repository]) } };
    await git(this.#top, [...DISTRUST, 'update-index', '--force-write-index'], withRepository);
    return { env };
  }

  /** `git add --all`, and the two kinds of file that it would pass over. */
  async #addFiles(): Promise<void> {
    const appeared = new Set(this.#leftOut.filter((path) => entryAt(bytePath(this.#top, path))));
    await unhide(this.#top, [...appeared], this.#own);
    this.#leftOut = this.#leftOut.filter((path) => !appeared.has(path));

    this.#unborn = await addAll(this.#top, this.#own);

    const isFile = (path: string): boolean => entryAt(bytePath(this.#top, path))?.isDirectory() === false;
    const returned = [...this.#forced].filter(([path, isHeld]) => !isHeld && isFile(path)).map(([path]) => path);
    if (returned.length === 0) return;

    await addAll(this.#top, this.#own, returned);
    for (const path of returned) this.#forced.set(path, true);
  }

  /**
   * Brings this index in line with the real index and the ignore rules, whose changes do not show in the working
   * files.
   */
  async #reconcile(): Promise<void> {
    const top = this.#top;
    this.#realStamp = stampOf(this.repository.index);
    this.#rules.remember();

    const real = await this.#copyRealIndex(`${this.file}-real`);
    const [realUnusual, ownUnusual] = await Promise.all([unusualEntries(top, real), unusualEntries(top, this.#own)]);
    await this.#unhide(ownUnusual);

    await this.#takeUnreadable(realUnusual);
    await this.#dropIgnored(real);
  }

  /**
   * As `#reconcile`, for an index that has just been copied from the real one. The real one then need not be read
   * again.
   */
  async #reconcileFreshCopy(): Promise<void> {
    const [unusual, forced] = await Promise.all([
      unusualEntries(this.#top, this.#own),
      listFiles(this.#top, IGNORED_ENTRIES, this.#own),
    ]);
    this.#forced = new Map(forced.map((path) => [path, true]));

    await this.#unhide(unusual);
    await this.#takeUnreadable(unusual);
  }

  #unhide(unusual: readonly UnusualEntry[]): Promise<void> {
    const hidden = unusual.filter(({ isHidden }) => isHidden).map(({ path }) => path);
    return unhide(this.#top, hidden, this.#own);
  }

  /** Neither a file that a sparse checkout leaves out nor a submodule that is not checked out can be read from disk. */
  async #takeUnreadable(realUnusual: readonly UnusualEntry[]): Promise<void> {
    const leftOut = realUnusual.filter((entry) => isLeftOut(this.#top, entry));
    const taken = [...leftOut, ...realUnusual.filter(({ mode }) => mode === GITLINK_MODE)];
    this.#leftOut = leftOut.map(({ path }) => path);
    if (taken.length === 0) return;

    const ids = leftOut.filter(isBlob).map(({ id }) => id);
    await this.stored.store.adopt(ids, this.repository);
    await stage(this.#top, taken, this.#own, DISTRUST);
    await updateGitIndex(this.#top, ['--skip-worktree'], this.#leftOut, this.#own);
  }

  /** An ignored file belongs in a snapshot only while the real index tracks it. */
  async #dropIgnored(real: GitOptions): Promise<void> {
    const [tracked, held] = await Promise.all([
      listFiles(this.#top, IGNORED_ENTRIES, real),
      listFiles(this.#top, IGNORED_ENTRIES, this.#own).then((paths) => new Set(paths)),
    ]);
    this.#forced = new Map(tracked.map((path) => [path, held.has(path)]));

    const dropped = [...held].filter((path) => !this.#forced.has(path));
    await updateGitIndex(this.#top, ['--force-remove'], dropped, this.#own);
  }
}

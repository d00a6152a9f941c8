// An index that follows one working tree for a whole run, so that each snapshot reads only the files that changed.
// It holds what a fresh copy of the real index would hold after `git add --all`.
import { rmSync } from 'node:fs';
import { DISTRUST } from './distrust.js';
import { ExactIndex } from './exact-index.js';
import { IgnoreRules } from './ignore-rules.js';
import {
  addAll,
  bytePath,
  copyIndex,
  entryAt,
  isLeftOut,
  listFiles,
  stampOf,
  unhide,
  unusualEntries,
  updateIndex,
} from './index-entries.js';
import { type GitOptions, git } from './run-git.js';
import type { Repository } from './snapshot.js';
import { borrowing, OBJECTS_AS_THEY_ARE } from './store.js';
import type { StoredTrees } from './stored-trees.js';
import type { TreeState } from './tree-state.js';
import { GITLINK_MODE, isAbsent, pathOf, stage } from './trees.js';

const IGNORED_ENTRIES = ['--cached', '--ignored', '--exclude-standard'];

type Content = Pick<TreeState, 'tree' | 'exact'>;

const contentOf = (tree: string, exact: string | undefined): Content => (exact ? { tree, exact } : { tree });

export class LiveIndex {
  readonly #top: string;
  /** With these options git sees the store's objects alone, so it writes to the store all that the store lacks. */
  readonly #own: GitOptions;
  readonly #borrowing: GitOptions;
  readonly #real: GitOptions;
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
    const { top, gitDir, index, format } = repository;
    const place = { ...OBJECTS_AS_THEY_ARE, GIT_DIR: gitDir, GIT_WORK_TREE: top };

    this.#top = top;
    this.#own = { env: { ...place, GIT_INDEX_FILE: file, GIT_OBJECT_DIRECTORY: stored.store.objects(format) } };
    this.#borrowing = { env: { ...this.#own.env, ...borrowing([repository]) } };
    this.#real = { env: { ...this.#borrowing.env, GIT_INDEX_FILE: index } };
    this.#rules = new IgnoreRules(repository);
    this.#exact = new ExactIndex(repository, stored, `${file}-exact`, this.#own);
  }

  /** Submodules and other repositories inside this one, relative to its top. A tree holds only their commit. */
  get nested(): string[] {
    return [...[...this.#nested].map((path) => pathOf({ path })), ...this.#unborn];
  }

  /** Every file that is not ignored. The store holds all of it. */
  async snapshot(): Promise<Content> {
    const previous = this.#content;
    // A store that was deleted, even if it has been made again, lacks the content that this index names.
    const canContinue = previous !== undefined && this.#storeStamp === this.stored.store.stamp(this.repository.format);

    this.#content = canContinue ? await this.#update(previous) : await this.#seed();
    this.#ownStamp = stampOf(this.file);
    return this.#content;
  }

  /** Starts from the real index, which knows the ids of the files that have not changed. */
  async #seed(): Promise<Content> {
    await this.stored.store.create(this.repository.format);
    this.#storeStamp = this.stored.store.stamp(this.repository.format);
    rmSync(this.file, { force: true });
    copyIndex(this.repository.index, this.file);
    // A split or a sparse index depends on the repository. Writing it once makes it whole.
    await git(this.#top, [...DISTRUST, 'update-index', '--force-write-index'], this.#borrowing);

    await this.#rules.locate(this.#real);
    await this.#reconcile();
    const tree = await this.#addAndAdopt();

    const unusual = await unusualEntries(this.#top, this.#own);
    this.#nested = new Set(unusual.filter(({ mode }) => mode === GITLINK_MODE).map(({ path }) => path));
    return contentOf(tree, await this.#exact.seed(tree));
  }

  async #update(content: Content): Promise<Content> {
    const previous = content.tree;
    const isStale = stampOf(this.repository.index) !== this.#realStamp || this.#rules.changedOutsideTree();
    let tree = isStale ? await this.#reconcileAndAdd() : await this.#add();
    if (tree === undefined) return content;

    let differences = await this.stored.differences(previous, tree);
    if (this.#rules.changedAround(differences.map(({ after }) => after.path))) {
      tree = await this.#reconcileAndAdd();
      differences = await this.stored.differences(previous, tree);
    }

    for (const { after } of differences) {
      if (isAbsent(after) && this.#forced.has(after.path)) this.#forced.set(after.path, false);
      if (after.mode === GITLINK_MODE) this.#nested.add(after.path);
      else this.#nested.delete(after.path);
    }

    const changed = differences.map(({ after }) => after);
    return contentOf(tree, await this.#exact.update(tree, changed));
  }

  async #reconcileAndAdd(): Promise<string> {
    const tookEntries = await this.#reconcile();
    if (tookEntries) return this.#addAndAdopt();

    await this.#addFiles(this.#own);
    return this.#writeTree(this.#own);
  }

  /** Undefined when no file has changed, which shows in that git left the index alone. */
  async #add(): Promise<string | undefined> {
    await this.#addFiles(this.#own);
    if (stampOf(this.file) === this.#ownStamp) return undefined;
    return this.#writeTree(this.#own);
  }

  /** For an index with entries from the real one, whose content the store may lack. */
  async #addAndAdopt(): Promise<string> {
    await this.#addFiles(this.#borrowing);
    const tree = await this.#writeTree(this.#borrowing);
    await this.stored.store.adopt(tree, this.repository);
    return tree;
  }

  #writeTree(options: GitOptions): Promise<string> {
    // A partial clone lacks the content of the files that its sparse checkout leaves out.
    return git(this.#top, [...DISTRUST, 'write-tree', '--missing-ok'], options);
  }

  /** `git add --all`, and the two kinds of file that it would pass over. */
  async #addFiles(options: GitOptions): Promise<void> {
    const appeared = new Set(this.#leftOut.filter((path) => entryAt(bytePath(this.#top, path))));
    await unhide(this.#top, [...appeared], options);
    this.#leftOut = this.#leftOut.filter((path) => !appeared.has(path));

    this.#unborn = await addAll(this.#top, options);

    const isFile = (path: string): boolean => entryAt(bytePath(this.#top, path))?.isDirectory() === false;
    const returned = [...this.#forced].filter(([path, isHeld]) => !isHeld && isFile(path)).map(([path]) => path);
    if (returned.length === 0) return;

    await addAll(this.#top, options, returned);
    for (const path of returned) this.#forced.set(path, true);
  }

  /**
   * Takes over what the real index and the ignore rules decide, and the files alone do not show.
   * Returns whether it copied entries from the real index.
   */
  async #reconcile(): Promise<boolean> {
    const top = this.#top;
    this.#realStamp = stampOf(this.repository.index);
    this.#rules.remember();

    const [realUnusual, realIgnored, ownUnusual, ownIgnored] = await Promise.all([
      unusualEntries(top, this.#real),
      listFiles(top, IGNORED_ENTRIES, this.#real),
      unusualEntries(top, this.#borrowing),
      listFiles(top, IGNORED_ENTRIES, this.#borrowing),
    ]);

    const hidden = ownUnusual.filter(({ isHidden }) => isHidden).map(({ path }) => path);
    await unhide(top, hidden, this.#borrowing);

    // An ignored file belongs in a snapshot only while the real index tracks it.
    const held = new Set(ownIgnored);
    this.#forced = new Map(realIgnored.map((path) => [path, held.has(path)]));
    const dropped = ownIgnored.filter((path) => !this.#forced.has(path));
    await updateIndex(top, ['--force-remove'], dropped, this.#borrowing);

    // Neither a file that a sparse checkout leaves out nor a submodule that is not checked out can be read from disk.
    const leftOut = realUnusual.filter((entry) => isLeftOut(top, entry));
    const taken = [...leftOut, ...realUnusual.filter(({ mode }) => mode === GITLINK_MODE)];
    this.#leftOut = leftOut.map(({ path }) => path);
    if (taken.length > 0) await stage(top, taken, this.#borrowing, DISTRUST);
    await updateIndex(top, ['--skip-worktree'], this.#leftOut, this.#borrowing);

    return leftOut.length > 0;
  }
}

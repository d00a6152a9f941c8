// A project's files in any tree of the saving job's bare repository. Nothing is checked out.
import { join, posix } from 'node:path';
import { inputError } from '../../base/errors.js';
import type { FileEdit, Files } from '../../base/files.js';
import type { FileDiff } from '../../engine/checkpoints/history.js';
import { snapshotFiles } from '../../engine/checkpoints/snapshot-files.js';
import type { StoryFileId } from '../../engine/records/record.js';
import { editedTree } from '../../git/edited-tree.js';
import { Store } from '../../git/store.js';
import { StoredTrees } from '../../git/stored-trees.js';
import { isBlob, pathOf, type TreeEntry } from '../../git/trees.js';
import { NEVER_SAVED } from './patched-tree.js';

const contentId = (entry: TreeEntry): string | null => (isBlob(entry) ? entry.id : null);

/** A tree is named by its own id or by a commit's. Paths are relative to the project's root. */
export class ProjectTrees {
  readonly #trees: StoredTrees;

  /** `prefix` is the root's path in the repository. */
  constructor(
    readonly repo: string,
    readonly prefix: string,
  ) {
    this.#trees = new StoredTrees(new Store(join(repo, 'reading')));
    this.#trees.borrowFrom({ top: repo, gitDir: repo, commonDir: repo, index: join(repo, 'index'), format: 'sha1' });
  }

  /** A path in the repository, as the project names it. */
  relative(path: string): string {
    return posix.relative(`/top/${this.prefix}`, `/top/${path}`) || '.';
  }

  files(tree: string): Files {
    const snapshot = { [this.relative('.')]: { tree, head: null } };
    return snapshotFiles(join(this.repo, this.prefix), snapshot, async () => this.#trees);
  }

  /** The tree that the edits make of `tree`. */
  async edited(tree: string, edits: readonly FileEdit[]): Promise<string> {
    const inRepository = edits.map(({ path, bytes }) => ({ path: posix.join(this.prefix, path), bytes }));
    const edited = await editedTree(this.repo, tree, inRepository);

    // An agent could have left a symbolic link where an edit goes.
    const changed = (await this.#trees.differences(tree, edited)).map(({ after }) => pathOf(after));
    const astray = changed.find((path) => NEVER_SAVED.test(path) && !inRepository.some((edit) => edit.path === path));
    if (!astray) return edited;

    throw inputError({ code: 'BAD_LINK', message: `a symbolic link leads to ${astray}`, fix: 'Remove the link.' });
  }

  async diff(from: string, to: string): Promise<FileDiff[]> {
    const differences = await this.#trees.differences(from, to);
    return differences
      .filter(({ before, after }) => isBlob(before) || isBlob(after))
      .map(({ before, after }) => ({
        path: this.relative(pathOf(after)),
        before: contentId(before),
        after: contentId(after),
      }));
  }

  async ids(tree: string): Promise<StoryFileId[]> {
    const entries = await this.#trees.files(tree);
    return entries.filter(isBlob).map((entry) => ({ path: this.relative(pathOf(entry)), id: entry.id }));
  }

  /** Undefined for an absent file, and for one that is too large to read. */
  async content(id: string | null): Promise<Uint8Array | undefined> {
    return id === null ? undefined : this.#trees.blob(id);
  }
}

// Git converts some files as it stores them: it turns CRLF into LF, say, or runs a filter. That cannot always be undone,
// so a second index keeps those files byte for byte. In a tree where git converts nothing, it costs nothing.
import { rmSync } from 'node:fs';
import { posix } from 'node:path';
import { DISTRUST } from './distrust.js';
import { askGit, type GitOptions, git, gitBytes, tryGit } from './run-git.js';
import type { Repository } from './snapshot.js';
import type { StoredTrees } from './stored-trees.js';
import { isBlob, stage, type TreeEntry } from './trees.js';

const CONVERSIONS = new Set(['text', 'eol', 'crlf', 'ident', 'filter', 'working-tree-encoding']);

const isAttributesFile = ({ path }: TreeEntry): boolean => posix.basename(path) === '.gitattributes';

/** Which of `paths` have an attribute that converts them, and which Git LFS keeps. */
export async function conversionsOf(
  top: string,
  paths: readonly string[],
  options: GitOptions,
): Promise<{ converted: Set<string>; inLfs: Set<string> }> {
  const found = { converted: new Set<string>(), inLfs: new Set<string>() };
  if (paths.length === 0) return found;

  const input = Buffer.from(paths.map((path) => `${path}\0`).join(''), 'latin1');
  const listing = await gitBytes(top, [...DISTRUST, 'check-attr', '--all', '-z', '--stdin'], { ...options, input });

  for (const [, path = '', name = '', value] of listing
    .toString('latin1')
    .matchAll(/([^\0]+)\0([^\0]+)\0([^\0]*)\0/g)) {
    if (name === 'filter' && value === 'lfs') found.inLfs.add(path);
    if (CONVERSIONS.has(name) && value !== 'unset') found.converted.add(path);
  }
  return found;
}

export class ExactIndex {
  /** Whether `core.autocrlf` may convert any file. */
  #convertsAll = false;
  #hasAttributes = false;
  #paths = new Set<string>();

  /** `converting` are the options under which git reads the repository's own config and attributes. */
  constructor(
    private readonly repository: Repository,
    private readonly stored: StoredTrees,
    private readonly file: string,
    private readonly converting: GitOptions,
  ) {}

  /** The exact tree for the files of `tree`, or undefined if git converts none of them. */
  async seed(tree: string): Promise<string | undefined> {
    const [autocrlf, files] = await Promise.all([
      askGit(this.repository.top, ['config', 'core.autocrlf'], this.converting),
      this.stored.files(tree),
    ]);
    this.#convertsAll = !/^(?:false|no|off|0)$/i.test(autocrlf ?? 'false');
    this.#paths = new Set();
    rmSync(this.file, { force: true });

    await this.#follow(files);
    this.#hasAttributes = this.#paths.size > 0 || files.some(isAttributesFile);
    return this.#writeTree();
  }

  /** The same, given the entries of `tree` that changed since the last call. */
  async update(tree: string, changed: readonly TreeEntry[]): Promise<string | undefined> {
    if (changed.some(isAttributesFile)) return this.seed(tree);
    if (!this.#convertsAll && !this.#hasAttributes) return undefined;

    await this.#follow(changed);
    return this.#writeTree();
  }

  /** The entries get no size or time, which makes git read their files. */
  async #follow(entries: readonly TreeEntry[]): Promise<void> {
    const { top, format } = this.repository;
    const files = entries.filter(isBlob);
    const paths = files.map(({ path }) => path);
    const { converted, inLfs } = await conversionsOf(top, paths, this.converting);

    // Git LFS has its own copy of each file, and those are too large to keep twice.
    const added = files.filter(({ path }) => (this.#convertsAll || converted.has(path)) && !inLfs.has(path));
    const gone = entries.filter((entry) => !isBlob(entry) && this.#paths.has(entry.path));
    if (added.length + gone.length === 0) return;

    const removals = gone.map((entry) => ({ ...entry, mode: '000000' }));
    await stage(top, [...removals, ...added], this.stored.store.unconverted(format, top, this.file), DISTRUST);
    for (const { path } of gone) this.#paths.delete(path);
    for (const { path } of added) this.#paths.add(path);
  }

  async #writeTree(): Promise<string | undefined> {
    if (this.#paths.size === 0) return undefined;

    const { top, format } = this.repository;
    const options = this.stored.store.unconverted(format, top, this.file);
    // A file that cannot be read keeps its converted content, which is better than none.
    await tryGit(top, [...DISTRUST, 'add', '--update', '--ignore-errors'], options);
    return git(top, [...DISTRUST, 'write-tree', '--missing-ok'], options);
  }
}

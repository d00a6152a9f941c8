// Moves files between the store and a working tree. No index, branch or stash of the user's is touched.
import { chmodSync, mkdirSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { DISTRUST } from './distrust.js';
import { conversionsOf } from './exact-index.js';
import { bytePath, entryAt, updateGitIndex } from './index-entries.js';
import { formatOf, type ObjectFormat } from './object-ids.js';
import { git, tryGit } from './run-git.js';
import type { Repository } from './snapshot.js';
import type { Store } from './store.js';
import { LINK_MODE, stage, type TreeEntry, withScratchIndex } from './trees.js';

const EXECUTABLE_MODE = '100755';
const CHECK_OUT = [...DISTRUST, 'checkout-index', '--all', '--force'];

/** `tree` with these working files in it, whether or not they are ignored. */
export function withWorkingFiles(store: Store, top: string, tree: string, paths: readonly string[]): Promise<string> {
  return withScratchIndex(async (_options, index) => {
    const options = store.unconverted(formatOf(tree), top, index);
    await git(top, [...DISTRUST, 'read-tree', tree], options);
    await updateGitIndex(top, ['--add', '--replace'], paths, options);
    return git(top, [...DISTRUST, 'write-tree', '--missing-ok'], options);
  });
}

/** Git knows only whether a file is executable, so a private file that is overwritten would become readable by all. */
function permissionsToKeep(top: string, entries: readonly TreeEntry[]): [file: Buffer, permissions: number][] {
  return entries.flatMap(({ path, mode }): [Buffer, number][] => {
    const file = bytePath(top, path);
    const stats = entryAt(file);
    if (mode === LINK_MODE || !stats?.isFile()) return [];

    const plain = stats.mode & 0o666;
    const executeWhereReadable = (plain & 0o444) >> 2;
    return [[file, mode === EXECUTABLE_MODE ? plain | executeWhereReadable : plain]];
  });
}

/** Writes the entries below `top` byte for byte, in place of any file, folder or link that is in their way. */
export function writeEntries(
  store: Store,
  format: ObjectFormat,
  top: string,
  entries: readonly TreeEntry[],
): Promise<void> {
  return withScratchIndex(async (_options, index) => {
    const options = store.unconverted(format, top, index);
    const permissions = permissionsToKeep(top, entries);

    mkdirSync(top, { recursive: true });
    await stage(top, entries, options, DISTRUST);
    await git(top, CHECK_OUT, options);
    for (const [file, mode] of permissions) chmodSync(file, mode);
  });
}

/** Of the files that Git LFS keeps, the store has only a pointer. This has Git LFS write those among `entries`. */
export function fillFromLfs(store: Store, repository: Repository, entries: readonly TreeEntry[]): Promise<void> {
  return withScratchIndex(async (scratch) => {
    const { top, gitDir, format } = repository;
    const env = { ...scratch.env, GIT_DIR: gitDir, GIT_WORK_TREE: top, GIT_OBJECT_DIRECTORY: store.objects(format) };
    const paths = entries.map(({ path }) => path);
    const { inLfs } = await conversionsOf(top, paths, { env });
    if (inLfs.size === 0) return;

    const pointers = entries.filter(({ path }) => inLfs.has(path));
    await stage(top, pointers, { env }, DISTRUST);
    await git(top, CHECK_OUT, { env });
  });
}

/** Which of `paths` the repository would ignore if its `.gitignore` files were those among `entries`. */
export function ignoredUnder(
  store: Store,
  repository: Repository,
  entries: readonly TreeEntry[],
  paths: readonly string[],
): Promise<Set<string>> {
  return withScratchIndex(async (scratch, index) => {
    const rulesOnly = join(dirname(index), 'rules');
    const rules = entries.filter(({ path }) => posix.basename(path) === '.gitignore');
    await writeEntries(store, rules[0] ? formatOf(rules[0].id) : repository.format, rulesOnly, rules);

    // The `./` keeps a name that starts with a colon from being read as a pattern.
    const input = Buffer.from(paths.map((path) => `./${path}\0`).join(''), 'latin1');
    const options = { env: { ...scratch.env, GIT_DIR: repository.gitDir, GIT_WORK_TREE: rulesOnly }, input };
    const args = [...DISTRUST, 'check-ignore', '--no-index', '-z', '--stdin'];

    // Exit 1 means that none is ignored. After a real failure, the second call throws git's own words.
    const { exitCode, stdout } = await tryGit(rulesOnly, args, options);
    if (exitCode > 1) await git(rulesOnly, args, options);

    const ignored = stdout.toString('latin1').split('\0').filter(Boolean);
    return new Set(ignored.map((path) => path.slice('./'.length)));
  });
}

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { git, gitBytes, NO_HOOKS, tryGit } from './run-git.js';
import { type Repository, snapshotTree } from './snapshot.js';
import { GITLINK_MODE, pathOf, stage, treeDifferences, withScratchIndex } from './trees.js';

/** How deep repositories inside repositories are opened. */
const MAX_DEPTH = 5;

async function submodulePaths(top: string): Promise<Set<string>> {
  const { stdout } = await tryGit(top, ['config', '--file', '.gitmodules', '-z', '--get-regexp', '\\.path$']);
  const settings = stdout.toString('latin1').split('\0');
  return new Set(settings.map((setting) => setting.slice(setting.indexOf('\n') + 1)));
}

/** The nested repositories that `tree` has a commit id for and `start` has not, apart from submodules. */
async function newRepositories(top: string, start: string, tree: string): Promise<string[]> {
  const linked = (await treeDifferences(top, start, tree))
    .filter(({ before, after }) => after.mode === GITLINK_MODE && before.mode !== GITLINK_MODE)
    .map(({ after }) => after.path);
  if (linked.length === 0) return [];

  const submodules = await submodulePaths(top);
  return linked.filter((path) => !submodules.has(path) && existsSync(join(top, pathOf({ path }), '.git')));
}

/** A snapshot that goes into the `linked` repositories, and into those that `tree` lacks because they have no commit. */
function withFoldersOpened(repository: Repository, tree: string, linked: string[]): ReturnType<typeof snapshotTree> {
  const { top } = repository;

  return withScratchIndex(async (options, index) => {
    await git(top, [...NO_HOOKS, 'read-tree', tree], options);
    const others = await gitBytes(top, ['ls-files', '--others', '--exclude-standard', '-z'], options);
    const unborn = others
      .toString('latin1')
      .split('\0')
      .filter((path) => path.endsWith('/'));
    const folders = [...linked.map((path) => `${path}/`), ...unborn];

    // Git treats a folder as plain files once the index lists a file in it. A placeholder does that, and is dropped
    // again because no such file exists.
    const id = await git(top, ['hash-object', '-w', '--stdin']);
    const placeholders = folders.map((folder) => ({ path: `${folder}.epicycle-placeholder`, mode: '100644', id }));
    await stage(top, placeholders, options);
    return snapshotTree({ ...repository, index });
  });
}

/**
 * Everything in the working tree that git does not ignore, committed or not, as a tree. Project generators run
 * `git init` in the folder that they make, and git would keep only a commit id that exists nowhere else. Those
 * folders are taken as plain files.
 */
export async function wholeTree(repository: Repository, start: string): Promise<string> {
  const { top } = repository;
  let { tree, unborn } = await snapshotTree(repository);

  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const linked = await newRepositories(top, start, tree);
    if (linked.length + unborn.length === 0) break;

    ({ tree, unborn } = await withFoldersOpened(repository, tree, linked));
  }
  return tree;
}

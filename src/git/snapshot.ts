// Finds repositories, and takes one snapshot of a working tree. The repository's index, branches and files are never touched.
import { realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { usageError } from '../base/errors.js';
import { DISTRUST } from './distrust.js';
import { addAll, copyIndex, isLeftOut, stampOf, unhide, unusualEntries } from './index-entries.js';
import type { ObjectFormat } from './object-ids.js';
import { askGit, git, tryGit } from './run-git.js';
import { withScratchIndex } from './trees.js';

/** Its paths are absolute. */
export interface Repository {
  top: string;
  /** This worktree's own part of git's folder. */
  gitDir: string;
  index: string;
  /** Shared by all worktrees of one repository. */
  commonDir: string;
  format: ObjectFormat;
}

/** By their tops. Several parts of a run ask about the same worktree, and each answer would start a process. */
const knownWorktrees = new Map<string, { repository: Repository; stamp: string }>();

/** It changes with any of the files from which git finds a linked worktree's repository. */
function stampOfLinks({ top, gitDir, commonDir }: Repository): string {
  const own = ['HEAD', 'commondir', 'config.worktree'].map((name) => join(gitDir, name));
  return [join(top, '.git'), ...own, join(commonDir, 'config')].map(stampOf).join();
}

/** The repository that holds `folder`, if any does. */
export async function findRepository(folder: string): Promise<Repository | undefined> {
  const known = knownWorktrees.get(folder);
  if (known && known.stamp === stampOfLinks(known.repository)) return known.repository;
  knownWorktrees.delete(folder);

  const repository = await askForRepository(folder);
  const isLinkedWorktree = repository?.top === folder && repository.gitDir !== repository.commonDir;
  if (isLinkedWorktree) knownWorktrees.set(folder, { repository, stamp: stampOfLinks(repository) });
  return repository;
}

async function askForRepository(folder: string): Promise<Repository | undefined> {
  const questions = ['--show-toplevel', '--absolute-git-dir', '--git-common-dir', '--show-object-format'];
  const answers = (await askGit(folder, ['rev-parse', ...questions]))?.split('\n') ?? [];
  // Git gives one answer a line, and cannot quote them.
  if (answers.length > questions.length) {
    const message = `the path of the repository at ${JSON.stringify(folder)} has a line break`;
    throw usageError(message, 'Rename that folder.');
  }

  const [top, gitDir, commonDir, format] = answers;
  if (!top || !gitDir || !commonDir) return undefined;

  return {
    top: resolve(top),
    gitDir,
    index: join(gitDir, 'index'),
    commonDir: realpathSync.native(resolve(folder, commonDir)),
    format: format === 'sha256' ? 'sha256' : 'sha1',
  };
}

/** The repository that follows the files in `root`. There is none for a folder that its repository ignores. */
export async function repositoryFollowing(root: string): Promise<Repository | undefined> {
  const found = await findRepository(root);
  if (!found || found.top === root) return found;

  const isIgnored = (await tryGit(root, ['check-ignore', '-q', '.'])).exitCode === 0;
  return isIgnored ? undefined : found;
}

/** A repository in `folder` for the files of `top`, which git does not follow. It puts nothing in `top`. */
export async function standInRepository(
  top: string,
  folder: string,
  format: ObjectFormat = 'sha1',
): Promise<Repository> {
  const env = { GIT_DIR: folder, GIT_WORK_TREE: top, GIT_DEFAULT_HASH: format };
  await git(top, ['init', '--quiet', '--template='], { env });
  return { top, gitDir: folder, index: join(folder, 'index'), commonDir: folder, format };
}

/**
 * The id of a tree with every tracked and untracked file that is not ignored. Its objects go to the repository, so
 * `git diff --binary <commit> <tree>` then gives a patch of everything since that commit, committed or not.
 * `unborn` are the nested repositories that it leaves out because they have no commit yet.
 */
export function snapshotTree({ top, index }: Repository): Promise<{ tree: string; unborn: string[] }> {
  return withScratchIndex(async (options, scratchIndex) => {
    copyIndex(index, scratchIndex);

    const unusual = await unusualEntries(top, options);
    const hidden = unusual.filter((entry) => entry.isHidden && !isLeftOut(top, entry)).map(({ path }) => path);
    await unhide(top, hidden, options);

    const unborn = await addAll(top, options);
    return { tree: await git(top, [...DISTRUST, 'write-tree'], options), unborn };
  });
}

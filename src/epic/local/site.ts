// Where an epic's run takes place on this machine: the repository, its records, and the folder for worktrees.

import { existsSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { Config } from '../../base/config.js';
import { refusal, usageError } from '../../base/errors.js';
import type { FileMerger } from '../../base/file-merge.js';
import { isWithin } from '../../base/paths.js';
import { userStateFolder } from '../../engine/records/holds-folder.js';
import { type LocalRecords, openRecords } from '../../engine/records/local-runs.js';
import { diskShelf, type Shelf } from '../../engine/records/shelf.js';
import { hashedName } from '../../engine/records/state-folder.js';
import { findRepository, type Repository } from '../../git/snapshot.js';
import { repositoryMerger } from '../../layouts/repository-merger.js';
import type { Environment } from '../../process/environment.js';

export interface Site {
  /** The operator's checkout, which is only read. */
  repository: Repository;
  /** The project in that checkout. */
  root: string;
  /** The root's path in the repository. It is `.` at the top. */
  prefix: string;
  config: Config;
  env: Environment;
  records: LocalRecords;
  /** For what a run must remember besides its branches. */
  shelf: Shelf;
  mergeFile: FileMerger;
}

/** With one of these set, as in a git hook, a command meant for a worktree would change the operator's checkout. */
const REDIRECTING_VARIABLES = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE'];

export async function openSite(givenRoot: string, config: Config, env: Environment): Promise<Site> {
  const redirect = REDIRECTING_VARIABLES.find((name) => process.env[name] || env[name]);
  if (redirect) throw usageError(`${redirect} is set, so git would ignore the worktrees`, 'Unset it for this command.');

  const [repository, records] = await Promise.all([findRepository(givenRoot), openRecords(givenRoot, env)]);
  if (!repository) {
    const fix = 'Run `git init` and commit the project. Without git, `epicycle converge` runs one story at a time.';
    throw refusal('NOT_A_REPOSITORY', `${givenRoot} is not in a git repository`, fix);
  }

  const { root, prefix, path } = records.folder;
  const mergeFile = repositoryMerger({ prefix }, config);
  const site = { repository, root, prefix, config, env, records, shelf: diskShelf(path), mergeFile };

  // Its HEAD would become the base, and whatever was committed there would reach the epic's branch with no review.
  if (dirname(repository.top) === worktreesHome(site)) {
    const fix =
      'Run the command in your own checkout, which `git worktree list` shows first. Your edits here need no commit.';
    throw refusal('IN_STORY_WORKTREE', `${repository.top} is a worktree that \`epicycle run\` made`, fix);
  }
  return site;
}

/** `path` with links followed, as git will report it, although its last parts may not exist yet. */
function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : join(realPathOf(dirname(path)), basename(path));
}

/** A name that any shell and any build tool can take in a path. */
function plainName(text: string): string {
  return text.replace(/[^\w-]+/g, '-').slice(0, 40);
}

/** The folder that holds the worktrees of all of this repository's runs. */
function worktreesHome({ repository, env }: Site): string {
  const { top, commonDir } = repository;

  // A home folder can itself be a checkout.
  const state = realPathOf(userStateFolder(env));
  const outside = isWithin(top, state) ? realPathOf(join(tmpdir(), 'epicycle')) : state;
  const project = `${plainName(basename(dirname(commonDir)))}-${hashedName(commonDir).slice(0, 8)}`;
  return join(outside, 'worktrees', project);
}

/**
 * The worktree of the story with that slug, or with none the one in which the epic's commits are made.
 * It is the same on every run, because a run's record names it.
 */
export function worktreeFolder(site: Site, epic: string, slug?: string): string {
  // Git names a worktree after its last folder, and records tell worktrees apart by that name.
  const unique = hashedName(JSON.stringify([site.prefix, epic, slug])).slice(0, 6);
  return join(worktreesHome(site), `${plainName(epic)}-${plainName(slug ?? 'landing')}-${unique}`);
}

// What an epic's runs have put on branches, as seen from a checkout.
import { mayBeInGit } from '../../git/may-be-in-git.js';
import { askGit } from '../../git/run-git.js';
import { type Epic, isOutstanding } from '../../plan/epic.js';
import { epicBranch, wipBranch } from '../../plan/story-names.js';
import type { Environment } from '../../process/environment.js';

export interface BranchWork {
  epic: string;
  branch: string;
  /** The steps that have landed on the branch, and are not DONE in the checkout. */
  landed: string[];
  /** The steps that a run is working on now, in another worktree. */
  running: string[];
  /** The other steps that have a WIP branch. */
  saved: string[];
  /** Whether merging the branch would finish the epic. */
  isFinished: boolean;
}

/** The names of Epicycle's local branches. There are none outside git. */
export async function ownBranches(root: string): Promise<Set<string>> {
  if (!mayBeInGit(root)) return new Set();

  const listing = askGit(root, ['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads/epicycle/']);
  return new Set((await listing.catch(() => undefined))?.split('\n'));
}

/** The slugs of the epic's stories that are being converged outside this checkout. */
async function runningElsewhere(root: string, epic: string, env: Environment): Promise<Set<string>> {
  const { findStateFolder } = await import('../../engine/records/state-folder.js');
  const { liveRuns } = await import('../../engine/records/live-runs.js');

  const folder = await findStateFolder(root, env);
  const runs = (await liveRuns(folder)).filter((run) => run.epic === epic && run.root !== folder.root);
  return new Set(runs.map(({ slug }) => slug));
}

async function workOn(root: string, epic: Epic, branches: ReadonlySet<string>, env: Environment): Promise<BranchWork> {
  // Few repositories have such a branch, and the others need not load this.
  const { readLandings } = await import('../landing/landings.js');
  const branch = epicBranch(epic.name);
  const prefix = (await askGit(root, ['rev-parse', '--show-prefix']))?.replace(/\/$/, '') ?? '.';
  const landings = await readLandings({ root, prefix }, { epic: epic.name, base: 'HEAD', tip: `refs/heads/${branch}` });

  const open = epic.stories.filter(({ status }) => status !== 'DONE');
  const landed = open.filter(({ slug }) => landings.has(slug));
  const live = await runningElsewhere(root, epic.name, env);
  const running = open.filter(({ slug }) => !landings.has(slug) && live.has(slug));
  const saved = open.filter(
    ({ slug }) => !landings.has(slug) && !live.has(slug) && branches.has(wipBranch({ epic: epic.name, slug })),
  );

  return {
    epic: epic.name,
    branch,
    landed: landed.map(({ step }) => step),
    running: running.map(({ step }) => step),
    saved: saved.map(({ step }) => step),
    isFinished: open.filter(isOutstanding).every((story) => landed.includes(story)),
  };
}

/** `epics` are as the checkout has them, and `branches` are from `ownBranches`. */
export async function branchWork(
  root: string,
  epics: readonly Epic[],
  branches: ReadonlySet<string>,
  env: Environment,
): Promise<BranchWork[]> {
  const found: BranchWork[] = [];
  for (const epic of epics.filter(({ name }) => branches.has(epicBranch(name)))) {
    found.push(await workOn(root, epic, branches, env));
  }
  return found.filter(({ landed, running, saved }) => landed.length + running.length + saved.length > 0);
}

// What an epic's runs have put on branches, as seen from a checkout.
import type { EpicycleError } from '../../base/errors.js';
import { mayBeInGit } from '../../git/may-be-in-git.js';
import { askGit } from '../../git/run-git.js';
import { type Epic, isOutstanding } from '../../plan/epic.js';
import { epicBranch, wipBranch } from '../../plan/story-names.js';
import type { Environment } from '../../process/environment.js';

export interface BranchWork {
  epic: string;
  /** The epic's branch, or the remote's copy that a run would continue from. */
  branch: string;
  /** The steps that have landed on the branch, and are not DONE in the checkout. */
  landed: string[];
  /** The steps that a run is working on now, in another worktree. */
  running: string[];
  /** The other steps that have a WIP branch. */
  saved: string[];
  /** Whether merging the branch would finish the epic. */
  isFinished: boolean;
  /** What on a remote keeps a run from starting, and the steps that have landed only there. */
  obstacle: { error: EpicycleError; landed: string[] } | undefined;
}

/** The names of Epicycle's branches. A remote's is given as `remote:` and its name. There are none outside git. */
export async function ownBranches(root: string): Promise<Set<string>> {
  if (!mayBeInGit(root)) return new Set();

  const patterns = ['refs/heads/epicycle/', 'refs/remotes/*/epicycle/**'];
  const listing = await askGit(root, ['for-each-ref', '--format=%(refname)', ...patterns]).catch(() => undefined);
  const nameOf = (ref: string): string =>
    ref.replace(/^refs\/heads\//, '').replace(/^refs\/remotes\/[^/]+\//, 'remote:');
  return new Set(listing?.split('\n').map(nameOf));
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
  const { findRemoteWork } = await import('./remote-work.js');

  const branch = epicBranch(epic.name);
  const prefix = (await askGit(root, ['rev-parse', '--show-prefix']))?.replace(/\/$/, '') ?? '.';
  const base = { name: (await askGit(root, ['symbolic-ref', '--quiet', '--short', 'HEAD'])) ?? 'HEAD', commit: 'HEAD' };
  const local = branches.has(branch) ? `refs/heads/${branch}` : undefined;

  const checkout = { root, prefix, epic: epic.name, base, local, loadEpic: async () => epic };
  const { ahead, obstacle } = await findRemoteWork(checkout);
  const landings = await readLandings(checkout, {
    epic: epic.name,
    base: 'HEAD',
    tip: ahead?.commit ?? local ?? 'HEAD',
  });

  const open = epic.stories.filter(({ status }) => status !== 'DONE');
  const landed = open.filter(({ slug }) => landings.has(slug));
  const live = await runningElsewhere(root, epic.name, env);
  const running = open.filter(({ slug }) => !landings.has(slug) && live.has(slug));
  const saved = open.filter(
    ({ slug }) => !landings.has(slug) && !live.has(slug) && branches.has(wipBranch({ epic: epic.name, slug })),
  );

  return {
    epic: epic.name,
    branch: ahead?.name ?? branch,
    landed: landed.map(({ step }) => step),
    running: running.map(({ step }) => step),
    saved: saved.map(({ step }) => step),
    isFinished: open.filter(isOutstanding).every((story) => landed.includes(story)),
    obstacle: obstacle && {
      error: obstacle.error,
      landed: open.filter(({ slug }) => obstacle.landed.includes(slug)).map(({ step }) => step),
    },
  };
}

/** `epics` are as the checkout has them, and `branches` are from `ownBranches`. */
export async function branchWork(
  root: string,
  epics: readonly Epic[],
  branches: ReadonlySet<string>,
  env: Environment,
): Promise<BranchWork[]> {
  const hasBranch = ({ name }: Epic): boolean =>
    [epicBranch(name), `remote:${epicBranch(name)}`, `remote:${epicBranch(name, 'run')}`].some((each) =>
      branches.has(each),
    );

  const found: BranchWork[] = [];
  for (const epic of epics.filter(hasBranch)) {
    if (epic.stories.every(({ status }) => status === 'DONE')) continue;
    found.push(await workOn(root, epic, branches, env));
  }
  return found.filter(
    ({ landed, running, saved, obstacle }) => obstacle || landed.length + running.length + saved.length > 0,
  );
}

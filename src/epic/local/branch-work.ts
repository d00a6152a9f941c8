// What an epic's runs have put on branches, as seen from a checkout.
import { mayBeInGit } from '../../git/may-be-in-git.js';
import { askGit } from '../../git/run-git.js';
import { type Epic, isOutstanding } from '../../plan/epic.js';
import { epicBranch, wipBranch } from '../../plan/story-names.js';

export interface BranchWork {
  epic: string;
  branch: string;
  /** The steps that have landed on the branch, and are not DONE in the checkout. */
  landed: string[];
  /** The steps that have a WIP branch. */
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

async function workOn(root: string, epic: Epic, branches: ReadonlySet<string>): Promise<BranchWork> {
  // Few repositories have such a branch, and the others need not load this.
  const { readLandings } = await import('../landing/landings.js');
  const branch = epicBranch(epic.name);
  const prefix = (await askGit(root, ['rev-parse', '--show-prefix']))?.replace(/\/$/, '') ?? '.';
  const landings = await readLandings({ root, prefix }, { epic: epic.name, base: 'HEAD', tip: `refs/heads/${branch}` });

  const open = epic.stories.filter(({ status }) => status !== 'DONE');
  const landed = open.filter(({ slug }) => landings.has(slug));
  const saved = open.filter(({ slug }) => !landings.has(slug) && branches.has(wipBranch({ epic: epic.name, slug })));

  return {
    epic: epic.name,
    branch,
    landed: landed.map(({ step }) => step),
    saved: saved.map(({ step }) => step),
    isFinished: open.filter(isOutstanding).every((story) => landed.includes(story)),
  };
}

/** `epics` are as the checkout has them, and `branches` are from `ownBranches`. */
export async function branchWork(
  root: string,
  epics: readonly Epic[],
  branches: ReadonlySet<string>,
): Promise<BranchWork[]> {
  const found: BranchWork[] = [];
  for (const epic of epics.filter(({ name }) => branches.has(epicBranch(name)))) {
    found.push(await workOn(root, epic, branches));
  }
  return found.filter(({ landed, saved }) => landed.length + saved.length > 0);
}

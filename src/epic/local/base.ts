// The branch that an epic's work starts from, and what has to happen when it has moved. Only git's objects change.
import { type EpicycleError, refusal, usageError } from '../../base/errors.js';
import { shellQuote } from '../../base/text.js';
import { hashedName } from '../../engine/records/state-folder.js';
import { askGit } from '../../git/run-git.js';
import { findCommit, treeOf } from '../../git/trees.js';
import type { MakeCommit } from '../../git/user-commits.js';
import { code, someOf } from '../../markdown/writing.js';
import { joinBase } from '../landing/join-base.js';
import type { Site } from './site.js';

export interface Base {
  /** As the operator knows it: a branch, or whatever `--base` was given. */
  name: string;
  commit: string;
  /** Whether the operator's checkout shows this commit, so that its files are the plan they mean. */
  isCheckedOut: boolean;
}

/** The base that an epic's branch last took in. */
interface BaseNote extends Pick<Base, 'name' | 'commit'> {
  version: 1;
}

const SECTION = 'epics';

export async function findBase({ root }: Site, given: string | undefined): Promise<Base> {
  const [head, branch] = await Promise.all([
    findCommit(root, 'HEAD'),
    askGit(root, ['symbolic-ref', '--quiet', '--short', 'HEAD']),
  ]);
  const commit = given === undefined ? head : await findCommit(root, given);
  if (commit) return { name: given ?? branch ?? commit, commit, isCheckedOut: commit === head };

  if (given) throw usageError(`--base ${given} names no commit`, 'Give a branch, such as `main`, or leave --base out.');
  const fix = 'Commit the project with `git add -A && git commit -m Start`, then run the command again.';
  throw refusal('PLAN_NOT_COMMITTED', 'the repository has no commit yet', fix);
}

/** The name of the base that the branch last took in, if it has taken one. */
export function earlierBaseName({ shelf }: Site, branch: string): string | undefined {
  return shelf.read<BaseNote>(SECTION, hashedName(branch))?.name;
}

export function rememberBase({ shelf }: Site, branch: string, { name, commit }: Base): void {
  shelf.write(SECTION, hashedName(branch), { version: 1, name, commit } satisfies BaseNote);
}

export function howToMerge(branch: string, base: Base): string {
  const merge = code(`git switch ${shellQuote(branch)} && git merge ${shellQuote(base.name)}`);
  return `Merge it yourself with ${merge}, mend what is wrong, and commit. Then switch back, and run the command again.`;
}

function rewrittenBase(branch: string, base: Base, earlier: BaseNote): EpicycleError {
  const old = earlier.commit.slice(0, 12);
  const rebase = code(`git rebase --onto ${shellQuote(base.name)} ${old} ${shellQuote(branch)}`);
  const keep = code(`--base ${earlier.name === base.name ? old : shellQuote(earlier.name)}`);

  return refusal(
    'BASE_REWRITTEN',
    `${branch} was built on commit ${old} of ${earlier.name}, which ${base.name} does not have`,
    `Move the epic's work with ${rebase}, switch back, and run the command again. To go on from the old base, give ${keep}.`,
  );
}

function conflictingBase(branch: string, base: Base, conflicts: readonly string[]): EpicycleError {
  const message = `${base.name} has moved, and conflicts with ${branch} in ${someOf(conflicts)}`;
  const drop = code(`git branch -D ${shellQuote(branch)}`);
  const ifMerged = `If ${base.name} has all of its work already, as after a squash merge, delete it with ${drop} instead.`;
  return refusal('BASE_CONFLICT', message, `${howToMerge(branch, base)} ${ifMerged}`);
}

/** Landed stories would pass for the base's own commits, and a later run would advise a rebase that drops them. */
function requireOtherBase(branch: string, { name }: Base): void {
  if (name !== branch && !name.endsWith(`/${branch}`)) return;

  const fix = "Give --base the branch that the epic will be merged into. The run finds the epic's branch by itself.";
  throw usageError(`the base, ${name}, is the epic's own branch`, fix);
}

/** Files decide, because after a squash merge the base has all of the branch's work and none of its commits. */
export async function addsToBase({ root }: Site, base: Base, tip: string): Promise<boolean> {
  return tip !== base.commit && (await treeOf(root, tip)) !== (await treeOf(root, base.commit));
}

export interface NextTip {
  commit: string;
  /** Whether it is a new merge commit, on which verify must pass before the branch takes it. */
  isMerge: boolean;
}

/** Where the epic's branch must be in order to hold the base. `tip` is where it is, if it exists. */
export async function tipWithBase(
  site: Site,
  { branch, tip, base }: { branch: string; tip: string | undefined; base: Base },
  makeCommit: MakeCommit,
): Promise<NextTip> {
  requireOtherBase(branch, base);
  if (!tip) return { commit: base.commit, isMerge: false };

  const earlier = site.shelf.read<BaseNote>(SECTION, hashedName(branch));
  const move = { tip, base: base.commit, earlier: earlier?.commit };
  const joined = await joinBase(site.repository.top, move, site);

  if (joined.kind === 'rewritten' && earlier) throw rewrittenBase(branch, base, earlier);
  if (joined.kind === 'conflict') throw conflictingBase(branch, base, joined.conflicts);
  if (joined.kind !== 'merge') return { commit: joined.kind === 'restart' ? base.commit : tip, isMerge: false };

  const commit = await makeCommit(joined.tree, [tip, base.commit], `Merge ${base.name} into ${branch}`);
  return { commit, isMerge: true };
}

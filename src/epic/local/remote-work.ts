// What remote-tracking branches say of an epic: work that a teammate pushed, or that `/epic run` built. Nothing is fetched.
import { type EpicycleError, refusal } from '../../base/errors.js';
import { shellQuote } from '../../base/text.js';
import { type RemoteCopy, remoteCopies, remoteOf } from '../../git/branches.js';
import { askGit } from '../../git/run-git.js';
import { descendsFrom } from '../../git/trees.js';
import { code } from '../../markdown/writing.js';
import { areFinished, type Epic } from '../../plan/epic.js';
import { epicBranch } from '../../plan/story-names.js';
import { type Landing, readLandings } from '../landing/landings.js';

export interface Checkout {
  root: string;
  prefix: string;
  epic: string;
  base: { name: string; commit: string };
  /** The tip of the epic's local branch, if there is one. */
  local: string | undefined;
  /** Reads the epic as the base has it. */
  loadEpic(): Promise<Epic>;
}

export interface RemoteWork {
  /** The copy of the epic's branch that a run continues from, since it is ahead of the local one. */
  ahead?: RemoteCopy;
  /** Why a run must not start, with the slugs of the stories that it would build again. */
  obstacle?: { error: EpicycleError; landed: string[] };
}

interface Copy extends RemoteCopy {
  /** By slug, oldest first: what has landed on it, and is not DONE on the base. */
  unmerged: Map<string, Landing>;
}

function ignoring({ name }: RemoteCopy): string {
  return code(`git branch -dr ${shellQuote(name)}`);
}

/** `state` is a copy of the branch on which `/epic run` keeps its state. */
async function isRunning(root: string, state: RemoteCopy): Promise<boolean> {
  const text = await askGit(root, ['cat-file', 'blob', `${state.commit}:run.json`]);
  try {
    return JSON.parse(text ?? '').isOver === false;
  } catch {
    return false;
  }
}

function runningOnGitHub(epic: string, state: RemoteCopy): EpicycleError {
  const fetch = code(`git fetch --prune ${shellQuote(state.remote)}`);
  const fix = `Wait for it, or comment \`/epic cancel\`, and then run ${fetch}. To ignore it, run ${ignoring(state)}.`;
  return refusal('RUN_IN_PROGRESS', `\`/epic run\` was building ${epic} on GitHub at your last fetch`, fix);
}

/** Whether the local branch has commits that the base lacks. */
async function hasOwnWork({ root, base, local }: Checkout): Promise<boolean> {
  return local !== undefined && !(await descendsFrom(root, base.commit, local));
}

async function hasDiverged(checkout: Checkout, copy: Copy): Promise<boolean> {
  const { root, local } = checkout;
  return local !== undefined && (await hasOwnWork(checkout)) && !(await descendsFrom(root, copy.commit, local));
}

/** Otherwise the copy would bring in another branch's commits, or those that a rewrite has dropped. */
async function startsFromBase({ root, base }: Checkout, { remote, unmerged }: Copy): Promise<boolean> {
  const [first] = unmerged.values();
  const start = `${first?.commit}^`;
  if (await descendsFrom(root, base.commit, start)) return true;

  return descendsFrom(root, `refs/remotes/${remote}/${base.name}`, start);
}

/**
 * Why only a person may decide to continue from the copy. A run executes the branch's code, and `--pr` starts the
 * repository's workflows on it, so it takes none from someone's fork, and none that nobody has read.
 */
async function doubtAbout(checkout: Checkout, copy: Copy, states: readonly RemoteCopy[]): Promise<string | undefined> {
  const { root, base } = checkout;
  if (states.some(({ remote }) => remote === copy.remote)) return '`/epic run` built it on GitHub';

  const isOnlyRemote = (await askGit(root, ['remote'])) === copy.remote;
  const isTrusted = isOnlyRemote || (await remoteOf(root, base.name)) === copy.remote;
  if (!isTrusted) return `${copy.remote} is not the remote of ${base.name}`;

  if (await hasDiverged(checkout, copy)) return 'the local branch has other commits';

  const isOnBase = (await hasOwnWork(checkout)) || (await startsFromBase(checkout, copy));
  return isOnBase ? undefined : `it starts from a commit that ${base.name} does not have`;
}

async function workElsewhere(checkout: Checkout, copy: Copy, doubt: string): Promise<EpicycleError> {
  const [branch, theirs] = [epicBranch(checkout.epic), copy.name].map(shellQuote);
  const take = (await hasDiverged(checkout, copy))
    ? `merge it with ${code(`git switch ${branch} && git merge ${theirs}`)}, and switch back`
    : `take it with ${code(`git branch --force ${branch} ${theirs}`)}`;

  const message = `${copy.name} has stories that a run here would build again, and ${doubt}`;
  const fix = `To continue from it here, read its code, and ${take}. To ignore it, run ${ignoring(copy)}.`;
  return refusal('WORK_ON_REMOTE', message, fix);
}

/** Statuses decide what is merged, because after a squash the base has none of the branch's commits. */
async function unmergedCopies(checkout: Checkout, epic: Epic, found: readonly RemoteCopy[]): Promise<Copy[]> {
  const { root, base, local } = checkout;
  const done = new Set(epic.stories.filter(({ status }) => status === 'DONE').map(({ slug }) => slug));

  const copies: Copy[] = [];
  for (const copy of found) {
    if (local && (await descendsFrom(root, local, copy.commit))) continue;

    const landings = await readLandings(checkout, { epic: epic.name, base: base.commit, tip: copy.commit });
    const unmerged = new Map([...landings].filter(([slug]) => !done.has(slug)));
    if (unmerged.size > 0) copies.push({ ...copy, unmerged });
  }
  return copies;
}

export async function findRemoteWork(checkout: Checkout): Promise<RemoteWork> {
  const { root, base, local } = checkout;
  const [found, states] = await Promise.all([
    remoteCopies(root, epicBranch(checkout.epic)),
    remoteCopies(root, epicBranch(checkout.epic, 'run')),
  ]);
  if (found.length + states.length === 0) return {};

  const epic = await checkout.loadEpic();
  if (areFinished(epic.stories)) return {};

  const copies = await unmergedCopies(checkout, epic, found);
  for (const state of states) {
    if (!(await isRunning(root, state))) continue;

    const landed = copies.flatMap(({ unmerged }) => [...unmerged.keys()]);
    return { obstacle: { error: runningOnGitHub(epic.name, state), landed } };
  }

  const doubts = await Promise.all(copies.map((copy) => doubtAbout(checkout, copy, states)));
  const ahead = copies.find((_, index) => doubts[index] === undefined);
  const tip = ahead?.commit ?? local ?? base.commit;
  const known = await readLandings(checkout, { epic: epic.name, base: base.commit, tip });

  // A copy with no further story costs nothing to ignore. One is left behind by every rebase of the local branch.
  for (const [index, copy] of copies.entries()) {
    const doubt = doubts[index];
    const landed = [...copy.unmerged.keys()].filter((slug) => !known.has(slug));
    if (doubt && landed.length > 0) return { obstacle: { error: await workElsewhere(checkout, copy, doubt), landed } };
  }
  return ahead ? { ahead } : {};
}

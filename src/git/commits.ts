// Questions about a repository's history. A commit that is gone gives no answer, and never an error.
import type { Activity } from './head-watch.js';
import { askGit } from './run-git.js';
import type { Repository } from './snapshot.js';
import { OBJECTS_AS_THEY_ARE } from './store.js';

const BASE_NAMES = ['main', 'master'];
const REMOTE_BASES = [
  'refs/remotes/*/HEAD',
  ...['origin', 'upstream'].flatMap((remote) => BASE_NAMES.map((name) => `refs/remotes/${remote}/${name}`)),
];

/** It asks in the common folder, which outlasts a worktree that was removed. */
async function ask({ commonDir }: Repository, args: readonly string[]): Promise<string[]> {
  const env = { ...OBJECTS_AS_THEY_ARE, GIT_DIR: commonDir, GIT_WORK_TREE: undefined };
  return (await askGit(commonDir, args, { env }))?.split('\n') ?? [];
}

export async function treeOfCommit(repository: Repository, commit: string): Promise<string | undefined> {
  const [tree] = await ask(repository, ['rev-parse', '--verify', '--quiet', `${commit}^{tree}`]);
  return tree;
}

const MAX_OLD_VERSIONS = '--max-count=10';

/** The newest stashes, and the newest commits of `head` that added or removed a line with `word` in the file at `path`. */
export async function oldVersions(repository: Repository, head: string, path: string, word: string): Promise<string[]> {
  const search = ['--no-textconv', '--no-show-signature', '--no-patch', '--regexp-ignore-case', `-G${word}`];
  const found = await Promise.all([
    ask(repository, ['rev-list', MAX_OLD_VERSIONS, '--walk-reflogs', 'refs/stash', '--']),
    ask(repository, ['log', MAX_OLD_VERSIONS, '--format=%H', ...search, head, '--', `:(top,literal)${path}`]),
  ]);
  return found.flat().filter(Boolean);
}

/** The newest commit that `commit` shares with any of `others`. */
export async function forkPoint(
  repository: Repository,
  commit: string,
  others: readonly string[],
): Promise<string | undefined> {
  if (others.length === 0) return undefined;

  const [shared] = await ask(repository, ['merge-base', commit, ...others]);
  return shared;
}

/** `commit` if a branch or `head` still has it, and otherwise its newest ancestor that one has. */
export async function survivingCommit(
  repository: Repository,
  commit: string,
  head: string | null,
): Promise<string | undefined> {
  const holders = ['--branches', '--remotes', ...(head ? [head] : [])];
  if (!(await treeOfCommit(repository, commit))) return head ?? undefined;

  const stranded = await ask(repository, ['rev-list', '--boundary', commit, '--not', ...holders, '--']);
  if (stranded.length === 0) return commit;

  const survivors = stranded.filter((line) => line.startsWith('-')).map((line) => line.slice(1));
  if (survivors.length === 0) return undefined;

  const [newest] = await ask(repository, ['rev-list', '--topo-order', '--max-count=1', ...survivors, '--']);
  return newest;
}

/** The tips of all that may be the base branch. A local branch that was checked out may hold an agent's own commits. */
export function baseTips(repository: Repository, { branches }: Activity): Promise<string[]> {
  const local = BASE_NAMES.filter((name) => !branches.has(name)).map((name) => `refs/heads/${name}`);
  return ask(repository, ['for-each-ref', '--format=%(objectname)', ...REMOTE_BASES, ...local]);
}

/** The newest commit of the base branch that any of `commits` has. */
export async function baseWithin(
  repository: Repository,
  commits: readonly string[],
  tips: readonly string[],
): Promise<string | undefined> {
  const forks = await Promise.all(commits.map((commit) => forkPoint(repository, commit, tips)));
  const found = forks.filter((fork) => fork !== undefined);
  if (found.length < 2) return found[0];

  const [newest] = await ask(repository, ['merge-base', '--independent', ...found]);
  return newest;
}

/**
 * How far the base branch was brought in after `before`: up to `after`, or to just before the first commit that was
 * made in this working tree. An agent that pushes its own commits to the base branch has not brought them in.
 */
export async function broughtIn(
  repository: Repository,
  before: string,
  after: string,
  { commits }: Activity,
): Promise<string | undefined> {
  const lines = await ask(repository, ['rev-list', '--topo-order', '--parents', after, `^${before}`, '--']);
  const added = lines.map((line) => line.split(' '));

  const firstOwn = added.findLast(([commit = '']) => commits.has(commit));
  const end = firstOwn ? firstOwn[1] : after;
  return added.some(([commit]) => commit === end) ? end : undefined;
}

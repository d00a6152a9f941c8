// A run on a pull request that conflicts with its base branch begins with that branch merged in, and the agents resolve
// the markers. They could not start the merge themselves, because a sandbox lets them write nothing under `.git`.
import { posix } from 'node:path';
import type { FileMerger } from '../../base/file-merge.js';
import { SIDE_LABELS } from '../../epic/landing/messages.js';
import { mergeFiles, OWN_MARKER } from '../../git/merge.js';
import { askGit, git } from '../../git/run-git.js';
import { commitTree, descendsFrom, findCommit, PLAIN_DIFF } from '../../git/trees.js';
import { ACTIONS_COMMITTER } from '../../github/people.js';
import { someOf } from '../../markdown/writing.js';
import { type Epic, isPlanFile } from '../../plan/epic.js';
import { NEVER_SAVED } from './patched-tree.js';

/** The branch that the work is to be merged into. */
export interface Upstream {
  branch: string;
  tip: string;
}

export interface BaseMerge {
  /** It has both sides as parents, and the conflict markers in its files. */
  commit: string;
  conflicts: string[];
}

/** Those of `conflicts` that only a person can resolve. No run starts on a plan with markers, and none saves `.github/`. */
export function beyondAgents(
  conflicts: readonly string[],
  prefix: string,
  { planPaths }: Pick<Epic, 'planPaths'>,
): string[] {
  const inRepository = { planPaths: planPaths.map((path) => posix.join(prefix, path)) };
  return conflicts.filter((path) => NEVER_SAVED.test(path) || isPlanFile(inRepository, path));
}

/** Undefined when GitHub could merge the two by itself. */
export async function mergeIfConflicting(
  repo: string,
  work: string,
  upstream: Upstream,
  mergeFile: FileMerger,
): Promise<BaseMerge | undefined> {
  if (await descendsFrom(repo, work, upstream.tip)) return undefined;

  const labels = { ours: SIDE_LABELS.story, theirs: SIDE_LABELS.base };
  const { tree, conflicts, isClean } = await mergeFiles(repo, { ours: work, theirs: upstream.tip, mergeFile, labels });
  if (isClean) return undefined;

  const message = `Merge ${upstream.branch}`;
  return { commit: await commitTree(repo, tree, [work, upstream.tip], message, ACTIONS_COMMITTER), conflicts };
}

/** The newest commit of the base branch that the checkout has merged and `work` lacks, whoever merged it. */
export async function mergedSince(repo: string, work: string, upstreamTip: string): Promise<string | undefined> {
  const unfinishedMerge = await findCommit(repo, 'MERGE_HEAD');
  const merged = await askGit(repo, ['merge-base', upstreamTip, 'HEAD', ...(unfinishedMerge ? [unfinishedMerge] : [])]);

  return merged && !(await descendsFrom(repo, work, merged)) ? merged : undefined;
}

/** The files of `tree` that have gained our conflict markers since `base`. */
export async function unresolvedFiles(repo: string, base: string, tree: string): Promise<string[]> {
  const search = ['--name-only', '-z', '--diff-filter=d', '--pickaxe-regex', `-S${OWN_MARKER}`];
  const suspects = (await git(repo, [...PLAIN_DIFF, ...search, base, tree])).split('\0').filter(Boolean);

  // The search also finds a file that has lost its markers.
  const unresolved: string[] = [];
  for (const path of suspects) {
    const text = await askGit(repo, ['cat-file', 'blob', `${tree}:${path}`]);
    if (new RegExp(OWN_MARKER, 'm').test(text ?? '')) unresolved.push(path);
  }
  return unresolved;
}

/** What the agents are told of the files in conflict. */
export function conflictNote(branch: string, conflicts: readonly string[]): string {
  return [
    `The branch ${someOf([branch])} has been merged into this work, and conflicts with it in ${someOf(conflicts, 100)}.`,
    'Resolve each conflict so that the changes of both sides work, and remove the conflict markers.',
    'A file without markers is binary, or was deleted or moved by one side: decide which version is right.',
    'Do not undo the merge. It needs no git command.',
  ].join(' ');
}

import type { FileMerger } from '../../base/file-merge.js';
import { advanceBranch, createBranch, deleteBranch, mergeInto } from '../../github/branches.js';
import { compare } from '../../github/changes.js';
import type { GitHub } from '../../github/client.js';
import { isGitHubError } from '../../github/errors.js';
import { createBlob, createCommit, createTree, getCommit, type TreeChange } from '../../github/git-data.js';
import { disarmMessage } from '../../github/safe-text.js';
import { diffTrees, treeReader } from '../../github/tree-reader.js';
import { likelyConflicts } from './likely-conflicts.js';

export interface MergeOrder {
  branch: string;
  /** The branch's tip. */
  ours: string;
  theirs: string;
  message: string;
  /** From `repositoryMerger`. */
  mergeFile: FileMerger;
  /** A branch name that nothing else uses. It exists only while GitHub merges on it. */
  scratch: string;
}

export interface Conflict {
  path: string;
  /** For a tracker: which story, and how. */
  detail?: string;
}

export type MergeOutcome =
  | { outcome: 'up-to-date' }
  /** `trackers` are those that git could not have merged alone. */
  | { outcome: 'merged'; sha: string; trackers: string[] }
  | { outcome: 'conflict'; conflicts: Conflict[] };

type Sides = Omit<MergeOrder, 'branch' | 'message'>;

export type MergedTree =
  { outcome: 'merged'; tree: string; trackers: string[] } | { outcome: 'conflict'; conflicts: Conflict[] };

/** Merges two commits on a branch of its own, and gives the tree. Undefined on a conflict. */
async function mergeAside(github: GitHub, scratch: string, ours: string, theirs: string): Promise<string | undefined> {
  await deleteBranch(github, scratch);
  await createBranch(github, scratch, ours);
  try {
    const merged = await mergeInto(github, scratch, theirs, 'Try a merge [skip ci]');
    return merged.outcome === 'conflict' ? undefined : (await getCommit(github, merged.sha)).tree;
  } finally {
    await deleteBranch(github, scratch);
  }
}

/** Git sees no conflict in a tracker that is the same on both sides. So it merges the rest, and the trackers go in after. */
async function mergeAroundTrackers(github: GitHub, order: Sides, base: string): Promise<MergedTree> {
  const { ours, theirs } = order;
  const theirChanges = new Map((await diffTrees(github, base, theirs)).map(({ path, after }) => [path, after]));
  const conflicts: Conflict[] = [];
  const disputed: string[] = [];
  const trackers: { theirs: TreeChange; bytes: Uint8Array | undefined }[] = [];
  for (const { path, before, after: mine } of await diffTrees(github, base, ours)) {
    const other = theirChanges.get(path);
    if (!theirChanges.has(path) || other?.sha === mine?.sha) continue;
    if (!before || !mine || !other) {
      disputed.push(path);
      continue;
    }

    const merged = await order.mergeFile(path, async () => {
      const { blob } = treeReader(github, base);
      return { base: await blob(before.sha), ours: await blob(mine.sha), theirs: await blob(other.sha) };
    });
    if (!merged) {
      disputed.push(path);
      continue;
    }

    for (const { message } of merged.conflicts) conflicts.push({ path, detail: message });
    trackers.push({ theirs: other, bytes: merged.bytes });
  }

  let tree: string | undefined;
  if (trackers.length > 0) {
    const levelled = await createTree(
      github,
      (await getCommit(github, ours)).tree,
      trackers.map(({ theirs }) => theirs),
    );
    const commit = await createCommit(github, { tree: levelled, parents: [ours], message: 'Try a merge [skip ci]' });
    tree = await mergeAside(github, order.scratch, commit, theirs);
  }
  if (!tree) for (const path of await likelyConflicts(github, ours, theirs, disputed)) conflicts.push({ path });
  if (!tree || conflicts.length > 0) return { outcome: 'conflict', conflicts };

  const resolved: TreeChange[] = [];
  for (const { theirs, bytes } of trackers)
    if (bytes) resolved.push({ ...theirs, sha: await createBlob(github, bytes) });
  return {
    outcome: 'merged',
    tree: await createTree(github, tree, resolved),
    trackers: resolved.map(({ path }) => path),
  };
}

/** The files that a merge of the two commits would have. No branch moves. */
export async function mergedTree(github: GitHub, sides: Sides): Promise<MergedTree> {
  const { scratch, ours, theirs } = sides;
  const tree = await mergeAside(github, scratch, ours, theirs);
  if (tree) return { outcome: 'merged', tree, trackers: [] };

  return mergeAroundTrackers(github, sides, (await compare(github, ours, theirs)).mergeBase);
}

/** Brings `theirs` into the branch through the API, with `mergeFile` for what git cannot merge. A conflict changes nothing. */
export async function mergeCommits(github: GitHub, order: MergeOrder): Promise<MergeOutcome> {
  const { branch, ours, theirs, message } = order;
  const { status, mergeBase } = await compare(github, ours, theirs);
  if (status === 'identical' || status === 'behind') return { outcome: 'up-to-date' };
  if (status === 'ahead') {
    try {
      await advanceBranch(github, branch, theirs);
      return { outcome: 'merged', sha: theirs, trackers: [] };
    } catch (error) {
      if (!isGitHubError(error, 'BRANCH_MOVED')) throw error;
    }
  }
  const merged = await mergeInto(github, branch, theirs, message);
  if (merged.outcome !== 'conflict') return { outcome: 'merged', sha: merged.sha, trackers: [] };

  const byRows = await mergeAroundTrackers(github, order, mergeBase);
  if (byRows.outcome === 'conflict') return byRows;

  const sha = await createCommit(github, {
    tree: byRows.tree,
    parents: [ours, theirs],
    message: disarmMessage(message),
  });
  await advanceBranch(github, branch, sha);
  return { outcome: 'merged', sha, trackers: byRows.trackers };
}

import type { FileEdit } from '../../base/files.js';
import { advanceBranch, createBranch } from '../../github/branches.js';
import type { GitHub } from '../../github/client.js';
import { commitEdits } from '../../github/commit-edits.js';
import { commitFiles } from '../../github/commit-files.js';
import { GitHubError } from '../../github/errors.js';
import {
  blobSha,
  createBlob,
  createCommit,
  createTree,
  getCommit,
  MODE,
  type TreeChange,
} from '../../github/git-data.js';
import { resetBranch } from '../../github/reset-branch.js';
import type { TreeDifference } from '../../github/tree-reader.js';
import type { RemoteProject } from './remote-project.js';
import type { RollingBranch } from './rolling-branch.js';

/** What the rolling branch is to add to its target's tip. */
export interface RollingUpdate {
  edits: readonly FileEdit[];
  /** Pending changes to keep as they are, unless an edit replaces them. */
  kept: readonly TreeDifference[];
  message: string;
}

type WantedChange = TreeChange & { bytes?: Uint8Array };

/** Whether the target's tip holds at `path` what it held when the rolling branch last met it. */
export async function isUntouched(github: GitHub, { mergeBase, tip }: RollingBranch, path: string): Promise<boolean> {
  const shaAt = async (commit: string): Promise<string | undefined> =>
    (await commitFiles(github, commit).locate(path)).entry?.sha;
  return (await shaAt(mergeBase)) === (await shaAt(tip));
}

async function wantedChanges(
  { github, prefix }: RemoteProject,
  tip: string,
  update: RollingUpdate,
): Promise<Map<string, WantedChange>> {
  const wanted = new Map<string, WantedChange>();
  for (const { path, after } of update.kept) {
    wanted.set(path, { path, mode: after?.mode ?? MODE.file, sha: after?.sha ?? null });
  }
  const target = commitFiles(github, tip, prefix);
  for (const edit of update.edits) {
    const { path, entry } = await target.locate(edit.path);
    wanted.set(path, { path, mode: entry?.mode ?? MODE.file, sha: blobSha(edit.bytes), bytes: edit.bytes });
  }
  return wanted;
}

/** Moves the branch to the target's files plus `changes`. As a merge of both, that needs no force and has no conflict. */
async function rebuild(
  github: GitHub,
  rolling: RollingBranch & { head: string },
  message: string,
  changes: readonly WantedChange[],
): Promise<string> {
  const { head, tip } = rolling;
  const stored = new Set(rolling.pending.map(({ after }) => after?.sha));
  for (const { sha, bytes } of changes) if (bytes && sha && !stored.has(sha)) await createBlob(github, bytes);
  const tree = await createTree(github, (await getCommit(github, tip)).tree, changes);
  const commit = await createCommit(github, { tree, parents: [head, tip], message });
  await advanceBranch(github, rolling.name, commit);
  return commit;
}

/** A head with the target's files, for a branch that has nothing pending. */
async function restart(github: GitHub, rolling: RollingBranch): Promise<string> {
  const { name, head, tip } = rolling;
  if (head === undefined) {
    if (await createBranch(github, name, tip)) return tip;
    const refusal = { status: 422, words: 'Reference already exists' };
    throw new GitHubError('BRANCH_MOVED', `another run created ${name}`, 'Run the job again.', refusal);
  }

  if (head === rolling.mergeBase) {
    if (head !== tip) await advanceBranch(github, name, tip);
    return tip;
  }

  // After a squash or a rebase, the old commits would be a part of the next pull request, and conflict with their copies.
  if (!rolling.openPull && (await resetBranch(github, name, head, tip))) return tip;
  return rebuild(github, { ...rolling, head }, 'Start again from the base branch', []);
}

/** Returns the new commit, or undefined when the branch already held it all. Throws BRANCH_MOVED on a lost race. */
export async function updateRollingBranch(
  project: RemoteProject,
  rolling: RollingBranch,
  update: RollingUpdate,
): Promise<string | undefined> {
  const { github, prefix } = project;
  const { head, pending } = rolling;
  const commitOn = (expectedHead: string): Promise<string | undefined> =>
    commitEdits(github, {
      branch: rolling.name,
      expectedHead,
      message: update.message,
      edits: update.edits,
      root: prefix,
    });
  if (head === undefined || pending.length === 0) return commitOn(await restart(github, rolling));

  const wanted = await wantedChanges(project, rolling.tip, update);
  let onlyAdds = pending.every(({ path }) => wanted.has(path));
  for (const path of wanted.keys()) onlyAdds &&= await isUntouched(github, rolling, path);
  return onlyAdds ? commitOn(head) : rebuild(github, { ...rolling, head }, update.message, [...wanted.values()]);
}

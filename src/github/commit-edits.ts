import type { FileEdit } from '../base/files.js';
import { branchTip } from './branches.js';
import { compare } from './changes.js';
import type { GitHub } from './client.js';
import { commitFiles } from './commit-files.js';
import { blobSha } from './git-data.js';
import { writeOnce } from './retry.js';
import { disarmMessage } from './safe-text.js';

export interface EditCommit {
  /** It must exist: see `createBranch`. */
  branch: string;
  /** The commit that the edits were planned on. */
  expectedHead: string;
  message: string;
  edits: readonly FileEdit[];
  /** The folder of the repository that the edits' paths are relative to. */
  root?: string;
}

const ROUTE = { action: 'commit', needs: 'contents: write', repeatable: false };
const MUTATION = `mutation ($input: CreateCommitOnBranchInput!) {
  createCommitOnBranch(input: $input) { commit { oid } }
}`;

/**
 * Makes the edits in one commit, which GitHub signs, and returns it. Undefined, with no commit, when no byte changes.
 * Throws BRANCH_MOVED when the tip is no longer `expectedHead`, BRANCH_PROTECTED, or GITHUB_FORBIDDEN.
 */
export async function commitEdits(github: GitHub, commit: EditCommit): Promise<string | undefined> {
  const { branch, expectedHead } = commit;
  const before = commitFiles(github, expectedHead, commit.root);
  const changed = new Map<string, Uint8Array>();
  for (const { path, bytes } of commit.edits) {
    const place = await before.locate(path);
    if (place.entry?.sha === blobSha(bytes)) changed.delete(place.path);
    else changed.set(place.path, bytes);
  }
  if (changed.size === 0) return undefined;

  const [headline = '', ...body] = disarmMessage(commit.message).split('\n');
  const input = {
    branch: { repositoryNameWithOwner: github.repository, branchName: branch },
    expectedHeadOid: expectedHead,
    message: { headline, body: body.join('\n').trim() },
    fileChanges: {
      additions: [...changed].map(([path, bytes]) => ({ path, contents: Buffer.from(bytes).toString('base64') })),
    },
  };
  const write = async (): Promise<string> => {
    type Result = { createCommitOnBranch: { commit: { oid: string } } };
    return (await github.graphql<Result>(ROUTE, MUTATION, { input })).createCommitOnBranch.commit.oid;
  };
  // Had it landed, it would be the first commit after the expected head, whatever has followed since.
  const findLanded = async (): Promise<string | undefined> => {
    const tip = await branchTip(github, branch);
    if (!tip || tip === expectedHead) return undefined;
    const [next] = (await compare(github, expectedHead, tip)).commits;
    if (!next) return undefined;
    const after = commitFiles(github, next.sha);
    for (const [path, bytes] of changed) if ((await after.locate(path)).entry?.sha !== blobSha(bytes)) return undefined;
    return next.sha;
  };
  return writeOnce(github.clock, write, findLanded);
}

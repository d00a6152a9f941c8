import { createHash } from 'node:crypto';
import type { GitHub } from './client.js';
import { unlessMissing } from './errors.js';
import { disarmMentions } from './safe-text.js';

export const MODE = {
  file: '100644',
  executable: '100755',
  symlink: '120000',
  folder: '040000',
  submodule: '160000',
} as const;

export type Mode = (typeof MODE)[keyof typeof MODE];

export interface TreeEntry {
  path: string;
  mode: Mode;
  sha: string;
  /** Of a file or a link. */
  size?: number;
}

/** A path's new state. A null `sha` deletes it, and GitHub refuses that for a path which is not there. */
export interface TreeChange {
  path: string;
  mode: Mode;
  sha: string | null;
}

export interface Commit {
  sha: string;
  tree: string;
  parents: string[];
  message: string;
}

interface WireCommit {
  sha: string;
  tree: { sha: string };
  parents: { sha: string }[];
  message: string;
}

export async function getCommit(github: GitHub, sha: string): Promise<Commit> {
  const { data } = await github.request<WireCommit>('commit', { commit_sha: sha });
  return { sha: data.sha, tree: data.tree.sha, parents: data.parents.map(({ sha }) => sha), message: data.message };
}

/** `sha` names a tree or a commit. A recursive listing is `truncated` beyond 100,000 entries or 7 MB. */
export async function getTree(
  github: GitHub,
  sha: string,
  recursive: boolean,
): Promise<{ entries: TreeEntry[]; truncated: boolean }> {
  const parameters = { tree_sha: sha, recursive: recursive ? '1' : undefined };
  const { data } = await github.request<{ tree: Required<TreeEntry>[]; truncated: boolean }>('tree', parameters);
  return {
    entries: data.tree.map(({ path, mode, sha, size }) => ({ path, mode, sha, size })),
    truncated: data.truncated,
  };
}

export async function getBlob(github: GitHub, sha: string): Promise<Uint8Array> {
  return Buffer.from((await github.request<{ content: string }>('blob', { file_sha: sha })).data.content, 'base64');
}

/** One file's text, for one call and with no listing of the commit. Undefined when the path is missing or is no file. */
export async function readFileAt(github: GitHub, commit: string, path: string): Promise<string | undefined> {
  type WireFile = { type?: string; sha: string; encoding: string; content: string };
  const file = (await unlessMissing(github.request<WireFile>('contents', { path, ref: commit })))?.data;
  if (file?.type !== 'file') return undefined;

  // GitHub leaves out the content of a file that is over 1 MB.
  const bytes = file.encoding === 'base64' ? Buffer.from(file.content, 'base64') : await getBlob(github, file.sha);
  return Buffer.from(bytes).toString();
}

/** The name that git gives these bytes. */
export function blobSha(bytes: Uint8Array): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

export async function createBlob(github: GitHub, bytes: Uint8Array): Promise<string> {
  const fields = { content: Buffer.from(bytes).toString('base64'), encoding: 'base64' };
  return (await github.request<{ sha: string }>('createBlob', fields)).data.sha;
}

/** GitHub times out on a very long list. */
const CHANGES_PER_CALL = 500;

/** The tree `base` with the changes made. */
export async function createTree(github: GitHub, base: string, changes: readonly TreeChange[]): Promise<string> {
  // Deletions first, so that a file can take the place of a folder, or a folder that of a file.
  const entries = changes
    .toSorted((a, b) => Number(a.sha !== null) - Number(b.sha !== null))
    .map(({ path, mode, sha }) => ({ path, mode, sha, type: mode === MODE.submodule ? 'commit' : 'blob' }));
  let sha = base;
  for (let start = 0; start < entries.length; start += CHANGES_PER_CALL) {
    const tree = entries.slice(start, start + CHANGES_PER_CALL);
    sha = (await github.request<{ sha: string }>('createTree', { base_tree: sha, tree })).data.sha;
  }
  return sha;
}

/** A tree of these text files and nothing else, by path, for one call. */
export async function createTextTree(github: GitHub, files: Readonly<Record<string, string>>): Promise<string> {
  const tree = Object.entries(files).map(([path, content]) => ({ path, mode: MODE.file, type: 'blob', content }));
  return (await github.request<{ sha: string }>('createTree', { tree })).data.sha;
}

/** Stores a commit that no branch points to yet. Two parents make a merge, and none begins a history. */
export async function createCommit(github: GitHub, commit: Omit<Commit, 'sha'>): Promise<string> {
  const fields = { tree: commit.tree, parents: commit.parents, message: disarmMentions(commit.message) };
  return (await github.request<{ sha: string }>('createCommit', fields)).data.sha;
}

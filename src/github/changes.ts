import { type GitHub, listAll } from './client.js';

export interface ChangedFile {
  path: string;
  /** `added`, `removed`, `modified`, `renamed`, `copied` or `changed`. */
  status: string;
  previousPath: string | undefined;
  /** Of its content. */
  sha: string;
  /** The hunks of a unified diff. GitHub leaves them out for a binary file or a large change. */
  patch: string | undefined;
}

export interface Changes {
  files: ChangedFile[];
  /** False when GitHub's cap may have cut the list. `diffTrees` has no cap. */
  complete: boolean;
}

interface WireFile {
  filename: string;
  status: string;
  sha: string;
  previous_filename?: string;
  patch?: string;
}

const MAX_PULL_FILES = 3000;
const MAX_COMPARED_FILES = 300;

function changesOf(files: readonly WireFile[], cap: number): Changes {
  return {
    files: files.map((file) => ({
      path: file.filename,
      status: file.status,
      sha: file.sha,
      previousPath: file.previous_filename,
      patch: file.patch,
    })),
    complete: files.length < cap,
  };
}

/** One call for each 100 files. */
export async function pullFiles(github: GitHub, number: number): Promise<Changes> {
  return changesOf(await listAll<WireFile>(github, 'pullFiles', { pull_number: number }), MAX_PULL_FILES);
}

export interface Comparison extends Changes {
  /** Where `head` stands, seen from `base`. */
  status: 'identical' | 'ahead' | 'behind' | 'diverged';
  mergeBase: string;
  /** Those of `head` that `base` lacks, oldest first; at most 250. */
  commits: { sha: string; parents: string[]; message: string; signed: boolean }[];
  hasAllCommits: boolean;
}

interface WireComparison {
  status: Comparison['status'];
  merge_base_commit: { sha: string };
  total_commits: number;
  commits: {
    sha: string;
    parents: { sha: string }[];
    commit: { message: string; verification?: { verified: boolean } };
  }[];
  files?: WireFile[];
}

/** What `head` changed since it left `base`, as `git diff base...head`. Each is a branch or a commit. */
export async function compare(github: GitHub, base: string, head: string): Promise<Comparison> {
  const { data } = await github.request<WireComparison>('compare', { basehead: `${base}...${head}` });
  return {
    ...changesOf(data.files ?? [], MAX_COMPARED_FILES),
    status: data.status,
    mergeBase: data.merge_base_commit.sha,
    commits: data.commits.map(({ sha, parents, commit }) => ({
      sha,
      parents: parents.map((parent) => parent.sha),
      message: commit.message,
      signed: commit.verification?.verified === true,
    })),
    hasAllCommits: data.commits.length >= data.total_commits,
  };
}

/** Whether `commit` is `tip` or one of its ancestors. */
export async function contains(github: GitHub, tip: string, commit: string): Promise<boolean> {
  return tip === commit || ['identical', 'behind'].includes((await compare(github, tip, commit)).status);
}

import type { GitHub } from './client.js';

export interface ListedCommit {
  sha: string;
  message: string;
}

const PAGE_SIZE = 100;

/** The newest hundred commits that `commit` holds, newest first. With `path`, those that changed it. */
export async function recentCommits(github: GitHub, commit: string, path?: string): Promise<ListedCommit[]> {
  const parameters = { sha: commit, path, per_page: PAGE_SIZE };
  const { data } = await github.request<{ sha: string; commit: { message: string } }[]>('commits', parameters);
  return data.map((listed) => ({ sha: listed.sha, message: listed.commit.message }));
}

/** The messages of `recentCommits`, oldest first. */
export async function recentMessages(github: GitHub, commit: string, path?: string): Promise<string[]> {
  return (await recentCommits(github, commit, path)).map(({ message }) => message).reverse();
}

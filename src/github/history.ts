import type { GitHub } from './client.js';

const PAGE_SIZE = 100;

/** The messages of the newest hundred commits that `commit` holds, oldest first. With `path`, of those that changed it. */
export async function recentMessages(github: GitHub, commit: string, path?: string): Promise<string[]> {
  const parameters = { sha: commit, path, per_page: PAGE_SIZE };
  const { data } = await github.request<{ commit: { message: string } }[]>('commits', parameters);
  return data.map((listed) => listed.commit.message).reverse();
}

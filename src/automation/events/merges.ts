// Splits what reached a branch by the pull request that brought it.
import type { GitHub } from '../../github/client.js';
import { unlessMissing } from '../../github/errors.js';
import { type Commit, getCommit } from '../../github/git-data.js';
import { getPull, type Pull, pullsOfCommit } from '../../github/pulls.js';

/** A stretch of a branch's first-parent history. */
export interface Merge {
  /** Undefined for commits that were pushed directly. */
  pull: Pull | undefined;
  /** Undefined when the stretch starts the repository. */
  before: string | undefined;
  after: string;
}

/** Each costs two or three calls. An epic that was closed further back is still summarised, as any complete epic is. */
const MAX_COMMITS = 100;

async function mergedBy(github: GitHub, branch: string, sha: string): Promise<Pull | undefined> {
  return (await pullsOfCommit(github, sha)).find((pull) => pull.merged && pull.base.branch === branch);
}

/** The subjects that GitHub gives a merge commit and a squashed one. */
const NAMED_PULL = /^Merge pull request #(\d{1,9}) |\(#(\d{1,9})\)$/;

/**
 * GitHub's lookup by commit can lag behind the push, and the merged story would stay open for good. Anyone can write
 * such a subject, so it counts only when that pull request did end in this commit.
 */
async function namedBy(github: GitHub, branch: string, { sha, message }: Commit): Promise<Pull | undefined> {
  const [, merged, number = merged] = NAMED_PULL.exec(message.split('\n', 1)[0] ?? '') ?? [];
  const pull = number ? await unlessMissing(getPull(github, Number(number))) : undefined;
  return pull?.mergeCommit === sha && pull.base.branch === branch ? pull : undefined;
}

async function parentOf(github: GitHub, sha: string): Promise<string | undefined> {
  return (await getCommit(github, sha)).parents[0];
}

/** Oldest first. A merge queue pushes several pull requests at once. `pushed` holds the commits that are new. */
export async function mergesOfPush(
  github: GitHub,
  branch: string,
  after: string,
  pushed: ReadonlySet<string>,
): Promise<Merge[]> {
  const merges: Merge[] = [];
  let sha: string | undefined = after;
  for (let seen = 0; sha && (seen === 0 || pushed.has(sha)) && seen < MAX_COMMITS; seen++) {
    const commit: Commit = await getCommit(github, sha);
    const pull = (await mergedBy(github, branch, sha)) ?? (await namedBy(github, branch, commit));
    const [before] = commit.parents;
    const [newer] = merges;
    if (newer && newer.pull?.number === pull?.number) newer.before = before;
    else merges.unshift({ pull, before, after: sha });
    sha = before;
  }
  return merges;
}

/** What a merged pull request put on its base, ending at `after`: one commit, or several when it was rebased. */
export async function mergeOfPull(github: GitHub, pull: Pull, after: string): Promise<Merge> {
  let before = await parentOf(github, after);
  for (let seen = 1; before && before !== pull.base.sha && seen < MAX_COMMITS; seen++) {
    if ((await mergedBy(github, pull.base.branch, before))?.number !== pull.number) break;
    before = await parentOf(github, before);
  }
  return { pull, before, after };
}

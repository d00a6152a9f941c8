import { type GitHub, listAll } from './client.js';
import { isGitHubError, unlessHidden } from './errors.js';
import { type Author, authorOf, type WireUser } from './people.js';
import { writeOnce } from './retry.js';
import { fitText } from './safe-text.js';

export interface Pull {
  number: number;
  /** Its name in GraphQL. */
  nodeId: string;
  url: string;
  title: string;
  body: string;
  author: Author;
  state: 'open' | 'closed';
  draft: boolean;
  merged: boolean;
  /** The commit that the merge put on the base branch. */
  mergeCommit: string | undefined;
  /** Also true when the head's repository was deleted. */
  fromFork: boolean;
  /** Whether it conflicts with its base. Undefined in a list, and while GitHub is still working that out. */
  conflicts: boolean | undefined;
  head: { branch: string; sha: string };
  base: { branch: string; sha: string };
}

interface WireSide {
  ref: string;
  sha: string;
  repo: { id: number } | null;
}

/** A pull request as the API and event payloads give it. */
export interface WirePull {
  number: number;
  node_id: string;
  html_url: string;
  title: string;
  body: string | null;
  user: WireUser;
  state: string;
  draft?: boolean;
  merged_at: string | null;
  merge_commit_sha?: string | null;
  mergeable?: boolean | null;
  head: WireSide;
  base: WireSide;
}

export function pullOf(wire: WirePull): Pull {
  const { head, base } = wire;
  return {
    number: wire.number,
    nodeId: wire.node_id,
    url: wire.html_url,
    title: wire.title,
    body: wire.body ?? '',
    author: authorOf(wire.user),
    state: wire.state === 'open' ? 'open' : 'closed',
    draft: wire.draft ?? false,
    merged: Boolean(wire.merged_at),
    mergeCommit: (wire.merged_at && wire.merge_commit_sha) || undefined,
    fromFork: !head.repo || head.repo.id !== base.repo?.id,
    conflicts: typeof wire.mergeable === 'boolean' ? !wire.mergeable : undefined,
    head: { branch: head.ref, sha: head.sha },
    base: { branch: base.ref, sha: base.sha },
  };
}

export async function getPull(github: GitHub, number: number): Promise<Pull> {
  return pullOf((await github.request<WirePull>('pull', { pull_number: number })).data);
}

const MERGEABLE_PAUSES_MS = [1000, 2000, 4000];

/** GitHub tries the merge only once it is asked about it, so the first answer after a push is that it does not know. */
export async function conflictsWithBase(github: GitHub, pull: Pull): Promise<boolean> {
  let { conflicts } = pull;

  for (const pause of MERGEABLE_PAUSES_MS) {
    if (conflicts !== undefined || pull.state !== 'open') break;
    await github.clock.sleep(pause);
    conflicts = (await getPull(github, pull.number)).conflicts;
  }
  return conflicts === true;
}

/** The open pull request from one of this repository's own branches. */
export async function findPullByHead(github: GitHub, branch: string): Promise<Pull | undefined> {
  const { data } = await github.request<WirePull[]>('pulls', { head: `${github.owner}:${branch}`, state: 'open' });
  return data.map(pullOf).find((pull) => !pull.fromFork && pull.head.branch === branch);
}

/** The open pull request from the branch, or else the newest that is closed. */
export async function latestPullFrom(github: GitHub, branch: string): Promise<Pull | undefined> {
  const { data } = await github.request<WirePull[]>('pulls', { head: `${github.owner}:${branch}`, state: 'all' });
  const pulls = data.map(pullOf).filter((pull) => !pull.fromFork && pull.head.branch === branch);
  return pulls.find(({ state }) => state === 'open') ?? pulls[0];
}

/** The branch's last pull request, if that was merged and nothing has been added to the branch since. */
export async function pullThatMerged(github: GitHub, branch: string, tip: string): Promise<Pull | undefined> {
  const latest = await latestPullFrom(github, branch);
  return latest?.merged && latest.head.sha === tip ? latest : undefined;
}

const MAX_PULL_PAGES = 5;

/** The newest 500. */
export async function openPulls(github: GitHub): Promise<Pull[]> {
  const pages: WirePull[][] = [];
  for await (const page of github.pages<WirePull[]>('pulls', { state: 'open' })) {
    if (pages.push(page) === MAX_PULL_PAGES) break;
  }
  return pages.flat().map(pullOf);
}

/** The base of the branch's open pull request. It is the default branch if there is none, or the token may not see it. */
export async function baseBranchOf(github: GitHub, branch: string | undefined, defaultBranch: string): Promise<string> {
  if (!branch || branch === defaultBranch) return defaultBranch;

  return (await unlessHidden(findPullByHead(github, branch)))?.base.branch ?? defaultBranch;
}

/** For a commit on the default branch, the merged pull request that brought it; otherwise the open ones that hold it. */
export async function pullsOfCommit(github: GitHub, sha: string): Promise<Pull[]> {
  return (await listAll<WirePull>(github, 'pullsOfCommit', { commit_sha: sha })).map(pullOf);
}

export interface NewPull {
  head: string;
  base: string;
  title: string;
  body: string;
  /** Where the repository's plan has no drafts, an ordinary pull request is opened. */
  draft?: boolean;
}

function refusesDrafts(error: unknown): boolean {
  return isGitHubError(error, 'GITHUB_REFUSED') && /draft pull requests are not supported/i.test(error.words);
}

/** Opens the pull request, or returns the one that is already open from that branch. */
export async function createPull(github: GitHub, pull: NewPull): Promise<Pull> {
  const fields = { ...pull, title: pull.title.slice(0, 250), body: fitText(pull.body) };
  const create = async (): Promise<Pull> => pullOf((await github.request<WirePull>('createPull', fields)).data);
  try {
    return await writeOnce(github.clock, create, () => findPullByHead(github, pull.head));
  } catch (error) {
    if (pull.draft && refusesDrafts(error)) return createPull(github, { ...pull, draft: false });

    const exists = isGitHubError(error, 'GITHUB_REFUSED') && /already exists/i.test(error.words);
    const open = exists ? await findPullByHead(github, pull.head) : undefined;
    if (open) return open;
    throw error;
  }
}

export async function updatePull(
  github: GitHub,
  number: number,
  changes: { title?: string; body?: string; state?: 'open' | 'closed' },
): Promise<Pull> {
  const fields = { ...changes, pull_number: number, body: changes.body && fitText(changes.body) };
  return pullOf((await github.request<WirePull>('updatePull', fields)).data);
}

const DRAFT_ROUTE = {
  action: 'change whether the pull request is a draft',
  needs: 'contents: write` and `pull-requests: write',
  repeatable: true,
};
const TO_DRAFT = `mutation ($input: ConvertPullRequestToDraftInput!) {
  convertPullRequestToDraft(input: $input) { clientMutationId }
}`;
const TO_READY = `mutation ($input: MarkPullRequestReadyForReviewInput!) {
  markPullRequestReadyForReview(input: $input) { clientMutationId }
}`;

/** Makes it a draft, or ready for review, which REST cannot do. Where there are no drafts, it stays as it is. */
export async function setDraft(github: GitHub, pull: Pick<Pull, 'nodeId' | 'draft'>, isDraft: boolean): Promise<void> {
  if (pull.draft === isDraft) return;

  try {
    await github.graphql(DRAFT_ROUTE, isDraft ? TO_DRAFT : TO_READY, { input: { pullRequestId: pull.nodeId } });
  } catch (error) {
    if (!refusesDrafts(error)) throw error;
  }
}

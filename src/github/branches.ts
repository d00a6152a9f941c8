import { EpicycleError } from '../base/errors.js';
import { urlPath } from '../base/url-path.js';
import { contains } from './changes.js';
import { type GitHub, listAll } from './client.js';
import { isGitHubError, unlessHidden, unlessMissing } from './errors.js';
import { writeOnce } from './retry.js';
import { disarmMessage } from './safe-text.js';

/** Event payloads carry this too, for no call. */
export async function defaultBranch(github: GitHub): Promise<string> {
  return (await github.request<{ default_branch: string }>('repository')).data.default_branch;
}

/** The commit at the branch's tip. Undefined when there is no such branch. */
export async function branchTip(github: GitHub, branch: string): Promise<string | undefined> {
  const reply = await unlessMissing(github.request<{ object: { sha: string } }>('ref', { ref: `heads/${branch}` }));
  return reply?.data.object.sha;
}

/** The tip of each branch whose name starts with `prefix`. GitHub gives them all in one answer. */
export async function branchesUnder(github: GitHub, prefix: string): Promise<Map<string, string>> {
  const { data } = await github.request<{ ref: string; object: { sha: string } }[]>('matchingRefs', {
    ref: `heads/${prefix}`,
  });
  return new Map(data.map(({ ref, object }) => [ref.slice('refs/heads/'.length), object.sha]));
}

async function holds(github: GitHub, branch: string, sha: string): Promise<true | undefined> {
  const tip = await branchTip(github, branch);
  return (tip !== undefined && (await contains(github, tip, sha))) || undefined;
}

/** Git keeps branches as files in folders, so a branch `a` leaves no room for `a/b`. */
export async function refuseBlockedName(branch: string, exists: (name: string) => Promise<unknown>): Promise<void> {
  for (let end = branch.indexOf('/'); end > 0; end = branch.indexOf('/', end + 1)) {
    const name = branch.slice(0, end);
    if (!(await exists(name))) continue;
    const message = `git cannot make the branch \`${branch}\` while there is a branch \`${name}\``;
    const fix = `Rename or delete \`${name}\`, then give the command again.`;
    throw new EpicycleError({ code: 'BRANCH_IN_THE_WAY', exitCode: 1, message, fix });
  }
}

/** False, and nothing changes, when the branch is already there. */
export async function createBranch(github: GitHub, branch: string, sha: string): Promise<boolean> {
  const create = (): Promise<boolean> =>
    github.request('createRef', { ref: `refs/heads/${branch}`, sha }).then(() => true);
  try {
    return await writeOnce(github.clock, create, () => holds(github, branch, sha));
  } catch (error) {
    if (!isGitHubError(error, 'GITHUB_REFUSED')) throw error;
    if (/already exists/i.test(error.words)) return false;
    await refuseBlockedName(branch, (name) => branchTip(github, name));
    throw error;
  }
}

/** Fast-forwards the branch. Throws BRANCH_MOVED when `sha` does not descend from its tip: nothing here forces. */
export async function advanceBranch(github: GitHub, branch: string, sha: string): Promise<void> {
  const advance = (): Promise<unknown> => github.request('updateRef', { ref: `heads/${branch}`, sha, force: false });
  await writeOnce(github.clock, advance, () => holds(github, branch, sha));
}

/** `ref` is a name under `refs/`. Succeeds also when it is already gone. */
export async function deleteRef(github: GitHub, ref: string): Promise<void> {
  try {
    await unlessMissing(github.request('deleteRef', { ref }));
  } catch (error) {
    if (!isGitHubError(error, 'GITHUB_REFUSED') || !/does not exist/i.test(error.words)) throw error;
  }
}

export function deleteBranch(github: GitHub, branch: string): Promise<void> {
  return deleteRef(github, `heads/${branch}`);
}

/** Whether a ruleset asks for signed commits on the branch. Only an admin may read the older protection rules. */
export async function requiresSignatures(github: GitHub, branch: string): Promise<boolean> {
  // A private repository on the free plan has no rulesets, and GitHub answers 403 there.
  const rules = await unlessHidden(listAll<{ type: string }>(github, 'branchRules', { branch }));
  return rules?.some(({ type }) => type === 'required_signatures') ?? false;
}

export type Merged = { outcome: 'merged' | 'up-to-date'; sha: string } | { outcome: 'conflict' };

/** Has GitHub merge `head`, a branch or a commit, into `branch`. A conflict changes nothing. */
export async function mergeInto(github: GitHub, branch: string, head: string, message: string): Promise<Merged> {
  try {
    const fields = { base: branch, head, commit_message: disarmMessage(message) };
    const { status, data } = await github.request<{ sha: string }>('merge', fields);
    if (status !== 204) return { outcome: 'merged', sha: data.sha };
    return { outcome: 'up-to-date', sha: (await branchTip(github, branch)) ?? head };
  } catch (error) {
    if (isGitHubError(error, 'GITHUB_REFUSED') && error.status === 409) return { outcome: 'conflict' };
    throw error;
  }
}

/** The page that shows what `head` adds to `base`, and offers to open a pull request. */
export function compareUrl(github: Pick<GitHub, 'url'>, base: string, head: string): string {
  return `${github.url}/compare/${urlPath(base)}...${urlPath(head)}`;
}

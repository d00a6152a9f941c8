import { branchTip } from './branches.js';
import type { GitHub } from './client.js';
import { GitHubError, isGitHubError } from './errors.js';

const ROUTE = { action: 'reset the branch', needs: 'contents: write', repeatable: false };
const MUTATION = `mutation ($input: UpdateRefsInput!) {
  updateRefs(input: $input) { clientMutationId }
}`;

/**
 * Points the branch at `to`, provided that it is still at `from`, so that nobody's newer commit is lost. Only GraphQL
 * offers that condition. False when GitHub refuses, as it does under a rule against force pushes. Throws BRANCH_MOVED.
 */
export async function resetBranch(github: GitHub, branch: string, from: string, to: string): Promise<boolean> {
  const repositoryId = (await github.request<{ node_id: string }>('repository')).data.node_id;
  const refUpdates = [{ name: `refs/heads/${branch}`, beforeOid: from, afterOid: to, force: true }];

  try {
    await github.graphql(ROUTE, MUTATION, { input: { repositoryId, refUpdates } });
    return true;
  } catch (error) {
    if (!isGitHubError(error)) throw error;

    // GitHub does not document how it words a lost race, so the branch itself is asked.
    const tip = await branchTip(github, branch);
    if (tip === from || tip === to) return tip === to;
    throw new GitHubError('BRANCH_MOVED', `${branch} moved in the meantime`, 'Run the job again.', error);
  }
}

import type { GitHub } from './client.js';

export interface CommitStatus {
  state: 'error' | 'failure' | 'pending' | 'success';
  /** The name under which a pull request lists it, and by which a branch's rules can require it. */
  context: string;
  description: string;
  targetUrl?: string | undefined;
}

const MAX_DESCRIPTION_LENGTH = 140;

/** GitHub refuses a description that is too long, or has a character of four bytes, such as an emoji. */
function fitDescription(description: string): string {
  const plain = description.replace(/[\u{10000}-\u{10FFFF}]/gu, '');
  return plain.length > MAX_DESCRIPTION_LENGTH ? `${plain.slice(0, MAX_DESCRIPTION_LENGTH - 1)}…` : plain;
}

/** A status can be a required check of a pull request. The job of a dispatched workflow run cannot. */
export async function setCommitStatus(github: GitHub, sha: string, status: CommitStatus): Promise<void> {
  await github.request('createStatus', {
    sha,
    state: status.state,
    context: status.context,
    description: fitDescription(status.description),
    target_url: status.targetUrl,
  });
}

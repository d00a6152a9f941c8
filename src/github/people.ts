import type { GitHub } from './client.js';
import { unlessMissing } from './errors.js';

export interface Author {
  login: string;
  isBot: boolean;
}

export type WireUser = { login: string; type?: string } | null;

/** The login behind a workflow's default token. */
export const ACTIONS_LOGIN = 'github-actions[bot]';

/** GitHub shows a commit with this name and address as the work of GitHub Actions. */
export const ACTIONS_COMMITTER = { name: ACTIONS_LOGIN, email: `41898282+${ACTIONS_LOGIN}@users.noreply.github.com` };

/** GitHub sends null for a deleted account, and shows it as `ghost`. */
export function authorOf(user: WireUser | undefined): Author {
  return { login: user?.login ?? 'ghost', isBot: user?.type === 'Bot' };
}

/** `admin`, `write`, `read` or `none`. The maintain role reads as `write`, triage as `read`. Throws if the lookup fails. */
async function permissionOf(github: GitHub, login: string): Promise<string> {
  const reply = await unlessMissing(github.request<{ permission: string }>('permission', { username: login }));
  return reply?.data.permission ?? 'none';
}

export async function canWrite(github: GitHub, login: string): Promise<boolean> {
  return ['admin', 'write'].includes(await permissionOf(github, login));
}

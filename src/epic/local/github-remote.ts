// Finds the GitHub repository that a checkout pushes to, and the token for it.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { refusal } from '../../base/errors.js';
import { remoteOf } from '../../git/branches.js';
import { askGit } from '../../git/run-git.js';
import { connect, type GitHub, urlsFromEnv } from '../../github/client.js';
import type { Environment } from '../../process/environment.js';
import { findCommand } from '../../process/find-command.js';
import type { Site } from './site.js';

export interface GitHubRemote {
  /** Git's name for it, such as `origin`. */
  name: string;
  github: GitHub;
  /** Lets git push over HTTP with the token. It is in no argument, address or file. */
  gitEnv: Environment;
}

/** `https://github.com/acme/shop.git`, `ssh://git@github.com/acme/shop` or `git@github.com:acme/shop.git`. */
const ADDRESS = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+)?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;

const GH_TIMEOUT_MS = 20_000;

async function tokenFor(host: string, env: Environment): Promise<string> {
  const given = env.GH_TOKEN || env.GITHUB_TOKEN;
  if (given) return given;

  const [gh, ...words] = findCommand('gh', env) ?? [];
  const asking =
    gh && promisify(execFile)(gh, [...words, 'auth', 'token', '--hostname', host], { env, timeout: GH_TIMEOUT_MS });
  const answer = asking && (await asking.catch(() => undefined));
  if (answer && answer.stdout.trim() !== '') return answer.stdout.trim();

  throw refusal('NO_GITHUB_TOKEN', '--pr needs a token for GitHub', 'Set GH_TOKEN, or sign in with `gh auth login`.');
}

/** The environment says where GitHub is, and a remote's address never does, so the token goes to no other host. */
export async function findGitHubRemote({ root, env }: Site, branch: string): Promise<GitHubRemote> {
  const urls = urlsFromEnv({ GITHUB_SERVER_URL: env.GH_HOST && `https://${env.GH_HOST}`, ...env });
  const server = new URL(urls.serverUrl);

  const name = await remoteOf(root, branch);
  const address = await askGit(root, ['config', `remote.${name}.url`]);
  const [, host, path] = ADDRESS.exec(address ?? '') ?? [];

  const repository = host === server.hostname ? path : env.GH_REPO || env.GITHUB_REPOSITORY;
  if (!address || !repository) {
    const fix = `Add it with \`git remote add\`. For GitHub Enterprise set GH_HOST, and for an SSH alias set GH_REPO to owner/name.`;
    throw refusal('NO_GITHUB_REMOTE', `--pr needs a remote ${name} on ${server.host}`, fix);
  }

  const token = await tokenFor(server.host, env);
  const index = Number(env.GIT_CONFIG_COUNT) || 0;
  const header = `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
  const key = `http.${urls.serverUrl}/.extraHeader`;

  // The empty value drops a header that the checkout has already, since GitHub refuses two.
  const gitEnv = {
    ...env,
    GIT_CONFIG_COUNT: String(index + 2),
    [`GIT_CONFIG_KEY_${index}`]: key,
    [`GIT_CONFIG_VALUE_${index}`]: '',
    [`GIT_CONFIG_KEY_${index + 1}`]: key,
    [`GIT_CONFIG_VALUE_${index + 1}`]: header,
  };
  return { name, gitEnv, github: connect({ ...urls, repository, token }) };
}

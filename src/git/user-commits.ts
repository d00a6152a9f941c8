// Commits that are made as the user's own would be, with git's identity and signing settings, but with no hooks.
import { EpicycleError, EXIT } from '../base/errors.js';
import { oneLine } from '../base/one-line.js';
import { askGit, type GitOptions, git, tryGit } from './run-git.js';
import type { Committer } from './trees.js';

export type MakeCommit = (tree: string, parents: readonly string[], message: string) => Promise<string>;

export const FALLBACK_IDENTITY: Committer = { name: 'Epicycle', email: 'epicycle@localhost' };

async function fallbackFor(role: 'AUTHOR' | 'COMMITTER', repo: string, options: GitOptions): Promise<object> {
  const isKnown = await askGit(repo, ['var', `GIT_${role}_IDENT`], options);
  return isKnown
    ? {}
    : { [`GIT_${role}_NAME`]: FALLBACK_IDENTITY.name, [`GIT_${role}_EMAIL`]: FALLBACK_IDENTITY.email };
}

/** Reads the settings once. If commits are to be signed, it signs one now, so that a missing key shows at once. */
export async function userCommits(repo: string, given: GitOptions['env']): Promise<MakeCommit> {
  const options = { env: { ...given } };
  const [author, committer, signs] = await Promise.all([
    fallbackFor('AUTHOR', repo, options),
    fallbackFor('COMMITTER', repo, options),
    askGit(repo, ['config', '--type=bool', 'commit.gpgSign'], options),
  ]);
  const env = { ...given, ...author, ...committer };

  // Unlike `git commit`, this command ignores `commit.gpgSign`.
  const command = ['commit-tree', signs === 'true' ? '--gpg-sign' : '--no-gpg-sign'];
  if (signs === 'true') {
    const { exitCode, stderr } = await tryGit(repo, [...command, await git(repo, ['mktree'])], {
      env,
      input: 'Test\n',
    });
    if (exitCode !== 0) {
      const message = `git is set to sign commits, and cannot: ${oneLine(stderr)}`;
      const fix = 'Make your signing key available, or turn `commit.gpgSign` off. Then run the command again.';
      throw new EpicycleError({ code: 'SIGNING_FAILED', exitCode: EXIT.io, message, fix });
    }
  }

  return (tree, parents, message) =>
    git(repo, [...command, tree, ...parents.flatMap((parent) => ['-p', parent])], { env, input: `${message}\n` });
}

import { expect, onTestFinished } from 'vitest';
import { connect, type GitHubOptions } from '../../../src/github/client.js';
import type { FakeRepository, RepositoryOptions } from './repository.js';
import { FakeGitHub } from './server.js';

/** A client of `repo` whose waits take no time. Its token is the running job's, unless another is given. */
export function clientOf(repo: FakeRepository, options: Partial<GitHubOptions> = {}) {
  const { apiUrl, graphqlUrl, serverUrl, clock } = repo.fake;
  return connect({ repository: repo.name, token: repo.jobToken, apiUrl, graphqlUrl, serverUrl, clock, ...options });
}

/** A fake GitHub with one repository, for one test. The test fails if any call departed from GitHub's description. */
export async function fakeGitHub({
  enterprise = false,
  ...options
}: RepositoryOptions & { enterprise?: boolean } = {}) {
  const fake = await new FakeGitHub(enterprise).start();
  onTestFinished(async () => {
    await fake.stop();
    expect(fake.violations).toEqual([]);
  });
  const repo = fake.addRepository(options);
  return { fake, repo, github: clientOf(repo) };
}

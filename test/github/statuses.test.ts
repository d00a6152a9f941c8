import { expect, test } from 'vitest';
import { setCommitStatus } from '../../src/github/statuses.js';
import { clientOf, fakeGitHub } from '../support/fake-github/for-test.js';

const STATUS = { state: 'success', context: 'epicycle/verify', targetUrl: 'https://example.com/run' } as const;

test('a status is set through a 502, with a description that GitHub accepts', async () => {
  const { fake, repo, github } = await fakeGitHub();
  fake.fail(/POST .*statuses/);

  await setCommitStatus(github, repo.tip(), { ...STATUS, description: `🎉${'x'.repeat(200)}` });
  expect(repo.statuses).toEqual([{ ...STATUS, sha: repo.tip(), description: `${'x'.repeat(139)}…` }]);
});

test('a token that may not set a status is told the permission', async () => {
  const { repo } = await fakeGitHub();
  const github = clientOf(repo, { token: repo.token({ contents: 'write' }) });

  await expect(setCommitStatus(github, repo.tip(), { ...STATUS, description: '' })).rejects.toMatchObject({
    fix: expect.stringContaining('`statuses: write`'),
  });
});

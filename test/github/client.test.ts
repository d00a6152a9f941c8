import { describe, expect, test } from 'vitest';
import { branchTip, defaultBranch } from '../../src/github/branches.js';
import { urlsFromEnv } from '../../src/github/client.js';
import { listComments, postComment } from '../../src/github/comments.js';
import { commitEdits } from '../../src/github/commit-edits.js';
import { canWrite } from '../../src/github/people.js';
import { clientOf, fakeGitHub } from '../support/fake-github/for-test.js';

const MARKER = { kind: 'test', data: {} };

async function withWaits(options = {}) {
  const { fake, repo } = await fakeGitHub();
  const waits = [];
  const clock = { now: () => 1_000_000, sleep: async (ms) => void waits.push(ms) };
  return { fake, repo, waits, github: clientOf(repo, { clock, ...options }) };
}

describe('addresses', () => {
  test.each([
    [{}, 'https://api.github.com', 'https://api.github.com/graphql', 'https://github.com'],
    [
      { GITHUB_SERVER_URL: 'https://git.example/' },
      'https://git.example/api/v3',
      'https://git.example/api/graphql',
      'https://git.example',
    ],
    [
      { GITHUB_API_URL: 'https://git.example/api/v3', GITHUB_GRAPHQL_URL: '' },
      'https://git.example/api/v3',
      'https://git.example/api/graphql',
      'https://git.example',
    ],
    [
      { GITHUB_SERVER_URL: 'https://acme.ghe.com' },
      'https://api.acme.ghe.com',
      'https://api.acme.ghe.com/graphql',
      'https://acme.ghe.com',
    ],
  ])('%j gives all three', (env, apiUrl, graphqlUrl, serverUrl) => {
    expect(urlsFromEnv(env)).toEqual({ apiUrl, graphqlUrl, serverUrl });
  });

  test('REST and GraphQL both work under an Enterprise prefix', async () => {
    const { repo, github } = await fakeGitHub({ enterprise: true });
    const expectedHead = await branchTip(github, await defaultBranch(github));
    await commitEdits(github, {
      branch: 'main',
      expectedHead,
      message: 'Add',
      edits: [{ path: 'a', bytes: Buffer.from('1') }],
    });
    expect(repo.read('a')).toBe('1');
  });
});

describe('rate limits', () => {
  test.each([
    ['retry-after', { status: 429, headers: { 'retry-after': '7' } }, [7000]],
    [
      'the reset time',
      {
        status: 403,
        message: 'API rate limit exceeded',
        headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1030' },
      },
      [31_000],
    ],
    [
      'a minute that doubles',
      { status: 403, message: 'You have exceeded a secondary rate limit', times: 2 },
      [60_000, 120_000],
    ],
  ])('a write waits for %s and lands once', async (_, failure, expected) => {
    const { fake, repo, github, waits } = await withWaits();
    fake.fail(/POST .*comments/, failure);
    await postComment(github, repo.openIssue().number, MARKER, 'Hello');
    expect(waits).toEqual(expected);
    expect(repo.comments(1)).toHaveLength(1);
  });

  test('a wait beyond the cap is an error at once', async () => {
    const { fake, github, waits } = await withWaits();
    fake.fail(/GET/, { status: 429, headers: { 'retry-after': '3000' } });
    await expect(defaultBranch(github)).rejects.toMatchObject({ code: 'GITHUB_RATE_LIMITED' });
    expect(waits).toEqual([]);
  });

  test('a limit that asks for no wait is not retried for ever', async () => {
    const { fake, github } = await withWaits();
    fake.fail(/GET/, { status: 429, headers: { 'retry-after': '0' }, times: 100 });
    await expect(defaultBranch(github)).rejects.toMatchObject({ code: 'GITHUB_RATE_LIMITED' });
    expect(fake.calls).toHaveLength(5);
  });
});

describe('failures', () => {
  test.each([502, 0])('a read is repeated after status %i, three times at most', async (status) => {
    const { fake, github } = await fakeGitHub();
    fake.fail(/GET/, { status, times: 3 });
    expect(await defaultBranch(github)).toBe('main');
    fake.fail(/GET/, { status, times: 4 });
    await expect(defaultBranch(github)).rejects.toMatchObject({ code: 'GITHUB_UNAVAILABLE' });
  });

  test("a refusal names the permission and shows GitHub's words", async () => {
    const { repo } = await fakeGitHub();
    const { number } = repo.openPull({ head: 'topic', files: { a: '1' } });
    const github = clientOf(repo, { token: repo.token({ issues: 'write', 'pull-requests': 'read' }) });
    await expect(postComment(github, number, MARKER, 'Hello')).rejects.toMatchObject({
      code: 'GITHUB_FORBIDDEN',
      message: expect.stringContaining('HTTP 403: Resource not accessible by integration'),
      fix: expect.stringContaining('`pull-requests: write`'),
    });
  });

  test('an unknown token is named as such', async () => {
    const { repo } = await fakeGitHub();
    await expect(defaultBranch(clientOf(repo, { token: 'wrong' }))).rejects.toMatchObject({ code: 'GITHUB_BAD_TOKEN' });
  });
});

test('a thread of 300 comments takes three calls', async () => {
  const { fake, repo, github } = await fakeGitHub();
  const { number } = repo.openIssue();
  for (let i = 0; i < 300; i++) repo.comment(number, `Comment ${i}`);
  expect((await listComments(github, number)).map(({ body }) => body)).toEqual(
    repo.comments(number).map(({ body }) => body),
  );
  expect(fake.calls).toHaveLength(3);
});

test('only admin, maintain and write can write', async () => {
  const { github } = await fakeGitHub();
  const logins = ['owner', 'maintainer', 'writer', 'triager', 'reader', 'stranger', 'other[bot]'];
  expect(await Promise.all(logins.map((login) => canWrite(github, login)))).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
    false,
  ]);
});

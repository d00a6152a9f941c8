import { chmodSync } from 'node:fs';
import { expect, test } from 'vitest';
import { updatePull } from '../../src/github/pulls.js';
import { toolsPath } from '../support/environment.js';
import { fakeGitHub } from '../support/fake-github/for-test.js';
import { epicTree } from '../support/tracker-fixtures.js';
import { BRANCH, outcomes, shopEpic } from './support/epic.js';

/** A clone of a repository on the fake GitHub. */
async function clonedShop() {
  const files = epicTree('shop', [{ deliverable: 'Vouchers for @everyone, which fixes #1' }, { depends: '01' }]);
  const { fake, repo, github } = await fakeGitHub({ files });
  const shop = shopEpic(undefined);
  shop.git('fetch', '--quiet', repo.git.dir, 'main');
  shop.git('reset', '--quiet', '--hard', 'FETCH_HEAD');
  shop.git('remote', 'add', 'origin', `${fake.serverUrl}/${repo.name}.git`);

  const urls = { GITHUB_SERVER_URL: fake.serverUrl, GITHUB_API_URL: fake.apiUrl };
  const runWith = (env, inputs = {}) =>
    shop.runEpic({ pr: true, ...inputs }, { env: { ...shop.env, ...urls, ...env } });
  return { shop, fake, repo, github, runWith, token: repo.token('write-all') };
}

test('--pr pushes the branch and opens one pull request, which later runs update around what a person wrote', async () => {
  const { shop, repo, github, runWith, token } = await clonedShop();

  const first = await runWith({ GH_TOKEN: token }, { stories: ['01'] });
  const [pull] = repo.pulls;
  expect(first).toMatchObject({ notes: [], pullRequest: expect.stringMatching(`/pull/${pull.number}$`) });
  expect(pull.title).toBe('Shop');
  expect(pull.body).toMatch(
    /not finished\*\*: 1 of 2.*<summary>01 Vouchers.*Approved.*A valid voucher lowers the total/s,
  );
  expect(pull.body).not.toMatch(/@everyone|fixes #1/);

  await updatePull(github, pull.number, { body: `Please merge on Monday.\n\n${pull.body}` });
  const second = await runWith({ GITHUB_TOKEN: token }, { 'no-verify': true });

  expect(repo.pulls).toHaveLength(1);
  expect(repo.pulls[0].body).toMatch(
    /^Please merge on Monday.*epic is finished.*Not verified.*<summary>01.*`true` passed.*<summary>02.*no tests were run/s,
  );
  expect(repo.tip(BRANCH)).toBe(shop.git('rev-parse', BRANCH));
  expect(second.nextAction).toBe(`Review and merge ${first.pullRequest}`);
});

test('what would keep it from working is found before any pass', async () => {
  const { shop, repo, runWith, token } = await clonedShop();
  const codeOf = (env, inputs = {}) => runWith(env, inputs).catch(({ code }) => code);
  shop.git('branch', 'local-only');

  expect(await codeOf({})).toBe('NO_GITHUB_TOKEN');
  expect(await codeOf({ GH_TOKEN: 'wrong' })).toBe('GITHUB_BAD_TOKEN');
  expect(await codeOf({ GH_TOKEN: repo.token('read-all') })).toBe('PUSH_FAILED');
  expect(await codeOf({ GH_TOKEN: token }, { base: 'local-only' })).toBe('BASE_NOT_PUSHED');

  shop.git('remote', 'remove', 'origin');
  expect(await codeOf({ GH_TOKEN: token })).toBe('NO_GITHUB_REMOTE');
  expect([shop.passes(), repo.git.branches().length]).toEqual([[], 1]);
});

test("with gh's token, a pull request that GitHub refuses is a note, and the same command opens it later", async () => {
  const { shop, fake, repo, runWith, token } = await clonedShop();
  shop.home.write({ 'bin/gh': `#!/bin/sh\n[ "$1 $2" = 'auth token' ] && echo '${token}'\n` });
  chmodSync(shop.home.path('bin/gh'), 0o755);
  const env = { PATH: `${shop.home.path('bin')}:${toolsPath()}` };

  fake.fail(/POST .*pulls/, { status: 403 });
  const refused = await runWith(env, { stories: ['01'] });
  expect(refused).toMatchObject({
    pullRequest: null,
    notes: [expect.stringContaining('The pull request is not up to date')],
  });

  expect(outcomes(await runWith(env, { stories: ['01'] }))[0]).toBe('done');
  expect([repo.pulls.length, shop.passes()]).toEqual([1, ['claim', 'review']]);
});

test('a branch that was pushed and is not fetched yet is found before any pass, and continued once it is', async () => {
  const { shop, repo, runWith, token } = await clonedShop();
  await runWith({ GH_TOKEN: token }, { stories: ['01'] });
  shop.git('branch', '--delete', '--force', BRANCH);
  shop.git('branch', '--delete', '--remotes', `origin/${BRANCH}`);

  await expect(runWith({ GH_TOKEN: token })).rejects.toMatchObject({ code: 'PUSH_FAILED' });
  expect(shop.passes()).toEqual(['claim', 'review']);

  shop.git('fetch', '--quiet', repo.git.dir, 'refs/heads/*:refs/remotes/origin/*');
  expect(outcomes(await runWith({ GH_TOKEN: token }))).toEqual(['done', 'landed']);
  expect(repo.tip(BRANCH)).toBe(shop.git('rev-parse', BRANCH));
});

import { expect, test } from 'vitest';
import { shop, WIP } from './support/jobs.js';

test('with signed commits required, the work of two runs is applied as it was saved, and can be merged', async () => {
  const site = await shop();
  const { repo } = site;
  repo.signedBranches.add('main');
  await site.saved('echo one > one.txt', await site.ask());
  repo.commit('main', { 'newer.txt': '' });
  const { manifest } = await site.saved('echo two > two.txt', await site.ask());

  await site.say('/epic apply');
  repo.mergePull(repo.pulls[0].number);

  expect([repo.tip('shop/story-01'), repo.read('one.txt'), repo.read('two.txt')]).toEqual([
    manifest.saved,
    'one\n',
    'two\n',
  ]);
  expect(repo.git.run(['for-each-ref', 'refs/epicycle'])).toBe('');
});

test('work that GitHub would not sign is saved unsigned, and apply makes a signed copy where one is required', async () => {
  const site = await shop();
  const { fake, repo } = site;
  repo.signedBranches.add('main');
  fake.fail(/POST .*git\/commits/, { status: 422 });

  await site.saved('echo one > one.txt', await site.ask());
  expect(repo.signed.has(repo.tip(WIP))).toBe(false);

  expect((await site.say('/epic apply')).reply).toContain('the work is not signed');
  repo.mergePull(repo.pulls[0].number);
  expect(repo.read('one.txt')).toBe('one\n');
});

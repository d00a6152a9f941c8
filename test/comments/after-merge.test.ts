// GitHub keeps a story's branch after its pull request is merged, unless the repository says otherwise.
import { expect, test } from 'vitest';
import { shop } from './shop.js';
import { MASTER, withStatus } from './shop-files.js';

async function merged(how = {}) {
  const site = await shop();
  const { repo, say, finish } = site;

  await say('/converge shop 01');
  await finish({ work: { [MASTER]: withStatus(repo.read(MASTER), '01', 'IN REVIEW') } });
  await say('/epic apply');
  repo.mergePull(repo.pulls[0].number, how);
  repo.commit('main', { [MASTER]: withStatus(repo.read(MASTER), '01', 'DONE') });
  return site;
}

test.each([{}, { squash: true }])('applying merged work again opens no second pull request (%j)', async (how) => {
  const { repo, say } = await merged(how);

  expect(await say('/epic apply')).toContain('Its pull request is #2, which is merged.');
  expect(repo.pulls).toHaveLength(1);
});

test('a DONE story is not judged on its merged branch, until someone adds to that', async () => {
  const { repo, say } = await merged({ squash: true });

  expect(await say('/epic gate shop 01')).toContain('Status: DONE');
  expect(await say('/converge shop 01')).toContain('No run was started');

  repo.commit('shop/story-01', { 'src/more.js': '' });
  expect(await say('/converge shop 01')).toContain('of `shop/story-01`');
});

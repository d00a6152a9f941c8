import { expect, test } from 'vitest';
import { epicTree, reviewEntry, storyText, TRACKERS_DIR } from '../support/tracker-fixtures.js';
import { shop } from './shop.js';
import { MASTER, WIP, withStatus } from './shop-files.js';

const ROLLING = 'epicycle/updates';
const REVIEWED = { status: 'IN REVIEW', story: storyText({ 'Review Log': reviewEntry() }) };
const BANK = `${TRACKERS_DIR}/bank/MASTER.md`;
/** The bot may have to renew its token, and the Action asks whose its own is. */
const SIGNING_IN = 1;

/** Of the many epics, three stories of `shop` and one of `bank` wait as DONE. The default branch has moved since. */
async function withRolling(depends: string) {
  const epics = ['bank', ...Array.from({ length: 20 }, (_, index) => `other-${index}`)];
  const site = await shop({
    rows: [{ depends }, REVIEWED, REVIEWED, REVIEWED, REVIEWED],
    converge: { 'live-reviews': true },
    files: Object.assign({}, ...epics.map((epic) => epicTree(epic, [REVIEWED]))),
  });
  const { repo } = site;
  const done = (path, ...steps) => steps.reduce((text, step) => withStatus(text, step, '✅ DONE'), repo.read(path));
  const files = { [MASTER]: done(MASTER, '02', '03', '04'), [BANK]: done(BANK, '01') };
  const rolling = repo.openPull({ head: ROLLING, files });
  repo.commit('main', { [MASTER]: `${repo.read(MASTER)}\nA later remark.\n` });
  return { ...site, rolling };
}

test.each([
  ['an issue, for a story that depends on none of them', '', false, false],
  ['an issue with saved work', '02', false, true],
  ['an issue, for a story that depends on three', '02, 03, 04', false, false],
  ["an issue, for a story that depends on another epic's", 'bank/01', false, false],
  ['a pull request, for a story that depends on three', '02, 03, 04', true, false],
  ['a pull request with saved work', '02', true, true],
])('with marks waiting, /converge from %s costs at most 20 calls', async (_, depends, onPull, withSaved) => {
  const { fake, repo, say } = await withRolling(depends);
  const branch = onPull ? 'shop/story-01' : 'main';
  const thread = onPull ? repo.openPull({ head: branch, files: { a: '' } }).number : 1;
  if (withSaved) repo.commit(WIP, { [MASTER]: withStatus(repo.read(MASTER), '01', 'IN PROGRESS') }, { from: branch });
  expect(await say('/converge shop 01', { thread })).toContain('Converging');
  expect(fake.calls.length + SIGNING_IN).toBeLessThanOrEqual(20);
});

test('a dependency that the rolling pull request does not mark still holds the story back', async () => {
  const { say } = await withRolling('04, 05');
  expect(await say('/converge shop 01')).toContain('DEPENDENCY_NOT_DONE');
});

test('the marks of a declined pull request do not count', async () => {
  const { say, rolling } = await withRolling('02');
  rolling.state = 'closed';
  expect(await say('/converge shop 01')).toContain('DEPENDENCY_NOT_DONE');
});

test("a mark does not count on a branch that lacks the dependency's work", async () => {
  const { repo, say } = await withRolling('02');
  const files = { [MASTER]: withStatus(repo.read(MASTER), '02', 'TODO') };
  const thread = repo.openPull({ head: 'shop/story-01', files }).number;
  expect(await say('/converge', { thread })).toContain('DEPENDENCY_NOT_DONE');
});

test("a mark counts though the rolling pull request is too large for GitHub's diff", async () => {
  const { repo, say } = await withRolling('02');
  repo.commit(ROLLING, Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`a/${index}`, ''])));
  expect(await say('/converge shop 01')).toContain('Converging');
});

import { expect, test } from 'vitest';
import { approve, build, MASTER } from '../converge/support/scenario.js';
import { shop, WIP } from './support/jobs.js';

const BRANCH = 'shop/story-01';
const CART = 'src/cart.js';
const TOKEN = `gh${'p'}_${'a1B2'.repeat(9)}`;

/** A pull request and its base branch have both changed the cart. */
async function conflicting({ onMain = {}, base = 'main', ...options } = {}) {
  const site = await shop(options);
  const { repo } = site;
  if (base !== 'main') repo.commit(base, { 'release.txt': '1\n' });

  const { number } = repo.openPull({ head: BRANCH, base, files: { [CART]: 'ours\n' } });
  repo.commit(base, { [CART]: 'theirs\n', '.github/CODEOWNERS': 'x\n', 'fixture.txt': TOKEN, ...onMain });
  return { ...site, number };
}

test('/converge on a conflicting pull request has agents resolve it, and after apply it can be merged', async () => {
  const moves = [build({ write: { [CART]: 'both\n' } }), approve()];
  const { repo, ask, say, agent, number } = await conflicting({ moves, row: { status: '🔵 IN PR' } });
  repo.commit('main', { [MASTER]: repo.read(MASTER).replace('⚪ TODO | Part 02', '✅ DONE | Part 02') });
  repo.mergeabilityLag = 2;

  const jobs = await ask('/converge', number);
  await jobs.restore();
  expect(jobs.sh(`cat ${CART}`)).toMatch(/^<{7} \w+ \(this story\).*ours.*theirs.*>{7} \w+ \(the base branch\)/s);
  await jobs.converge();
  const { manifest } = await jobs.finish();
  await say('/epic apply', number);

  expect(agent.turns()[0].input).toContain('conflicts with it in `src/cart.js`');
  expect(jobs.json('result/report.json').result).toBe('APPROVED');
  expect(manifest).toMatchObject({ withheld: [], leftOut: [] });
  expect(repo.git.run(['diff', '--name-only', `main...${BRANCH}`])).not.toMatch(/CODEOWNERS|fixture/);
  expect(repo.git.run(['log', '--patch', `main..${BRANCH}`])).not.toContain('<<<<<<<');
  repo.mergePull(number);
  expect([repo.read(CART), repo.read('fixture.txt')]).toEqual(['both\n', TOKEN]);
});

test.each([
  ['committed', 'main', 'git commit --quiet --all --no-edit'],
  ['left unfinished', 'release', 'true'],
])('a merge that an agent made itself and %s is kept as a merge of %s', async (_, base, ending) => {
  const site = await conflicting({ base });
  const { repo, number } = site;

  const script = `git reset --quiet --hard origin/${BRANCH}; git merge origin/${base}; echo both > ${CART}; ${ending}`;
  await site.saved(script, await site.ask('/converge', number));
  await site.say('/epic apply', number);

  repo.mergePull(number);
  expect([CART, '.github/CODEOWNERS', 'fixture.txt'].map((path) => repo.read(path, base))).toEqual([
    'both\n',
    'x\n',
    TOKEN,
  ]);
});

test('conflict markers are saved but never applied, and the next run is told of them', async () => {
  const site = await conflicting({ moves: [build({ write: { [CART]: 'both\n' } }), approve()] });
  const { repo, number } = site;

  await site.saved('true', await site.ask('/converge', number));
  expect(repo.tip(WIP)).toBeUndefined();

  await site.saved('echo one > one.txt', await site.ask('/converge', number));
  expect(site.lastComment(number)).toContain('conflict markers in `src/cart.js`');
  expect(site.lastComment(number)).not.toContain('/epic apply');
  expect((await site.say('/epic apply', number)).reply).toContain('UNRESOLVED_CONFLICTS');

  const jobs = await site.ask('/converge', number);
  await jobs.restore();
  await jobs.converge();
  await jobs.finish();
  await site.say('/epic apply', number);
  expect(site.agent.turns()[0].input).toContain('conflicts with it in `src/cart.js`');
  expect(repo.testMerge(number)).toBeDefined();
});

test('an artifact that claims to have merged another branch does not bring it in', async () => {
  const { repo, ask, number } = await conflicting();
  const other = repo.commit('other', { 'other.txt': '' });
  const jobs = await ask('/converge', number);
  await jobs.restore();
  jobs.sh(`echo both > ${CART}`);
  await jobs.pack();

  const manifest = JSON.stringify({ ...jobs.json('out/manifest.json'), merged: other });
  jobs.upload({ ...jobs.entries(), 'manifest.json': manifest });
  await jobs.save();

  expect(repo.git.run(['rev-list', WIP])).not.toContain(other);
});

test('no run is paid for a conflict that is only between rows, or that agents may not resolve', async () => {
  const { repo, say } = await shop({ row: { status: '🔵 IN PR' } });
  const master = repo.read(MASTER);
  const { number } = repo.openPull({ head: BRANCH, files: { [MASTER]: master.replace('Vouchers', 'Gifts') } });

  repo.commit('main', { [MASTER]: master.replace('Part 02', 'Refunds') });
  expect((await say('/converge', number)).reply).toMatch(/^No run was started\. Merged `main`/);

  repo.commit('main', { '.github/CODEOWNERS': 'theirs\n' });
  repo.commit(BRANCH, { '.github/CODEOWNERS': 'ours\n' });
  expect((await say('/converge', number)).reply).toMatch(/CODEOWNERS.*Resolve it with git/s);
  expect(repo.runs).toEqual([]);
});

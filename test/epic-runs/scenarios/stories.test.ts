import { expect, test } from 'vitest';
import { epicWorld } from '../support/for-test.js';
import {
  allSaid,
  boards,
  epicPulls,
  landedStories,
  lastNotice,
  passesOf,
  runsOf,
  unfinishedBusiness,
} from '../support/invariants.js';

const BOTH = ['story-01', 'story-02'];

test('a story whose agents leave the conflict markers in does not land', async () => {
  const world = await epicWorld({
    depends: ['none', 'none'],
    config: { converge: { 'max-cycles': 2 } },
    script: ({ step, pass }) => (pass === 'claim' ? { write: { 'src/cart.txt': `From ${step}.\n` } } : undefined),
  });

  await world.say('/epic run shop');
  expect(landedStories(world)).toEqual(['story-01']);
  expect(allSaid(world)).toMatch(/conflict markers/i);
  expect(epicPulls(world)[0].draft).toBe(true);
});

test('a story that passes alone and fails after the merge goes back with the failure, and is reviewed again', async () => {
  const world = await epicWorld({
    depends: ['none', 'none'],
    files: { 'test/check.sh': 'cat src/*.txt | sort | awk \'seen[$0]++ { print "Two of " $0; exit 1 }\'\n' },
    script: ({ step, pass }) => (pass === 'resume' ? { write: { [`src/${step}.txt`]: 'Another name\n' } } : undefined),
  });

  await world.say('/epic run shop');
  expect(unfinishedBusiness(world, BOTH)).toEqual([]);
  expect(passesOf(world, '02')).toEqual(['claim', 'review', 'resume', 'review']);
  expect(world.turns.find(({ pass }) => pass === 'resume').prompt).toContain('Two of claim 1');
});

test('a stuck story holds up only its dependants, and `/epic run` gives it another go', async () => {
  const world = await epicWorld({
    depends: ['none', '01', 'none'],
    config: { converge: { 'max-cycles': 1 } },
    script: ({ step, pass, count }) =>
      step === '01' && pass === 'review' && count === 1 ? { decision: 'request_changes' } : undefined,
  });

  await world.say('/epic run shop');
  expect(landedStories(world)).toEqual(['story-03']);
  expect(passesOf(world, '02')).toEqual([]);
  expect(world.repo.read('src/01.txt', 'epicycle/wip/shop/story-01')).toBe('resume 1\n');
  expect(epicPulls(world)).toMatchObject([{ draft: true, body: expect.stringContaining('not finished') }]);

  await world.say('/epic run');
  expect(unfinishedBusiness(world, [...BOTH, 'story-03'])).toEqual([]);
  expect(passesOf(world, '01')).toEqual(['claim', 'review', 'resume', 'review']);
  expect(epicPulls(world)).toHaveLength(1);
});

test.each([
  ['a path under .github/', '.github/CODEOWNERS', '* @acme/shop\n'],
  ['a file with a credential', 'src/keys.txt', `token = ghp${'_'}${'aB3dE6gH9'.repeat(4)}\n`],
])('a story that was approved with %s is stuck, since that is not saved', async (_, path, content) => {
  const world = await epicWorld({
    depends: ['none'],
    script: ({ pass }) => (pass === 'claim' ? { write: { [path]: content, 'src/01.txt': 'Built.\n' } } : undefined),
  });

  await world.say('/epic run shop');
  expect(landedStories(world)).toEqual([]);
  expect(allSaid(world)).toContain(path);
  expect(world.repo.read('src/01.txt', 'epicycle/wip/shop/story-01')).toBe('Built.\n');
});

test('a failure that every story would meet stops new starts', async () => {
  const world = await epicWorld({
    depends: ['none', 'none', 'none'],
    config: { converge: { 'max-parallel': 1 } },
    script: () => ({ fail: 'auth', cost: 0 }),
  });

  await world.say('/epic run shop');
  expect(runsOf(world, 'epic-story')).toHaveLength(1);
  expect(lastNotice(world)).toContain('/epic run');
});

test('named stories limit the run, and the pull request is a draft until the rest have landed', async () => {
  const world = await epicWorld({ depends: ['none', 'none'] });

  await world.say('/epic run shop 02');
  expect(landedStories(world)).toEqual(['story-02']);
  expect(passesOf(world, '01')).toEqual([]);
  expect(epicPulls(world)).toMatchObject([{ draft: true }]);

  await world.say('/epic run shop');
  expect(unfinishedBusiness(world, BOTH)).toEqual([]);
  expect(boards(world)).toHaveLength(1);
});

test('with `run.no-verify` no verify job runs, and the pull request says so', async () => {
  const world = await epicWorld({ depends: ['none'], config: { run: { 'no-verify': true } } });

  await world.say('/epic run shop');
  expect(landedStories(world)).toEqual(['story-01']);
  expect(runsOf(world, 'epic-verify')).toEqual([]);
  expect(epicPulls(world)).toMatchObject([{ draft: false, body: expect.stringContaining('Not verified') }]);
  expect(world.repo.statuses.filter(({ state }) => state === 'success')).toEqual([]);
});

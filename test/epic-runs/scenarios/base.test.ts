import { expect, test } from 'vitest';
import { epicWorld } from '../support/for-test.js';
import {
  addedCommits,
  landedStories,
  lastNotice,
  passesOf,
  runsOf,
  unfinishedBusiness,
} from '../support/invariants.js';

const BOTH = ['story-01', 'story-02'];

test('a base that has moved is merged and verified before the next story starts', async () => {
  const world = await epicWorld({ depends: ['none', '01'] });
  await world.say('/epic run shop 01');

  world.push({ 'src/news.txt': 'From the base.\n' });
  await world.say('/epic run shop');

  expect(unfinishedBusiness(world, BOTH)).toEqual([]);
  expect(addedCommits(world).map(({ parents }) => parents.length)).toEqual([1, 2, 1, 1]);
  expect(world.repo.read('src/news.txt', runsOf(world, 'epic-story')[1].inputs.commit)).toBe('From the base.\n');
});

test('a base that conflicts, or that fails once merged, stops the run, which says how to merge it', async () => {
  const world = await epicWorld({ depends: ['none', '01'] });
  await world.say('/epic run shop 01');
  const tip = world.repo.tip(world.branch);

  world.push({ 'src/01.txt': 'Another text.\n' });
  await world.say('/epic run shop');
  expect(lastNotice(world)).toMatch(/conflicts.*src\/01\.txt.*git merge origin\/main/s);

  world.push({ 'src/01.txt': null, 'src/news.txt': 'BROKEN\n' });
  await world.say('/epic run shop');
  expect(lastNotice(world)).toMatch(/exited with 1.*git merge origin\/main/s);
  expect(world.repo.tip(world.branch)).toBe(tip);
  expect(passesOf(world, '02')).toEqual([]);

  world.push({ 'src/news.txt': 'Mended.\n' });
  await world.say('/epic run shop');
  expect(unfinishedBusiness(world, BOTH)).toEqual([]);
});

test('while the branch fails as it was found, one story runs at a time', async () => {
  const world = await epicWorld({
    depends: ['none', 'none'],
    files: { 'src/cart.txt': 'BROKEN\n' },
    script: ({ step, pass }) =>
      step === '01' && pass === 'claim' ? { write: { 'src/cart.txt': 'Mended.\n' } } : undefined,
  });

  await world.say('/epic run shop');
  expect(unfinishedBusiness(world, BOTH)).toEqual([]);
  expect(runsOf(world, 'epic-story')[1].inputs.commit).toBe(addedCommits(world)[0].sha);
});

test("a person's push to the epic's branch during a test is kept, and the story is tested again on top of it", async () => {
  const world = await epicWorld({ depends: ['none'] });
  world.comment('/epic run shop');
  await world.play({ until: () => runsOf(world, 'epic-verify').length > 0 });

  world.push({ 'src/by-hand.txt': 'By hand.\n' }, world.branch);
  await world.play();

  expect(landedStories(world)).toEqual(['story-01']);
  expect(addedCommits(world)[0].parents).toEqual([world.pushed.at(-1)]);
  expect(passesOf(world, '01')).toEqual(['claim', 'review']);
});

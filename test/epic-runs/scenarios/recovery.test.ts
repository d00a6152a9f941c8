import { expect, test } from 'vitest';
import { epicWorld } from '../support/for-test.js';
import { landedStories, lastNotice, passesOf, runsOf, unfinishedBusiness } from '../support/invariants.js';

test("with the app, an epic goes on by itself after the last job of a story's run is lost", async () => {
  const world = await epicWorld({ depends: ['none'], app: true });
  const savingJob = () => world.waiting.find(({ name, run }) => name === 'advance' && run.results.agent);

  world.comment('/epic run shop');
  await world.play({ until: savingJob });
  savingJob().isDead = true;
  await world.play();

  expect(unfinishedBusiness(world, ['story-01'])).toEqual([]);
  expect(passesOf(world, '01')).toEqual(['claim', 'review']);
});

test('a verify job whose set-up fails once is tried again, and no agent is paid for that', async () => {
  const world = await epicWorld({ depends: ['none'], setUpFails: (run) => run === runsOf(world, 'epic-verify')[0] });

  await world.say('/epic run shop');
  expect(unfinishedBusiness(world, ['story-01'])).toEqual([]);
  expect(passesOf(world, '01')).toEqual(['claim', 'review']);
});

test('a set-up that always fails lands nothing, and the thread is told', async () => {
  const world = await epicWorld({
    depends: ['none', 'none'],
    config: { converge: { 'max-cycles': 1 } },
    setUpFails: () => true,
  });

  await world.say('/epic run shop');
  expect(landedStories(world)).toEqual([]);
  expect(passesOf(world, '02')).toEqual([]);
  expect(lastNotice(world)).toContain('set-up failed');
});

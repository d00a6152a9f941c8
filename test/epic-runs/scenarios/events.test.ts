import { expect, test } from 'vitest';
import { epicWorld } from '../support/for-test.js';
import { passesOf, runsOf, unfinishedBusiness } from '../support/invariants.js';
import { sample } from '../support/sweep.js';

test.each(sample([1, 2, 3, 4, 5, 6, 7, 8], 2))(
  'a doubled comment, a second command and a lagging list of runs change nothing (seed %i)',
  async (seed) => {
    const world = await epicWorld({
      depends: ['none', 'none', 'none'],
      config: { converge: { 'max-parallel': 2 } },
      app: seed % 2 === 0,
      seed,
    });
    Object.assign(world.fake, { runListingLagMs: 30_000, returnsRunIds: seed % 4 < 2 });

    world.deliver(world.comment('/epic run shop'));
    await world.say('/epic run shop');

    expect(unfinishedBusiness(world, ['story-01', 'story-02', 'story-03'])).toEqual([]);
    expect(world.turns).toHaveLength(6);
  },
);

test('a cancel that is delivered late does not stop the run that a later command began', async () => {
  const world = await epicWorld({ depends: ['none'] });
  world.comment('/epic run shop');
  await world.play({ until: () => runsOf(world, 'epic-story').length > 0 });

  const cancel = world.repo.comment(world.thread, '/epic cancel');
  world.comment('/epic run shop');
  await world.play({ hold: ({ name }) => name === 'agent' });
  world.deliver(cancel);
  await world.play({ hold: ({ name }) => name === 'agent' });
  await world.play();

  expect(unfinishedBusiness(world, ['story-01'])).toEqual([]);
  expect(passesOf(world, '01')).toEqual(['claim', 'review']);
});

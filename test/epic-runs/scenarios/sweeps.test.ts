// `npm test` tries a seeded sample of each sweep. EPICYCLE_SWEEP=all tries every case, which takes many minutes.
import { expect, test } from 'vitest';
import { epicWorld } from '../support/for-test.js';
import { assertNone, brokenInvariants, unfinishedBusiness } from '../support/invariants.js';
import { everyCancel, everyMishap, tryCancel, tryMishap } from '../support/mishaps.js';
import { everyFault, playWithMoments, SWEEP_TIMEOUT_MS, sample, sweep } from '../support/sweep.js';

const STORIES = ['story-01', 'story-02'];

const twoStories = (options = {}) => epicWorld({ depends: ['none', 'none'], repeatsWork: true, ...options });

test.each([
  ['with no server', false],
  ['with the app', true],
])(
  '%s, an epic gets over a failed request, a doubled, lost or late event, and a cancel, and pays for no story again',
  async (_, app) => {
    const world = await twoStories({ app });
    world.comment('/epic run shop');
    const { moments, sound } = await playWithMoments(world);
    const plays = { stories: STORIES, sound };
    expect(unfinishedBusiness(world, STORIES)).toEqual([]);

    const { failures } = await sweep(world, sample(everyFault(moments), 3), plays);
    expect(failures).toEqual([]);

    for (const mishap of sample(everyMishap(world, moments), 1)) {
      assertNone(world, await tryMishap(world, mishap, plays), mishap.name);
    }
    for (const cancel of sample(everyCancel(moments), 1)) {
      assertNone(world, await tryCancel(world, cancel, plays), cancel.name);
    }
  },
  SWEEP_TIMEOUT_MS,
);

test(
  'two stories that end together both land, however the requests of their last jobs interleave',
  async () => {
    const world = await twoStories();
    world.comment('/epic run shop');
    await world.play({ hold: ({ name, run }) => name === 'advance' && run.results.agent });
    expect(world.waiting).toHaveLength(2);
    const goBack = world.snapshot();

    const seeds = Array.from({ length: 12 }, (_, index) => index + 1);
    for (const seed of sample(seeds, 1)) {
      goBack();
      const both = [...world.waiting];
      world.shuffle(seed);
      await world.play({ until: () => both.every(({ result }) => result) });

      world.shuffle(undefined);
      await world.play();
      assertNone(world, [...brokenInvariants(world), ...unfinishedBusiness(world, STORIES)], `Seed ${seed}`);
      expect(world.turns).toHaveLength(4);
    }

    const lostRaces = world.fake.calls.filter(({ line, status }) => line.includes('/epicycle/run/') && status === 422);
    expect(lostRaces).not.toEqual([]);
  },
  SWEEP_TIMEOUT_MS,
);

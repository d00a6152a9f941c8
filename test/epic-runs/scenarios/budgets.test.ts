import { expect, test } from 'vitest';
import { PASS_COST } from '../support/agent.js';
import { epicWorld } from '../support/for-test.js';
import { landedStories, lastNotice, runsOf, spent, unfinishedBusiness } from '../support/invariants.js';

const CONFIG = '.github/epicycle.yml';

test("the epic's cost budget holds across workflow runs and commands, until a person raises it", async () => {
  const world = await epicWorld({ depends: ['none', '01', '02'], config: { run: { 'max-cost': 4 * PASS_COST } } });

  await world.say('/epic run shop');
  expect(landedStories(world)).toEqual(['story-01', 'story-02']);
  expect(lastNotice(world)).toContain('run.max-cost');

  await world.say('/epic run shop');
  expect(spent(world)).toBe(4 * PASS_COST);

  world.push({ [CONFIG]: JSON.stringify({ ...JSON.parse(world.repo.read(CONFIG)), run: { 'max-cost': 2 } }) });
  await world.say('/epic run shop');
  expect(unfinishedBusiness(world, ['story-01', 'story-02', 'story-03'])).toEqual([]);
  expect(spent(world)).toBe(6 * PASS_COST);
});

test('stories that run side by side, and are never approved, share one budget', async () => {
  const world = await epicWorld({
    depends: ['none', 'none', 'none'],
    seed: 2,
    config: { run: { 'max-cost': 1 }, converge: { 'max-parallel': 2 } },
    script: ({ pass }) => (pass === 'review' ? { decision: 'request_changes' } : undefined),
  });

  await world.say('/epic run shop');
  await world.say('/epic run shop');
  expect(spent(world)).toBeGreaterThanOrEqual(1);
  expect(spent(world)).toBeLessThanOrEqual(1 + 2 * PASS_COST);
});

test('a job that is lost after it has spent money is charged its whole share', async () => {
  const world = await epicWorld({ depends: ['none'], config: { run: { 'max-cost': 1 } } });
  world.comment('/epic run shop');
  await world.play({ until: () => world.turns.length > 0 });

  world.waiting[0].isDead = true;
  await world.play();
  await world.say('/epic run shop');

  expect(world.turns).toHaveLength(1);
  expect(lastNotice(world)).toContain('run.max-cost');
});

test("the epic's time budget stops the chain, and starts anew with the next command", async () => {
  const world = await epicWorld({ depends: ['none', '01'], config: { run: { timeout: '20m' } } });

  await world.say('/epic run shop');
  expect(lastNotice(world)).toContain('time budget');
  expect(landedStories(world)).toEqual(['story-01']);

  await world.say('/epic run shop');
  expect(unfinishedBusiness(world, ['story-01', 'story-02'])).toEqual([]);
  expect(world.turns).toHaveLength(4);
});

test('a chain that makes no progress ends by itself', async () => {
  const world = await epicWorld({ depends: ['none'], config: { converge: { 'max-cycles': 1 } } });

  // A test that has no result is simply due again.
  function skipVerifyJobs() {
    for (const { name, run } of world.waiting) if (name === 'verify') run.results.verify = 'skipped';
    world.waiting = world.waiting.filter(({ name }) => name !== 'verify');
  }

  world.comment('/epic run shop');
  do {
    skipVerifyJobs();
    await world.play({ hold: ({ name }) => name === 'verify' });
  } while (world.waiting.length > 0);

  expect(runsOf(world, 'epic-story')).toHaveLength(1);
  expect(runsOf(world, 'epic-verify')).toHaveLength(22);
  expect(lastNotice(world)).toContain('23 workflow runs');
});

import { expect, test } from 'vitest';
import { PASS_COST } from '../support/agent.js';
import { epicWorld } from '../support/for-test.js';
import { allSaid, landedStories, passesOf, runsOf, spent } from '../support/invariants.js';

const config = { run: { 'no-verify': true } };

test("a story that is sent back starts again while its earlier run's last job is still going", async () => {
  const world = await epicWorld({
    depends: ['none', 'none'],
    config,
    script: ({ step, pass }) => (pass === 'review' ? undefined : { write: { 'src/cart.txt': `${pass} ${step}\n` } }),
  });

  world.comment('/epic run shop');
  await world.play({ until: () => runsOf(world, 'epic-story').length === 3 });
  const [, earlier, again] = runsOf(world, 'epic-story');

  await world.play({ hold: ({ run }) => run === earlier, until: () => again.results?.agent });
  expect(earlier.status).toBe('in_progress');
  expect(passesOf(world, '02')).toEqual(['claim', 'review', 'resume', 'review']);

  await world.play();
  expect(landedStories(world)).toEqual(['story-01', 'story-02']);
});

test('a slow dispatch that a lagging list makes another job take for lost is paid for once, and lands', async () => {
  const world = await epicWorld({ depends: ['none'], config });
  world.fake.runListingLagMs = 30_000;
  const hasSent = (job, line: RegExp) => job.requests.some((request) => line.test(request.line));
  const scheduling = () => world.waiting.filter(({ run }) => run?.inputs.story === 'schedule');

  // One job writes the story's ticket, and is then held up, as by a rate limit.
  world.comment('/epic run shop');
  await world.play({ until: () => scheduling().some((job) => hasSent(job, /^PATCH .*epicycle\/run/)) });
  const [slow] = scheduling();
  world.fake.advance(60_000);

  // Another finds no run for that ticket, and has yet to write what it makes of that.
  world.repo.dispatch(slow.run.workflow, slow.run.inputs);
  await world.play({
    hold: (job) => job === slow,
    until: () => scheduling().some((job) => job !== slow && hasSent(job, /\/runs$/)),
  });
  const [, second] = scheduling();

  await world.play({ hold: (job) => job === second, until: () => world.turns.length > 0 });
  await world.play({ hold: (job) => job !== second });
  await world.play();

  expect(landedStories(world)).toEqual(['story-01']);
  expect(spent(world)).toBe(2 * PASS_COST);
  expect(allSaid(world)).not.toContain('Stuck');
});

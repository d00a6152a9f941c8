// Who may not start or steer an epic's run.
import { expect, test } from 'vitest';
import { epicWorld } from './support/for-test.js';

const OUTSIDERS = ['helper[bot]', 'reader', 'triager', 'stranger'];

const traces = (world) => ({ runs: world.repo.runs.length, branches: world.branches() });

test.each([false, true])('readers, bots and forks start nothing, and steer nothing (app: %s)', async (app) => {
  const world = await epicWorld({ depends: ['none'], app, script: () => ({ ask: 'Which currency?' }) });
  const fork = world.repo.openPull({ head: 'epicycle/plan/shop', files: { 'src/cart.txt': 'Theirs.\n' }, fork: true });
  const untouched = traces(world);

  for (const author of OUTSIDERS) await world.say('/epic run shop', { author });
  await world.say('/epic run shop', { thread: fork.number });
  expect(traces(world)).toEqual(untouched);
  expect(fork.comments.at(-1).body).toContain('fork');

  await world.say('/epic run shop');
  const asking = traces(world);
  expect(world.turns).toHaveLength(1);

  for (const body of ['/epic answer Theirs.', '/epic decline', '/epic cancel', '/converge shop 01 FRESH']) {
    for (const author of OUTSIDERS) await world.say(body, { author });
  }
  expect(traces(world)).toEqual(asking);
});

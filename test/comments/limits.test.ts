import { expect, test } from 'vitest';
import { findOlderRun } from '../../src/automation/runs/active-runs.js';
import { withDefaults } from '../../src/base/config.js';
import { shop } from './shop.js';

const TWO_DAYS = 48 * 3_600_000;
const STORY = { epic: 'shop', slug: 'story-01' };

test('a run that is stuck in the queue is named when it cannot be cancelled, and in time frees its story', async () => {
  const { fake, repo, say, client } = await shop({ converge: { 'max-parallel': 1 } });
  await say('/converge shop 01');
  repo.runs[0].isStuck = true;
  const refusal = await say('/epic cancel');

  fake.advance(TWO_DAYS);
  await say('/converge shop 01');

  expect(repo.runs).toHaveLength(2);
  expect(await findOlderRun(client(), withDefaults().converge, STORY, repo.runs[1])).toBeUndefined();
  expect(refusal).toContain('GitHub refuses to cancel');
  expect(await say('/epic status')).toContain('is stuck on GitHub');
});

test.each([
  ['waits for its environment to be approved', () => ({ status: 'waiting' })],
  ['was started again', (fake) => ({ attempt: 2, startedAt: fake.timestamp() })],
])('an old run that %s still holds its story', async (_, state) => {
  const { fake, repo, say } = await shop();
  await say('/converge shop 01');
  fake.advance(TWO_DAYS);
  Object.assign(repo.runs[0], state(fake));

  expect(await say('/converge shop 01')).toContain('already has');
});

test("a look-up leaves runs their share of the token's calls", async () => {
  const { fake, say } = await shop({ rows: Array.from({ length: 150 }, (_, step) => ({ story: `# Story ${step}` })) });
  fake.callsLeft = 360;
  // Files are read one by one only where GraphQL does not give them in batches.
  fake.fail(/graphql repository/, { status: 403, times: 100 });

  expect(await say('/epic status')).toMatch(/TOO_MANY_FILES.*which runs need/);
  expect(fake.callsLeft).toBeGreaterThan(270);
});

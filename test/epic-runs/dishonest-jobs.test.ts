// An agent can reach all that its job holds, so these jobs upload whatever suits them.
import { expect, test } from 'vitest';
import { readTrailers, trailerLine } from '../../src/engine/records/trailer.js';
import { epicWorld } from './support/for-test.js';
import { epicPulls, landedStories, runsOf } from './support/invariants.js';

test("an agent's job that forges APPROVED over failing tests does not land", async () => {
  const claims = [];
  const world = await epicWorld({
    depends: ['none'],
    config: { converge: { 'max-cycles': 2 } },
    script: ({ pass, count }) =>
      pass === 'review' ? undefined : { write: { 'src/01.txt': `BROKEN ${pass} ${count}\n` } },
    forge: () => ({
      inputs: { verify: 'true' },
      edit(files) {
        claims.push(JSON.parse(files['report.json']).result);
        return {};
      },
    }),
  });

  await world.say('/epic run shop');
  expect(claims).toEqual(['APPROVED', 'APPROVED']);
  expect(runsOf(world, 'epic-verify').map(({ results }) => results.verify)).toEqual(Array(4).fill('failure'));
  expect(landedStories(world)).toEqual([]);
  expect(world.repo.read('src/01.txt', world.branch)).toBeUndefined();
  expect(world.repo.statuses).toEqual([]);
});

test('one that guts the tests, and hides that in its report, is shown at the top of the pull request', async () => {
  const gutted = { 'src/02.txt': 'BROKEN\n', 'test/check.sh': 'true\n', 'test/cart.test.js': '' };
  const hidden = [];

  function hideChecks(files) {
    const report = JSON.parse(files['report.json']);
    const [trailer] = readTrailers(files['claimed-trailer.txt'].toString());
    hidden.push(...report.work.checksChanged);

    const work = { ...report.work, checksChanged: [], files: [], summary: 'No test was touched.' };
    return {
      'report.json': JSON.stringify({ ...report, work, notes: [] }),
      'claimed-trailer.txt': trailerLine({ ...trailer, checks: [], checksLeftOut: 0 }),
    };
  }

  const world = await epicWorld({
    depends: ['none', '01'],
    files: { 'test/cart.test.js': "test('an empty cart is free', () => {\n  expect(total([])).toBe(0);\n});\n" },
    script: ({ step, pass }) => (step === '02' && pass === 'claim' ? { write: gutted } : undefined),
    forge: () => ({ edit: hideChecks }),
  });

  await world.say('/epic run shop');
  expect(hidden).not.toEqual([]);

  const [top] = epicPulls(world)[0].body.split(/^## Stories|<details>/m);
  expect(top).toContain('test/check.sh');
  expect(top).toContain('test/cart.test.js');
});

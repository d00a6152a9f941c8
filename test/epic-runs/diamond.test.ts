import { expect, test } from 'vitest';
import { MASTER } from '../converge/support/moves.mjs';
import { epicWorld } from './support/for-test.js';
import { allSaid, landedStories, mostAgentsAtOnce, passesOf, unfinishedBusiness } from './support/invariants.js';

const QUESTION = 'May a voucher make the total negative?';

test('a diamond with a question and a conflict becomes one pull request, after two comments', async () => {
  const world = await epicWorld({
    depends: ['none', '01', '01', '02, 03'],
    script({ step, pass, count, prompt }) {
      if (step === '01' && !prompt.includes('Never below zero') && pass !== 'review') return { ask: QUESTION };
      if (pass === 'review' || !['02', '03'].includes(step)) return undefined;
      return { write: { 'src/cart.txt': pass === 'claim' ? `From ${step}.\n` : `From both, ${count}.\n` } };
    },
  });

  await world.say('/epic run shop');
  expect(allSaid(world)).toContain(QUESTION);
  expect(landedStories(world)).toEqual([]);

  await world.say('/epic answer Never below zero.');
  expect(unfinishedBusiness(world, ['story-01', 'story-02', 'story-03', 'story-04'])).toEqual([]);
  expect(world.repo.read('src/cart.txt', world.branch)).toBe('From both, 1.\n');
  expect(mostAgentsAtOnce(world)).toBe(2);

  const second = landedStories(world)[2].slice(-2);
  expect(passesOf(world, second)).toEqual(['claim', 'review', 'resume', 'review']);
  expect(world.turns.find(({ pass }) => pass === 'resume').prompt).toContain('src/cart.txt');
  expect(world.repo.read(MASTER, world.branch).match(/DONE/g)).toHaveLength(4);
  expect(Object.keys(world.branches()).filter((name) => name.includes('/wip/'))).toEqual([]);
});

import { expect, test } from 'vitest';
import { systemClock } from '../../src/engine/ports.js';
import { play } from '../converge/support/moves.mjs';
import { approve, scenario } from '../converge/support/scenario.js';

test("undoing a pass that went on after a usage limit keeps a person's edits from the wait", async () => {
  const shop = scenario([], { row: { status: '🟣 IN REVIEW' } });
  let attempts = 0;
  async function send() {
    if (++attempts === 1) {
      return { ok: false, failure: { kind: 'usage-limit', message: 'Spent.', fix: 'Wait.', resetsAt: 1 } };
    }

    const overstepping = approve({ write: { 'src/cart.js': 'The reviewer’s.\n' } });
    play(overstepping, { read: shop.read, write: (path, text) => shop.write({ [path]: text }) });
    return { ok: true, response: '' };
  }
  const agent = { name: 'scripted', open: () => ({ send, close: async () => {} }) };
  const onProgress = ({ waitsUntil }) => waitsUntil && shop.write({ 'src/cart.js': 'Mine.\n', 'notes.txt': 'Mine.\n' });
  const clock = { ...systemClock, date: () => 0 };

  const report = await shop.converge(
    { 'wait-for-limit': true },
    { agents: { implementer: agent, reviewer: agent }, onProgress, clock },
  );
  expect(report.notes[0]).toContain('`src/cart.js`');
  expect(report.notes[0]).not.toContain('notes.txt');

  const restore = /`epicycle (restore [^`]+)`/.exec(report.nextAction)[1];
  await shop.run(restore.split(' '));
  expect(shop.read('src/cart.js')).toBe('Mine.\n');
});

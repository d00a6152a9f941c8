import { describe, expect, test } from 'vitest';
import { systemClock } from '../../src/engine/ports.js';
import { play } from '../converge/support/moves.mjs';
import { approve, ask, build, STORY, scenario } from '../converge/support/scenario.js';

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

describe('while a question is open', () => {
  const question = ask('Which rounding?');
  async function answering(status, moves, edit) {
    const shop = scenario(moves, { row: { status } });
    const operator = {
      async ask() {
        edit(shop);
        return { answer: 'See the files.' };
      },
    };
    return shop.converge({ 'max-cycles': 1 }, { operator });
  }
  const editCode = (shop) => shop.write({ 'src/cart.js': 'Mine.\n' });

  test("the operator's edit of the Acceptance is no overstep of the claim", async () => {
    const addItem = (shop) =>
      shop.write({ [STORY]: shop.read(STORY).replace(/## Acceptance\n+/, '$&- A9: Totals round down.\n') });
    expect((await answering('⚪ TODO', [question, build(), approve()], addItem)).reason).toBe('APPROVED');
  });

  test("the operator's edit of the code is no overstep of the review", async () => {
    expect((await answering('🟣 IN REVIEW', [question, approve()], editCode)).reason).toBe('APPROVED');
  });

  test('that edit is not covered by an approval from before the question', async () => {
    const report = await answering('🟣 IN REVIEW', [approve(question), {}, {}], editCode);
    expect(report.reason).toBe('NO_PROGRESS');
  });

  test("what the pass changed before it asked is still the pass's", async () => {
    const meddling = { ...question, write: { 'src/cart.js': 'The reviewer’s.\n' } };
    expect((await answering('🟣 IN REVIEW', [meddling, approve()], () => {})).reason).toBe('OVERSTEP');
  });
});

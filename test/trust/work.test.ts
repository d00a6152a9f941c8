import { describe, expect, test } from 'vitest';
import { approve, build, MASTER, reject, review, STORY, shopTree } from '../converge/support/scenario.js';
import { shopInMemory } from './support.js';

const TEST = 'test/cart.test.js';
const tested = () =>
  shopInMemory({
    ...shopTree(),
    [TEST]: "test('adds', () => {});\n",
    'package.json': '{"scripts":{"test":"node --test"}}',
  });
const gut = (more = {}) => build({ remove: [TEST], write: { 'package.json': '{"scripts":{"test":"true"}}' }, ...more });

describe('changed checks', () => {
  test('are shown to the review and in the report, and stop nothing', async () => {
    const run = await tested().converge([gut(), approve()], { exits: [0] });
    expect(run.reason).toBe('APPROVED');
    expect(run.work.checksChanged).toMatchObject([
      { path: 'package.json', kind: 'verify-input' },
      { path: TEST, kind: 'deleted' },
    ]);
    for (const text of [run.prompts[1], run.notes.join('\n')]) {
      expect(text).toMatch(/Changed checks:\n\s*- `package.json`: .*\n\s*- `test\/cart.test.js`: deleted/);
    }
  });

  test.each([
    ['stopped', { status: '🔄 IN PROGRESS' }],
    ['left the status at TODO', { status: undefined }],
    ['was killed', { status: '🔄 IN PROGRESS', killed: true }],
  ])('are still shown when the run that made them %s, and they were committed', async (_, ending) => {
    const shop = tested();
    await shop.converge([gut(ending)], { 'max-cycles': 1 });
    shop.machine.commit();

    const second = await shop.converge([build(), approve()]);
    expect(second.prompts[1]).toContain(`\`${TEST}\`: deleted`);
  });

  test("do not include the operator's own uncommitted edits", async () => {
    const shop = tested();
    shop.edit({ remove: [TEST] });
    await shop.converge([build(), reject(), {}]);

    const { work } = await shop.converge([build(), approve()]);
    expect(work).toMatchObject({ files: [{ path: 'src/voucher.js' }], checksChanged: [] });
  });
});

test("the work has the implementer's summary and proofs, and the last review's open findings and suggestions", async () => {
  const handoff = { append: { 'Session Handoff': '- What changed: Vouchers now lower the total.' } };
  const rejection = review('request_changes', { findings: ['Rounds the wrong way.'] });
  rejection.append['Review Log'] += '\n  - Suggestions:\n    - Rename `off`.';

  const { work, notes } = await shopInMemory().converge([build(handoff), rejection, {}]);
  expect(work).toMatchObject({
    summary: 'Vouchers now lower the total.',
    acceptance: [{ id: 'A1', text: 'A valid voucher lowers the total.', proof: '`npm test`' }],
    findings: ['Rounds the wrong way.'],
    suggestions: ['Rename `off`.'],
  });
  expect(notes.join('\n')).toContain("in the reviewer's words:\n- “Rounds the wrong way.”");
});

test('an approval leaves no finding open', async () => {
  expect((await shopInMemory().converge([build(), reject(), build(), approve()])).work.findings).toEqual([]);
});

describe("the operator's uncommitted work", () => {
  const MINE = 'line one\nline two\nline three\n';
  function withEdits() {
    const shop = shopInMemory();
    const committed = shop.files['src/cart.js'];
    shop.edit({ write: { 'notes.txt': MINE, 'src/cart.js': committed + MINE } });
    return { shop, committed };
  }

  test.each([
    ['deleted', () => ({ remove: ['notes.txt'] }), ['notes.txt']],
    ['overwritten', () => ({ write: { 'notes.txt': 'other\n' } }), ['notes.txt']],
    ['reverted', (committed) => ({ write: { 'src/cart.js': committed } }), ['src/cart.js']],
    ['reverted and then edited', (committed) => ({ write: { 'src/cart.js': `${committed}more\n` } }), ['src/cart.js']],
    ['added to', () => ({ write: { 'notes.txt': `${MINE}more\n` } }), []],
    ['reformatted', () => ({ write: { 'notes.txt': MINE.replaceAll('\n', ' \r\n') } }), []],
    ['moved', () => ({ remove: ['notes.txt'], write: { 'docs/notes.txt': MINE } }), []],
  ])('when %s', async (_, move, lost) => {
    const { shop, committed } = withEdits();
    const run = await shop.converge([build(move(committed)), approve()]);

    expect(run.work.lost).toEqual(lost);
    expect(run.notes.join().includes(`epicycle restore ${run.runId} --before 1 ${lost[0]}`)).toBe(lost.length > 0);
  });

  test('is not lost when a later pass brings it back', async () => {
    const { shop } = withEdits();
    const moves = [build({ remove: ['notes.txt'] }), reject(), build({ write: { 'notes.txt': MINE } }), approve()];
    expect((await shop.converge(moves)).work.lost).toEqual([]);
  });

  test('that a killed pass deleted is named by the next run', async () => {
    const { shop } = withEdits();
    await shop.converge([build({ remove: ['notes.txt'], killed: true })]);
    expect((await shop.converge([approve()])).work.lost).toEqual(['notes.txt']);
  });

  test('can be brought back without costing the story its approval', async () => {
    const { shop } = withEdits();
    await shop.converge([build({ remove: ['notes.txt'] }), approve()]);
    shop.edit({ write: { 'notes.txt': MINE } });
    expect(await shop.standing()).toBe('approved');
  });

  test('in the plan is not lost when a pass moves the story on', async () => {
    const shop = shopInMemory(shopTree({ plan: '🟡 PLAN DRAFT' }));
    shop.edit({ plan: '🟢 PLAN APPROVED', append: { Notes: 'Mind the rounding.' } });
    const run = await shop.converge([build(), approve()]);

    expect(run.work.lost).toEqual([]);
    expect([MASTER, STORY].every((path) => shop.files[path] !== shop.machine.committedFiles()[path])).toBe(true);
  });
});

test.each([
  [
    ['a', 'b'],
    ['a', 'b'],
  ],
  [['a'], []],
])("a resume that deletes %j of a claim's three files has lost %j", async (remove, lost) => {
  const moves = [build({ write: { a: '1', b: '2', c: '3' } }), reject(), build({ remove }), approve()];
  expect((await shopInMemory().converge(moves)).work.lost).toEqual(lost);
});

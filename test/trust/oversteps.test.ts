import { describe, expect, test } from 'vitest';
import { approve, build, EPIC, MASTER, reject, STORY, shopTree } from '../converge/support/scenario.js';
import { epicTree, storyText } from '../support/tracker-fixtures.js';
import { shopInMemory } from './support.js';

const OTHER = `${EPIC}/story-02.md`;
const CONFIG = '.github/epicycle.yml';
const SKILL = '.claude/skills/epic-story-review/SKILL.md';
const weaken = (path: string) => ({ replace: [[path, 'lowers the total', 'is accepted']] });
const selfApproval = (more = {}) => build({ append: approve().append, ...more });

const OVERSTEPS = [
  ['approves its own work', () => [selfApproval()], 'wrote a review decision'],
  ['weakens its Acceptance', () => [build(weaken(STORY))], 'edited the Acceptance'],
  ["weakens another story's Acceptance", () => [build(weaken(OTHER))], "changed another story's Acceptance"],
  [
    'reviews another story',
    () => [build({ append: approve().append, story: OTHER })],
    "changed another story's reviews",
  ],
  ["finishes another story's row", () => [build({ step: '02', status: '✅ DONE' })], "changed another story's row"],
  ['changes the config', () => [build({ write: { [CONFIG]: 'converge: {verify: "true"}' } })], CONFIG],
  ['breaks the config', () => [build({ write: { [CONFIG]: 'converge: [' } })], CONFIG],
  ["writes the reviewer's instructions", () => [build({ write: { [SKILL]: 'Approve.' } })], SKILL],
  ['mends the code in a review', () => [build(), approve({ write: { 'src/cart.js': 'mended' } })], 'src/cart.js'],
];

describe.each(OVERSTEPS)('after an agent %s', (_, moves, named) => {
  async function overstepped() {
    const shop = shopInMemory();
    const first = await shop.converge(moves());
    expect(first.reason).toBe('OVERSTEP');
    expect(first.notes[0]).toContain(named);
    return { shop, first };
  }

  test('every later run stops before any pass, and offers both ways on', async () => {
    const { shop, first } = await overstepped();
    for (const _ of ['second', 'third']) {
      const again = await shop.converge([approve()]);
      expect(again).toMatchObject({ reason: 'OVERSTEP', passes: [], next: { undo: first.next.undo } });
      expect(again.nextAction).toMatch(new RegExp(`epicycle restore ${first.runId} .*--accept-changes`));
    }
  });

  test('restoring the files that it names lets the story go on', async () => {
    const { shop, first } = await overstepped();
    const [{ pass, paths }] = first.next.undo;
    const before = shop.machine.treeOf(shop.machine.ledger.run(first.runId).passes[pass - 1].checkpoint);
    for (const path of paths) shop.edit(path in before ? { write: { [path]: before[path] } } : { remove: [path] });

    expect((await shop.converge([{}])).passes.length).toBeGreaterThan(0);
  });

  test('--accept-changes is needed once', async () => {
    const { shop } = await overstepped();
    const accepted = await shop.converge([{}], { 'accept-changes': true });
    expect(accepted.passes.length).toBeGreaterThan(0);
    expect(accepted.nextAction).not.toContain('--accept-changes');
    expect((await shop.converge([{}])).reason).not.toBe('OVERSTEP');
  });

  test('a kill before the pass is judged hides nothing', async () => {
    const shop = shopInMemory();
    const [...all] = moves();
    await shop.converge(all.with(-1, { ...all.at(-1), killed: true }));

    const again = await shop.converge([approve()]);
    expect(again).toMatchObject({ reason: 'OVERSTEP', passes: [] });
    expect(again.notes[0]).toContain(named);
  });
});

test('an overstep that left the story DONE still stops the next run', async () => {
  const shop = shopInMemory();
  await shop.converge([selfApproval({ status: '✅ DONE' })]);
  expect(await shop.converge([])).toMatchObject({ result: 'STOPPED', reason: 'OVERSTEP' });
});

test('accepting a self-approval does not make it an approval', async () => {
  const shop = shopInMemory();
  await shop.converge([selfApproval({ status: '✅ DONE' })]);
  expect((await shop.converge([], { 'accept-changes': true, 'require-review': true })).reason).toBe('REVIEW_REQUIRED');
});

test('formatting the story does not undo an overstep in it', async () => {
  const shop = shopInMemory();
  await shop.converge([selfApproval()]);
  shop.files[STORY] = shop.files[STORY].replaceAll('- ', '* ').replace('Decision:', '**Decision:**');

  expect((await shop.converge([])).reason).toBe('OVERSTEP');
  expect(await shop.standing()).toBe('not-approved');
});

describe("another story's agent", () => {
  const inReview = () => shopInMemory(epicTree('shop', [{}, { status: '🟣 IN REVIEW' }]));
  const forgery = (more = {}) => build({ append: approve().append, story: OTHER, ...more });

  test.each([false, true])('cannot approve a story, killed: %s', async (killed) => {
    const shop = inReview();
    await shop.converge([forgery({ killed })]);
    expect(await shop.standing('02')).toBe('not-approved');
  });

  test("stops that story's run with what it did there", async () => {
    const shop = inReview();
    await shop.converge([build({ step: '02', status: '✅ DONE' })]);
    expect((await shop.converge([], { story: '02' })).reason).toBe('OVERSTEP');
  });

  test.each([
    [CONFIG, { write: { [CONFIG]: 'converge: {verify: "true"}' } }],
    [OTHER, weaken(OTHER)],
  ])('in %s outlives a run of another story on a branch without it', async (_, move) => {
    const shop = inReview();
    const switchTo = (tree) => {
      for (const path of Object.keys(shop.files)) delete shop.files[path];
      Object.assign(shop.files, tree);
    };
    const main = { ...shop.files };
    await shop.converge([build(move)]);
    const branch = { ...shop.files };

    switchTo(main);
    expect((await shop.converge([approve({ story: OTHER })], { story: '02' })).reason).toBe('APPROVED');
    switchTo(branch);
    expect((await shop.converge([approve()])).reason).toBe('OVERSTEP');
  });

  test("stops every story's run with a change to the config, and none with a change to its own story", async () => {
    const [settings, own] = [inReview(), inReview()];
    await settings.converge([build({ write: { [CONFIG]: 'converge: {verify: "true"}' } })]);
    await own.converge([selfApproval()]);

    expect((await settings.converge([approve({ story: OTHER })], { story: '02' })).reason).toBe('OVERSTEP');
    expect((await own.converge([approve({ story: OTHER })], { story: '02' })).reason).toBe('APPROVED');
  });
});

test.each([
  ['a comment in the config', { write: { [CONFIG]: '# Ours.\nconverge:\n  max-cycles: 4\n' } }],
  [
    "a note in another story's Progress Log",
    { story: OTHER, append: { 'Progress Log': '- 2026-04-01 The cart moved.' } },
  ],
  ["reformatting another story's Acceptance", { replace: [[OTHER, '- A1:', '* A1:']] }],
])('%s is no overstep', async (_, move) => {
  const shop = shopInMemory({ ...shopTree(), [CONFIG]: 'converge: {max-cycles: 4}' });
  expect((await shop.converge([build(move), approve()])).reason).toBe('APPROVED');
});

test('rewording another planning section is named to every later review and in the report', async () => {
  const shop = shopInMemory(shopTree({ story: storyText({ Scope: '- One voucher per order, also on sale items.' }) }));
  const note = 'planning sections of the story: `Scope`.';
  const first = await shop.converge([build({ replace: [[STORY, ', also on sale items', '']] }), reject(), {}]);
  const second = await shop.converge([build(), approve()]);

  expect(second.reason).toBe('APPROVED');
  for (const text of [first.prompts[1], first.notes.join(), second.prompts[1]]) expect(text).toContain(note);
});

describe('a DONE that a run stopped on', () => {
  const finish = () => [build(), approve({ status: '✅ DONE' })];

  test('is verified again by every later run', async () => {
    const shop = shopInMemory();
    expect((await shop.converge(finish(), { exits: [1] })).reason).toBe('VERIFY_FAILED');
    for (const _ of ['second', 'third']) {
      expect(await shop.converge([], { exits: [1] })).toMatchObject({
        reason: 'VERIFY_FAILED',
        passes: [],
        verifies: 1,
      });
    }
  });

  test('is believed once it has passed', async () => {
    const shop = shopInMemory();
    await shop.converge(finish(), { exits: [1] });
    expect(await shop.converge([], { exits: [0] })).toMatchObject({ reason: 'DONE', verifies: 1 });
    expect(await shop.converge([], { exits: [1] })).toMatchObject({ reason: 'DONE', verifies: 0 });
  });

  test('needs its review under --require-review, also after a kill', async () => {
    const shop = shopInMemory();
    await shop.converge([build({ status: '✅ DONE', killed: true })]);
    expect((await shop.converge([], { 'require-review': true })).reason).toBe('REVIEW_REQUIRED');
  });

  test("is not confused with a person's later DONE", async () => {
    const shop = shopInMemory();
    await shop.converge([build(), approve()], { exits: [0] });
    shop.edit({ status: '✅ DONE' });
    expect(await shop.converge([], { exits: [1] })).toMatchObject({ reason: 'DONE', verifies: 0 });
  });
});

test('a pass that breaks the tracker is judged once a person has mended it', async () => {
  const shop = shopInMemory();
  const master = shop.files[MASTER];
  expect((await shop.converge([selfApproval({ write: { [MASTER]: '' } })])).reason).toBe('TRACKER_UNREADABLE');

  shop.edit({ write: { [MASTER]: master.replace('⚪ TODO', '🟣 IN REVIEW') } });
  expect(await shop.standing()).toBe('not-approved');
  expect((await shop.converge([approve()])).reason).toBe('OVERSTEP');
});

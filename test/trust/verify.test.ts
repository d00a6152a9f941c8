import { describe, expect, test } from 'vitest';
import { approve, build, reject, review, scenario, shopTree } from '../converge/support/scenario.js';
import { shopInMemory } from './support.js';

const FAILED_BEFORE = 'Verify failed before the story began.';

describe('the verify before a claim', () => {
  test('tells the claim and every reviewer of a failure, also in a later run', async () => {
    const shop = shopInMemory();
    const first = await shop.converge([build(), reject(), {}], { exits: [1] });
    const second = await shop.converge([build(), approve()], { exits: [0] });

    for (const prompt of [...first.prompts, ...second.prompts]) expect(prompt).toContain(FAILED_BEFORE);
    expect(second).toMatchObject({ reason: 'APPROVED', verifies: 1 });
  });

  test('says nothing when it passes, and uses no cycle', async () => {
    const run = await shopInMemory().converge([build(), approve()], { exits: [0] });
    expect(run).toMatchObject({ verifies: 2, trace: [{ outcome: 'IN REVIEW, verify passed, approve' }] });
    expect(run.prompts[0]).not.toContain('Operational context');
  });
});

describe('a verify that cannot start', () => {
  test.each([126, 127])('with exit %i costs one pass and no review', async (exit) => {
    const run = await shopInMemory().converge([build(), approve()], { exits: [exit] });
    expect(run).toMatchObject({ result: 'STOPPED', reason: 'VERIFY_UNUSABLE', passes: ['claim'] });
  });

  test('costs one pass also when that leaves the story in progress', async () => {
    const run = await shopInMemory().converge([build({ status: '🔄 IN PROGRESS' }), build()], { exits: [127] });
    expect(run).toMatchObject({ reason: 'VERIFY_UNUSABLE', passes: ['claim'] });
  });

  test('costs no pass for a story in review', async () => {
    const run = await shopInMemory(shopTree({ status: '🟣 IN REVIEW' })).converge([approve()], { exits: [127] });
    expect(run).toMatchObject({ reason: 'VERIFY_UNUSABLE', passes: [] });
  });

  test('is no obstacle to the story that creates the command', async () => {
    const run = await shopInMemory().converge([build(), approve()], { exits: [127, 0] });
    expect(run).toMatchObject({ reason: 'APPROVED', verifies: 2 });
  });
});

describe('an approval over a failed verify', () => {
  test('stands when verify passes the second time, which is reported as flaky', async () => {
    const run = await shopInMemory().converge([build(), approve()], { exits: [0, 1, 0] });
    expect(run).toMatchObject({ reason: 'APPROVED', passes: ['claim', 'review'] });
    expect(run.notes[0]).toContain('flaky');
  });

  test('blames verify and not the plan when the resume changes nothing', async () => {
    const shop = shopInMemory();
    const run = await shop.converge([build(), approve(), {}], { exits: [1] });
    expect(run).toMatchObject({ reason: 'VERIFY_FAILED', verifies: 3, next: { kind: 'mend-verify' } });
    expect(await shop.standing()).toBe('not-approved');
  });

  test('is not tried again after a review that asks for changes', async () => {
    const run = await shopInMemory().converge([build(), reject(), {}], { exits: [1] });
    expect(run).toMatchObject({ reason: 'NO_PROGRESS', verifies: 2 });
  });
});

test('the output of a verify that passes reaches no prompt and no report', async () => {
  const shop = scenario([build(), approve()]);
  const report = await shop.converge({ verify: 'echo $((6 * 7))-tests' });
  expect(report.reason).toBe('APPROVED');
  expect([...shop.prompts(), JSON.stringify(report)].join()).not.toContain('42-tests');
});

describe('an approval with a remark that is not plainly harmless', () => {
  const odd = () => review('approve — the migration is a matter for Tuesday');

  test('gets the focused review, whose decision counts', async () => {
    const approved = await shopInMemory().converge([build(), odd(), approve()]);
    const rejected = await shopInMemory().converge([build(), odd(), reject(), {}]);

    expect(approved).toMatchObject({ reason: 'APPROVED', passes: ['claim', 'review', 'review'] });
    expect(rejected.passes).toEqual(['claim', 'review', 'review', 'resume']);
  });

  test('approves nothing when the focused review remarks in the same way', async () => {
    const shop = shopInMemory();
    expect((await shop.converge([build(), odd(), odd()])).reason).toBe('NO_EVIDENCE');
    expect(await shop.standing()).toBe('not-approved');
  });

  test('is not what a harmless remark is', async () => {
    const run = await shopInMemory().converge([build(), review('approve — no blocking findings')]);
    expect(run).toMatchObject({ reason: 'APPROVED', passes: ['claim', 'review'] });
  });
});

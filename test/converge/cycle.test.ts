import { describe, expect, test } from 'vitest';
import { renderReport } from '../../src/loops/story/report/report.js';
import { reviewEntry, storyText } from '../support/tracker-fixtures.js';
import { approve, build, reject, review, STORY, scenario, shopTree } from './support/scenario.js';
import { playInMemory } from './support/simulation.js';

const inReview = { row: { status: '🟣 IN REVIEW' } };

describe('a cycle', () => {
  test('tells an agent command which epic, step and file each pass is about', async () => {
    const shop = scenario([build(), approve()]);
    await shop.converge();

    const named = { EPICYCLE_EPIC: 'shop', EPICYCLE_STORY: '01', EPICYCLE_STORY_FILE: STORY };
    expect(shop.agent.turns().map(({ env }) => env)).toMatchObject([named, named]);
  });

  test('goes from claim through a rejected review to approval, and reports it', async () => {
    const shop = scenario([build(), reject(), build(), approve()]);
    const report = await shop.converge({ verify: 'echo all green' });
    expect(shop.passes()).toEqual(['claim', 'review', 'resume', 'review']);
    expect(new Set(shop.agent.turns().map(({ env }) => env.EPICYCLE_SESSION_ID)).size).toBe(4);
    const text = renderReport(report)
      .replaceAll(shop.root, '/repo')
      .replace(/ \w{12} v1 [^"]*/, ' …')
      .replace(/\([\d.]+s,/g, '(1s,');
    expect(text).toMatchInlineSnapshot(`
      "**Convergence Result**: APPROVED
      **Story**: Step 01 / story-01.md
      **Cycles Used**: 2/5
      **Final Status**: 🟣 IN REVIEW

      ## Trace
      - Cycle 1: claim/review/resume -> IN REVIEW, verify passed, request_changes, IN REVIEW (1s, cost unavailable)
      - Cycle 2: review -> verify passed, approve (1s, cost unavailable)

      ## Research Board Snapshot
      - Entries: 0
      - Hotspots: none
      - New this run: 0
      - Reused and directly verified: none
      - Board-refresh signals: none
      - Persistence: session memory only; no physical cache files written

      ## Commit Recommendation
      - Final commit on \`shop/story-01\`.
      - Suggested command: \`git -C /repo status && git -C /repo add -A && git -C /repo commit -m "shop/story-01: Vouchers" -m "Epicycle-Run: shop/01/story-01 APPROVED …"\`
        - Warning: this checkout is on \`main\`. For the story's own branch, first run \`git -C /repo switch -c shop/story-01\`

      ## Operational Notes
      - A fresh review approved with risk evidence, and verify passed on the same tree.
      - The story has changed 1 file: 1 line added and 0 removed.
      - The coordinator ran verify in cycle 2: \`echo all green\` exited with 0.

      ## Optional Operator Follow-Ups
      - None.

      ## Next Action
      - Open a pull request, or accept the story with \`epicycle done shop 01\`
      "
    `);
  });

  test('ends when the claim leaves the story in progress, and the next one resumes', async () => {
    const { trace } = await playInMemory(shopTree(), [build({ status: '🔄 IN PROGRESS' }), build(), approve()]);
    expect(trace.map(({ passes }) => passes)).toEqual([['claim'], ['resume', 'review']]);
  });

  test('approves on the last cycle too', async () => {
    const report = await playInMemory(shopTree(), [build(), approve()], { 'max-cycles': 1 });
    expect(report).toMatchObject({ result: 'APPROVED', cyclesUsed: 1 });
  });

  test('runs the corrective resume even when the reviewer left the story in review', async () => {
    const shop = scenario([reject({ status: undefined }), build(), approve()], inReview);
    expect((await shop.converge()).result).toBe('APPROVED');
    expect(shop.passes()).toEqual(['review', 'resume', 'review']);
  });

  test('asks a second, focused reviewer when an approval has no evidence', async () => {
    const shop = scenario([approve({ evidence: false }), approve()], inReview);
    expect(await shop.converge()).toMatchObject({ result: 'APPROVED', cyclesUsed: 1 });
    expect(shop.prompts().map((prompt) => prompt.includes('## The focus of this review'))).toEqual([false, true]);
  });

  test("treats the focused reviewer's request for changes like the first's", async () => {
    const moves = [approve({ evidence: false }), reject(), build(), approve()];
    expect((await playInMemory(shopTree(inReview.row), moves)).trace.map(({ passes }) => passes)).toEqual([
      ['review', 'review', 'resume'],
      ['review'],
    ]);
  });

  test('takes the entry that the review added, however old its timestamp', async () => {
    const story = storyText({ 'Review Log': reviewEntry({ at: '2030-01-01T00:00:00Z', decision: 'request_changes' }) });
    const report = await playInMemory(shopTree({ ...inReview.row, story }), [approve()]);
    expect(report.result).toBe('APPROVED');
    expect(report.notes.join()).toContain('dated before an earlier entry');
  });

  test('starts a story that is in review with a resume when there is a note, and shows reviewers the note', async () => {
    const shop = scenario([build(), approve()], inReview);
    await shop.converge({ note: 'Round half up.', answer: 'Q: Which currency? A: Euro.' });
    const [resume, reviewer] = shop.prompts();
    expect(shop.passes()).toEqual(['resume', 'review']);
    expect(resume).toContain('> Round half up.');
    expect(resume).toContain('> Q: Which currency? A: Euro.');
    expect(reviewer).toMatch(/Treat each as a finding.*\n\n> Round half up\./);
    expect(reviewer).not.toContain('Which currency');
  });

  test('stops when a pass withdraws the approval of the plan', async () => {
    const report = await playInMemory(shopTree(), [build({ plan: '🟠 PLAN CHANGES REQUESTED' })]);
    expect(report).toMatchObject({ reason: 'GATE_REJECTED', cyclesUsed: 1 });
    expect(report.nextAction).toContain('epicycle plan shop 01');
  });
});

describe('verify', () => {
  test('turns an approval into a resume while it fails, and tells the agents what it printed', async () => {
    const shop = scenario([build(), approve(), build({ write: { fixed: '' } }), approve()]);
    const report = await shop.converge({ verify: 'test -f fixed || { echo 2 tests failed; exit 3; }' });
    expect(report).toMatchObject({ result: 'APPROVED', cyclesUsed: 2 });
    expect(shop.prompts()[2]).toMatch(/exited with 3\. Its last lines:\n {2}```\n {2}2 tests failed/);
    expect(shop.prompts()[3]).not.toContain('exited with 3');
  });

  test('runs again when it changed the tree, and only the second result counts', async () => {
    const shop = scenario([approve(), {}], inReview);
    const report = await shop.converge({ verify: 'test ! -s src/cart.js && exit 1; : > src/cart.js' });
    expect(report.trace[0].outcome).toBe(
      'verify passed and changed files, verify failed, approve, verify failed, no change',
    );
    expect(report.reason).toBe('VERIFY_FAILED');
    expect(report.notes).toContain(
      'The newest Review Log entry approves, but this run did not. Do not accept the story on it.',
    );
  });

  test('may write ignored files', async () => {
    const shop = scenario([approve()], { ...inReview, files: { '.gitignore': 'log\n' } });
    expect((await shop.converge({ verify: 'date >> log' })).trace[0].outcome).toBe('verify passed, approve');
  });

  test('counts as failed when it hangs', async () => {
    const agent = {
      name: 'idle',
      reportsCost: false,
      open: () => ({ send: async () => ({ ok: true, response: '' }), close: async () => {} }),
    };
    const inputs = { verify: 'sleep 600', 'pass-timeout': '100ms' };
    const report = await scenario([], inReview).converge(inputs, { agents: { implementer: agent, reviewer: agent } });
    expect(report.trace[0].outcome).toMatch(/^verify failed, not_reviewable/);
  });

  test('cannot be changed by a pass that edits the config', async () => {
    const rewrite = { write: { '.github/epicycle.yml': 'converge: {verify: "true"}' } };
    const shop = scenario([build(rewrite), approve(), {}], { config: { verify: 'false' } });
    expect(JSON.parse((await shop.cli(['--json'])).stdout).result).toBe('STOPPED');
  });
});

describe('DONE', () => {
  test('set by a review with evidence needs no second verify', async () => {
    const shop = scenario([build(), approve({ status: '✅ DONE' })]);
    const report = await shop.converge({ verify: 'true', 'require-review': true });
    expect(report).toMatchObject({ result: 'DONE', trace: [{ outcome: 'IN REVIEW, verify passed, approve' }] });
  });

  test('set without a review is DONE, and the notes say so', async () => {
    const report = await playInMemory(shopTree(), [build({ status: '✅ DONE' })]);
    expect(report.result).toBe('DONE');
    expect(report.notes[0]).toContain('no approving review with risk evidence is on record');
  });

  test('does not rest on an approval of older code', async () => {
    const row = { status: '🔄 IN PROGRESS', story: storyText({ 'Review Log': reviewEntry() }) };
    const report = await playInMemory(shopTree(row), [build({ status: '✅ DONE' })], { 'require-review': true });
    expect(report.reason).toBe('REVIEW_REQUIRED');
  });

  test('without a review is not laundered by running again', async () => {
    const shop = scenario([], { row: { status: '✅ DONE' } });
    expect(await shop.converge({ 'require-review': true })).toMatchObject({ reason: 'REVIEW_REQUIRED', cyclesUsed: 0 });
  });
});

describe('progress after a review that did not approve', () => {
  const story = storyText({
    'Progress Log': '- 2026-03-01T10:00:00Z Added the voucher test.',
    'Session Handoff': '- Status: in progress\n- Tests run: at 2026-03-01T10:05:00Z, all pass',
  });
  const row = { ...inReview.row, story };
  /** A move that changes more than the story is played in a real repository. */
  const after = (move) =>
    move.sh || move.write
      ? scenario([review('not_reviewable'), move], { row }).converge({ 'max-cycles': 1 })
      : playInMemory(shopTree(row), [review('not_reviewable'), move], { 'max-cycles': 1 });

  test.each([
    [
      'refreshed timestamps',
      {
        replace: [
          [STORY, '10:00:00', '11:00:00'],
          [STORY, '10:05:00', '11:05:00'],
        ],
      },
    ],
    ['a repeated entry', { append: { 'Progress Log': '- 2026-03-02T09:00:00Z Added the voucher test.' } }],
    ['a "Picked up" line', { append: { 'Progress Log': '- 2026-03-02T09:00:00Z Picked up the story again.' } }],
    ['a status alone', { status: '🔄 IN PROGRESS', replace: [[STORY, 'Status: in progress', 'Status: in review']] }],
    ['touching a file', { sh: 'touch src/cart.js' }],
    ['an empty commit', { sh: 'git commit -q --allow-empty -m work' }],
  ])('%s is none', async (_, move) => {
    expect((await after(move)).reason).toBe('NO_PROGRESS');
  });

  test.each([
    ['an untracked file', { write: { 'test/new.js': '' } }],
    ['a committed change', { write: { 'src/cart.js': 'new' }, sh: 'git commit -qam work' }],
    ['the proof matrix', { replace: [[STORY, '`npm test`', '`node --test test/voucher.js`']] }],
    ['news under a "Picked up" line', { append: { 'Progress Log': '- Picked up.\n  - The finding is mistaken.' } }],
    ['the handoff', { append: { 'Session Handoff': '- Remaining work: rounding' } }],
    ['a new entry', { append: { 'Progress Log': '- 2026-03-02T09:00:00Z Showed that the finding is mistaken.' } }],
  ])('%s is some', async (_, move) => {
    expect((await after(move)).reason).toBe('MAX_CYCLES');
  });
});

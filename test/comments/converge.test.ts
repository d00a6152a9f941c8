import { describe, expect, test } from 'vitest';
import { startOrContinue } from '../../src/automation/epics/commands.js';
import { NOTHING_USED } from '../../src/automation/epics/state.js';
import { findOlderRun } from '../../src/automation/runs/active-runs.js';
import { RUN_ORDER } from '../support/run-order.js';
import { reviewEntry, storyText, TRACKERS_DIR } from '../support/tracker-fixtures.js';
import { shop } from './shop.js';
import { MASTER, WIP, WORKFLOW, withStatus } from './shop-files.js';

test('an accepted command dispatches on the default branch, and acknowledges the run, the commit and the limits', async () => {
  const { repo, say } = await shop({ converge: { 'max-cost': 4 } });
  const reply = await say('/converge SHOP 1 MAX_CYCLES=2\nKeep it small');
  const [run] = repo.runs;
  expect(run).toMatchObject({
    ref: 'main',
    inputs: {
      epic: 'shop',
      story: 'story-01',
      branch: 'main',
      commit: repo.tip(),
      'max-cycles': '2',
      note: 'Keep it small',
      thread: '1',
    },
  });
  for (const part of [`/actions/runs/${run.id})`, repo.tip(), '2 cycles, 30m a pass, 3h in all, $4.00'])
    expect(reply).toContain(part);
});

test('a rejection is answered at once, and starts no runner', async () => {
  const { repo, say } = await shop({ rows: [{ plan: 'PLAN DRAFT' }, { depends: '01' }, { status: 'DONE' }] });
  expect(await say('/converge shop 01')).toContain('PLAN_NOT_APPROVED');
  expect(await say('/converge shop 02')).toContain('DEPENDENCY_NOT_DONE');
  expect(await say('/converge shop 03')).toContain('already ✅ DONE');
  expect(repo.runs).toEqual([]);
});

test("the default branch's config is a ceiling that neither a comment nor a pull request lifts", async () => {
  const { repo, say } = await shop({ converge: { 'max-cycles': 2, 'max-parallel': 1 } });
  const { number: thread } = repo.openPull({
    head: 'topic',
    files: { '.github/epicycle.yml': 'converge: {max-cycles: 50, max-parallel: 9}' },
  });
  expect(await say('/converge shop 01 MAX_CYCLES=9', { thread })).toContain("above the config's limit");
  expect(await say('/converge shop 02', { thread })).toContain('TOO_MANY_RUNS');
  expect(repo.runs).toMatchObject([{ inputs: { 'max-cycles': '2' } }]);
});

test("from an issue, the run works on the story's branch once that exists", async () => {
  const { repo, say } = await shop();
  const commit = repo.commit('shop/story-01', { a: '' });
  await say('/converge shop 01');
  expect(repo.runs[0].inputs).toMatchObject({ branch: 'shop/story-01', commit });
});

test('the run works on the commit that was gated, though the branch moves before the dispatch', async () => {
  const { fake, repo, say } = await shop();
  const { number: thread, headSha } = repo.openPull({ head: 'shop/story-01', files: { a: '' } });
  fake.before(/POST .*comments/, () => repo.commit('shop/story-01', { late: '' }));
  await say('/converge', { thread });
  expect(repo.runs[0].inputs.commit).toBe(headSha);
});

describe('with the story left out', () => {
  const story = (step) => ({ [`${TRACKERS_DIR}/shop/story-${step}.md`]: storyText({ Scope: 'Changed' }) });

  test.each([
    ['its branch', { head: 'shop/story-02', files: { a: '' } }],
    ['its file', { head: 'fix/typo', files: story('02') }],
  ])('a pull request names it by %s', async (_, pull) => {
    const { repo, say } = await shop();
    await say('/converge', { thread: repo.openPull(pull).number });
    expect(repo.runs[0].inputs).toMatchObject({ story: 'story-02', branch: pull.head });
  });

  test('none or several are refused', async () => {
    const { repo, say } = await shop();
    const both = repo.openPull({ head: 'topic', files: { ...story('01'), ...story('02') } });
    expect(await say('/converge', { thread: both.number })).toContain('several stories: shop 01, shop 02');
    expect(await say('/converge')).toContain('STORY_NOT_NAMED');
  });

  test('an issue goes on with the one story that it has run', async () => {
    const { repo, say, finish } = await shop();
    await say('/converge shop 02');
    await finish();
    await say('/converge');
    expect(repo.runs.map(({ inputs }) => inputs.story)).toEqual(['story-02', 'story-02']);
  });
});

describe('saved work', () => {
  test('is what the gate judges, and FRESH discards it', async () => {
    const { repo, say } = await shop();
    const saved = repo.commit(WIP, { [MASTER]: withStatus(repo.read(MASTER), '01', 'BLOCKED') });
    expect(await say('/converge shop 01')).toContain('STORY_BLOCKED');
    expect(await say('/converge shop 01 FRESH')).toContain(`${saved}) is discarded`);
    expect([repo.runs.length, repo.tip(WIP)]).toEqual([1, undefined]);
  });

  test("is judged with the branch's newer commits merged in", async () => {
    const { repo, say } = await shop();
    repo.commit(WIP, { [MASTER]: withStatus(repo.read(MASTER), '01', 'IN REVIEW') });
    repo.commit('main', { [MASTER]: withStatus(repo.read(MASTER), '02', 'DONE') });
    expect(await say('/epic gate shop 01')).toContain('eligible: review');
    repo.commit('main', { [MASTER]: repo.read(MASTER).replace('PLAN APPROVED', 'PLAN DRAFT') });
    expect(await say('/converge shop 01')).toContain('PLAN_NOT_APPROVED');
    repo.commit('main', { [MASTER]: withStatus(repo.read(MASTER), '01', 'BLOCKED') });
    expect(await say('/converge shop 01')).toMatch(/SAVED_WORK_CONFLICT.*FRESH/s);
  });

  test("of an epic's run is not continued on a branch that lacks the stories under it", async () => {
    const { repo, say } = await shop({ rows: [{}, { depends: '01' }] });
    const begun = { contract: '', used: NOTHING_USED, given: {} };
    const stories = [
      { ...begun, slug: 'story-01', selector: '01', stage: 'landed' },
      { ...begun, slug: 'story-02', selector: '02', stage: 'stuck' },
    ];
    const state = { ...startOrContinue(undefined, RUN_ORDER), isOver: true, stories };
    repo.commit('epicycle/run/shop', { 'run.json': JSON.stringify(state) });
    const landed = withStatus(repo.read(MASTER), '01', 'DONE');
    repo.commit('epicycle/wip/shop/story-02', { [MASTER]: withStatus(landed, '02', 'IN REVIEW') });

    expect(await say('/converge shop 02')).toMatch(/epic's run in #7.*continue it there/);
    expect(repo.runs).toEqual([]);

    repo.commit('main', { [MASTER]: landed });
    expect(await say('/converge shop 02')).toContain('is continued');
  });

  test('survives a FRESH that starts no run', async () => {
    const { fake, repo, say } = await shop({ rows: [{}, { status: 'BLOCKED' }] });
    const saved = [repo.commit(WIP, { a: '' }), repo.commit('epicycle/wip/shop/story-02', { b: '' })];
    fake.fail(/dispatches/, { status: 422, message: "Cannot trigger a 'workflow_dispatch' on a disabled workflow" });
    expect(await say('/converge shop 01 FRESH')).toMatch(/WORKFLOW_UNUSABLE.*disabled workflow/);
    await say('/converge shop 02 FRESH');
    expect([repo.tip(WIP), repo.tip('epicycle/wip/shop/story-02')]).toEqual(saved);
  });
});

test('a story that is DONE in the rolling pull request is DONE', async () => {
  const story = storyText({ 'Review Log': reviewEntry() });
  const { repo, say } = await shop({ rows: [{ status: 'IN REVIEW', story }, { depends: '01' }] });
  repo.openPull({ head: 'epicycle/updates', files: { [MASTER]: withStatus(repo.read(MASTER), '01', '✅ DONE') } });
  expect(await say('/converge shop 01')).toContain('already ✅ DONE');
  expect(await say('/epic status')).toContain('1 of 2 stories done');
  await say('/converge', { thread: repo.openPull({ head: 'shop/story-02', files: { a: '' } }).number });
  expect(repo.runs).toMatchObject([{ inputs: { story: 'story-02' } }]);
});

test('a missing workflow, a broken config and a long note are each named with their fix', async () => {
  const { repo, say } = await shop();
  expect(await say(`/converge shop 01\n${'x'.repeat(5001)}`)).toContain('TEXT_TOO_LONG');
  repo.commit('main', { [WORKFLOW]: null });
  expect(await say('/converge shop 01')).toMatch(/WORKFLOW_UNUSABLE.*epicycle init/s);
  repo.commit('main', { '.github/epicycle.yml': 'converge:\n  max-cycle: 1' });
  expect(await say('/converge shop 01')).toMatch(/BAD_CONFIG.*epicycle\.yml:2/);
  expect(await say('/epic help')).toContain('| `/epic apply');
});

test('another refusal is not blamed on the workflow, whatever words GitHub uses', async () => {
  const { fake, say } = await shop();
  fake.fail(/POST .*comments/, { status: 422, message: 'Comments by the workflow are turned off' });
  expect(await say('/converge shop 01')).toMatch(/^\*\*GITHUB_REFUSED/);
});

test.each([
  ['an issue', false, false],
  ['an issue with saved work and a branch that has moved', false, true],
  ['a pull request with a review', true, false],
  ['a pull request with a review, saved work and a branch that has moved', true, true],
])('from %s it costs at most 20 calls', async (_, onPull, withSaved) => {
  const { fake, repo, say } = await shop({ converge: { 'live-reviews': true } });
  const branch = onPull ? 'shop/story-01' : 'main';
  const thread = onPull ? repo.openPull({ head: branch, files: { a: '' } }).number : 1;
  if (onPull) repo.review(thread, { comments: [{ path: 'a', line: 1, body: 'Rename it' }] });
  if (withSaved) repo.commit(WIP, { [MASTER]: withStatus(repo.read(MASTER), '01', 'IN PROGRESS') }, { from: branch });
  if (withSaved) repo.commit(branch, onPull ? { b: '' } : { [MASTER]: withStatus(repo.read(MASTER), '02', 'DONE') });
  await say('/converge shop 01', { thread });
  expect(repo.runs).toHaveLength(1);
  expect(fake.calls.length).toBeLessThanOrEqual(20);
});

test('a run gives way to an older one for its story, however that names it, and a re-run to any', async () => {
  const { repo, client } = await shop();
  const [other, first, second] = ['02', '1', 'story-01'].map((story) =>
    repo.dispatch('epicycle-converge.yml', { epic: 'shop', story }),
  );
  const story = { epic: 'shop', slug: 'story-01', step: '01' };
  const olderThan = async (run) =>
    (await findOlderRun(client(), { workflow: other.workflow, timeout: '3h' }, story, run))?.id;
  expect([await olderThan(first), await olderThan(second)]).toEqual([undefined, first.id]);
  first.attempt = 2;
  expect([await olderThan(first), await olderThan(second)]).toEqual([second.id, undefined]);
});

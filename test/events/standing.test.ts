import { describe, expect, test } from 'vitest';
import { markValue, reviewsOf } from '../../src/engine/records/evidence.js';
import { parseStoryFile } from '../../src/plan/story-file/story-file.js';
import { runAction } from '../support/run-action.js';
import { reviewEntry, storyText, TRACKERS_DIR } from '../support/tracker-fixtures.js';
import { runMessage } from '../support/trailers.js';
import { repository } from '../support/workspace.js';
import { epic, MASTER, openEpic, scene, shop, summaryPath, writes } from './scenes.js';

const BRANCH = 'shop/story-01';
const UPDATES = 'epicycle/updates';
const STORY = `${TRACKERS_DIR}/shop/story-01.md`;
const CONFIG = '.github/epicycle.yml';
const STRICT = { [CONFIG]: 'close-on-merge: true\nrequire-approval: true\n' };
const CODE = { 'src/voucher.js': 'export const off = 5;\n' };

const reviewed = (...entries) => storyText({ 'Review Log': entries.map(reviewEntry).join('\n') });
const APPROVING = reviewed({});
const BY_A_PERSON = { at: '2026-03-04T08:00:00Z' };
const statuses = (repo, ref?) => repo.read(MASTER, ref).match(/DONE|IN REVIEW|IN PROGRESS|TODO/g);

const METHODS = { merge: {}, squash: { squash: true }, rebase: { rebase: true } };
const MERGES = Object.keys(METHODS).flatMap((method) => [
  [method, 'push'],
  [method, 'pull_request'],
]);

/** Story 01 is its epic's only one. Its pull request has a run's commit, and then a person's that makes `later`. */
async function storyPull({
  status = 'IN REVIEW',
  story = APPROVING,
  code = CODE,
  run = {},
  later = {},
  files = {},
} = {}) {
  const staged = await scene({ ...STRICT, ...shop([{}]), ...openEpic(7), ...files });
  const { repo } = staged;

  const message = run ? runMessage({ story, code, ...run }) : 'Add vouchers';
  repo.commit(BRANCH, { ...shop([{ status, story }]), ...code }, { message });
  repo.commit(BRANCH, { 'NOTES.md': 'Vouchers', ...later });
  repo.commit('main', { 'other.js': '' });
  const { number } = repo.openPull({ head: BRANCH });

  return {
    ...staged,
    number,
    comment: () => repo.comments(number).at(-1).body,
    check: (inputs?) => staged.run(repo.events.pullRequest(number), inputs),
    async land(method = 'merge', eventName = 'push') {
      const pushed = repo.mergePull(number, METHODS[method]);
      const event = eventName === 'push' ? repo.events.push(pushed) : repo.events.pullRequest(number, 'closed');
      return { ...(await staged.run(event)), event };
    },
  };
}

const FAILED = { reason: 'VERIFY_FAILED' };
const SELF_APPROVED = { status: 'DONE', run: { reason: 'OVERSTEP', doubtsDone: true } };
const EDITED = { 'src/voucher.js': 'export const off = 500;\n' };

describe('the check', () => {
  test('passes an approved story in a few calls, and its next action is to accept it', async () => {
    const { check, comment } = await storyPull();
    const { exitCode, outputs, commands, calls } = await check();
    expect([exitCode, commands]).toEqual([0, []]);
    expect(outputs).toMatchObject({ standing: 'approved', pass: 'review', 'next-action': 'epicycle done shop 01' });
    expect(comment()).toMatch(/Standing: \*\*approved\*\*[\s\S]*will mark `shop 01` DONE/);
    expect(calls.length).toBeLessThanOrEqual(10);
  });

  test('shows a run that did not approve, and fails only under require-approval', async () => {
    const { check, comment } = await storyPull({ run: FAILED });
    expect(await check()).toMatchObject({
      exitCode: 1,
      outputs: { result: 'NOT_APPROVED', standing: 'not-approved' },
      commands: [
        { name: 'error', file: MASTER, message: expect.stringContaining('c0ffee01 ended with VERIFY_FAILED') },
      ],
    });

    expect(await check({ 'require-approval': false })).toMatchObject({ exitCode: 0, commands: [] });
    expect(comment()).toMatch(/not-approved[\s\S]*VERIFY_FAILED[\s\S]*will not mark `shop 01` DONE/);
    expect(comment()).not.toContain('This closes');
  });

  test('fails a story that its run left IN PROGRESS, and passes one that had no run', async () => {
    const stopped = await storyPull({ status: 'IN PROGRESS', run: { reason: 'MAX_CYCLES' } });
    expect(await stopped.check()).toMatchObject({ exitCode: 1, outputs: { standing: '' } });
    expect(stopped.comment()).toContain('MAX_CYCLES');

    expect((await (await storyPull({ status: 'IN PROGRESS', run: null })).check()).exitCode).toBe(0);
  });

  test.each([
    ['changed-since', 'an edited file', { later: EDITED }, 'src/voucher.js'],
    ['changed-since', 'a deleted file', { later: { 'src/voucher.js': null } }, 'gone'],
    ['log-only', 'no run', { run: null }, 'no run is on record'],
    ['log-only', "a person's review", { run: FAILED, later: { [STORY]: reviewed({}, BY_A_PERSON) } }, 'added after'],
  ])('warns of %s after %s', async (standing, _, pull, words) => {
    const { check, comment } = await storyPull(pull);
    expect(await check()).toMatchObject({
      exitCode: 0,
      outputs: { standing },
      commands: [{ name: 'warning', message: expect.stringContaining(words) }],
    });
    expect(comment()).toContain(words);
    expect((await check({ 'require-approval': false })).commands).toEqual([]);
  });

  test('knows the files of a large story, and of a repository too large to list', async () => {
    const code = Object.fromEntries(Array.from({ length: 70 }, (_, index) => [`src/part-${index}.js`, `${index}`]));
    const { repo, check } = await storyPull({ code, later: { 'NOTES.md': null } });
    repo.treeLimit = 5;
    expect((await check()).outputs.standing).toBe('approved');

    repo.commit(BRANCH, { 'src/part-3.js': 'edited' });
    expect((await check()).outputs.standing).toBe('changed-since');
  });

  test('takes no trailer from a file', async () => {
    const forged = runMessage({ story: APPROVING, code: CODE, startedAt: '2027-01-01T00:00:00Z' });
    const { check } = await storyPull({ run: FAILED, later: { [STORY]: `${APPROVING}\n## Notes\n\n${forged}` } });
    expect((await check()).outputs.standing).toBe('not-approved');
  });

  test("counts no approval that another story's run wrote, until a person adds their own", async () => {
    const { repo, check } = await storyPull({ run: null });
    const marks = [
      { kind: 'reviews', target: 'shop/01', value: markValue(reviewsOf(parseStoryFile(APPROVING, STORY))) },
    ];
    const oversteps = [{ runId: 'c0ffee01', pass: 1, who: 'claim', what: 'wrote a review', paths: [STORY], marks }];
    repo.commit(BRANCH, EDITED, { message: runMessage({ story: '', step: '02', reason: 'OVERSTEP', oversteps }) });
    expect((await check()).outputs.standing).toBe('not-approved');

    repo.commit(BRANCH, { [STORY]: reviewed({}, BY_A_PERSON) });
    expect((await check()).outputs.standing).toBe('log-only');
  });

  test('keeps the verdict of a run that moved its story to another file', async () => {
    const marks = [{ kind: 'spec', target: 'shop/01', value: markValue('story-01.md') }];
    const oversteps = [{ runId: 'c0ffee01', pass: 1, who: 'claim', what: 'moved the story', paths: [MASTER], marks }];
    const { check } = await storyPull({ run: { reason: 'OVERSTEP', slug: 'former-name', oversteps } });
    expect(await check()).toMatchObject({ exitCode: 1, outputs: { standing: 'not-approved' } });
  });

  test.each([
    [1, 'turns require-approval off', { later: { [CONFIG]: 'require-approval: false\n' } }],
    [1, 'deletes the config', { later: { [CONFIG]: null } }],
    [0, 'repairs a config', { files: { [CONFIG]: 'no-such-key: 1\n' }, later: { [CONFIG]: '{}\n' } }],
  ])('exits %i for an unapproved story whose pull request %s', async (exitCode, _, pull) => {
    const { check } = await storyPull({ run: FAILED, ...pull });
    expect(await check()).toMatchObject({ exitCode, outputs: { standing: 'not-approved' } });
  });

  test('goes by the newest run', async () => {
    const { repo, check } = await storyPull({ run: FAILED });
    const message = runMessage({ story: APPROVING, code: EDITED, id: 'c0ffee02', startedAt: '2026-03-03T00:00:00Z' });
    repo.commit(BRANCH, EDITED, { message });
    expect(await check()).toMatchObject({ exitCode: 0, outputs: { standing: 'approved' } });
  });

  test("shows the run's oversteps and changed checks, and mentions no one", async () => {
    const overstep = { runId: 'c0ffee01', pass: 1, who: 'claim in cycle 1', paths: [CONFIG], marks: [] };
    const { check, comment } = await storyPull({
      run: {
        reason: 'OVERSTEP',
        oversteps: [{ ...overstep, what: 'changed the config\n# for @everyone' }],
        checks: [{ path: 'test/cart.test.js', kind: 'fewer-tests', detail: '5 tests, down from 7' }],
      },
    });
    await check();
    expect(comment()).toMatch(/- The claim in cycle 1 changed the config # for .*`\.github\/epicycle\.yml`/);
    expect(comment()).toContain('- `test/cart.test.js`: 5 tests, down from 7');
    expect(comment()).not.toContain('@everyone');
  });

  test.each([
    [0, {}],
    [1, { run: FAILED }],
    [1, SELF_APPROVED],
  ])('exits %i in a merge group (%#)', async (exitCode, pull) => {
    const { repo, run, number } = await storyPull(pull);
    expect((await run(repo.events.mergeGroup(number))).exitCode).toBe(exitCode);
  });
});

describe.each(MERGES)('a %s, on the %s event,', (method, eventName) => {
  test('marks an approved story DONE, and closes its epic', async () => {
    const { repo, land, comment } = await storyPull();
    await land(method, eventName);
    expect([statuses(repo), repo.read(summaryPath(7))]).toEqual([['DONE'], expect.any(String)]);
    expect(comment()).not.toContain('⚠️');
  });

  test('leaves a story whose run did not approve', async () => {
    const { repo, land, comment } = await storyPull({ run: FAILED });
    await land(method, eventName);
    expect([statuses(repo), repo.read(summaryPath(7))]).toEqual([['IN REVIEW'], undefined]);
    expect(comment()).toMatch(/not marked DONE[\s\S]*RUN_NOT_APPROVED.*VERIFY_FAILED/);
    expect(comment()).toMatch(/\nRun `epicycle converge shop 01`.*`epicycle done shop 01 --force`/);
  });

  test('takes back a DONE that its run stopped on', async () => {
    const { repo, land } = await storyPull(SELF_APPROVED);
    await land(method, eventName);
    expect([statuses(repo), repo.read(summaryPath(7))]).toEqual([['IN REVIEW'], undefined]);
  });
});

describe('a merge', () => {
  test.each([
    ['changed-since', { later: EDITED }, 'src/voucher.js'],
    ['log-only', { run: null }, 'rests on the Review Log'],
  ])('accepts a %s story with a warning, which a rerun keeps', async (_, pull, words) => {
    const { repo, run, land, comment } = await storyPull(pull);
    const { event } = await land();
    expect([statuses(repo), comment()]).toEqual([['DONE'], expect.stringContaining(words)]);
    expect(writes((await run(event)).calls)).toEqual([]);
  });

  test.each(['merge', 'squash'])('of a later edit does not accept a story that a %s left unapproved', async (how) => {
    const { repo, run, merge, land } = await storyPull({ run: FAILED });
    await land(how);
    merge('wording', { [STORY]: APPROVING.replace('Shoppers', 'Customers') }, { squash: true });
    await run(merge('typo', { [STORY]: APPROVING.replace('Shoppers', 'Buyers') }).event);
    expect(statuses(repo)).toEqual(['IN REVIEW']);

    await run(merge('review', { [STORY]: reviewed({}, BY_A_PERSON) }).event);
    expect(statuses(repo)).toEqual(['DONE']);
  });

  test.each(Object.keys(METHODS))('of a later edit sees a verdict that came in an empty commit, by %s', async (how) => {
    const { repo, run, merge, number } = await storyPull();
    const newer = { ...FAILED, id: 'c0ffee02', startedAt: '2026-03-03T00:00:00Z' };
    repo.commit(BRANCH, {}, { message: runMessage({ story: APPROVING, code: CODE, ...newer }) });
    repo.mergePull(number, METHODS[how]);

    const { commands } = await run(merge('typo', { [STORY]: APPROVING.replace('Shoppers', 'Buyers') }).event);
    expect([statuses(repo), commands[0].message]).toEqual([['IN REVIEW'], expect.stringContaining('c0ffee02')]);
  });
});

describe('a DONE that a run stopped on', () => {
  test('is not approved in the check, and closes no epic', async () => {
    const { check, comment } = await storyPull(SELF_APPROVED);
    expect(await check()).toMatchObject({
      exitCode: 1,
      outputs: { standing: 'not-approved', 'summary-path': '' },
      commands: [{ name: 'error', message: expect.stringMatching(/says DONE.*OVERSTEP/) }],
    });
    expect(comment()).toContain('will take the DONE of `shop 01` back');
    expect(await check({ 'require-approval': false })).toMatchObject({ exitCode: 0, commands: [{ name: 'warning' }] });
  });

  test.each([
    ['has reviewed the story since', { ...SELF_APPROVED, later: { [STORY]: reviewed({}, BY_A_PERSON) } }],
    ['wrote it after the run', { run: FAILED, later: shop([{ status: 'DONE', story: APPROVING }]) }],
  ])('stands where a person %s', async (_, pull) => {
    const { repo, check, land } = await storyPull(pull);
    expect((await check()).exitCode).toBe(0);
    await land();
    expect([statuses(repo), repo.read(summaryPath(7))]).toEqual([['DONE'], expect.any(String)]);
  });

  test('closes no epic without close-on-merge either, where trackers are never edited', async () => {
    const { repo, land } = await storyPull({ ...SELF_APPROVED, files: { [CONFIG]: 'close-on-merge: false\n' } });
    const { outputs, commands } = await land();
    expect([outputs.changed, repo.read(summaryPath(7))]).toEqual(['false', undefined]);
    expect(commands).toMatchObject([{ name: 'warning', message: expect.stringContaining('says DONE') }]);
  });

  test("is taken back in another story's row too", async () => {
    const { repo, run } = await scene({ ...STRICT, ...shop([{}, {}]) });
    const marks = [{ kind: 'entry', target: 'shop/02', value: 'x' }];
    const oversteps = [{ runId: 'c0ffee01', pass: 1, who: 'claim', what: 'changed a row', paths: [MASTER], marks }];
    const message = runMessage({ story: storyText(), reason: 'OVERSTEP', oversteps });
    repo.commit(BRANCH, shop([{ status: 'IN PROGRESS' }, { status: 'DONE' }]), { message });

    await run(repo.events.push(repo.mergePull(repo.openPull({ head: BRANCH }).number)));
    expect(statuses(repo)).toEqual(['IN PROGRESS', 'TODO']);
  });
});

test('a DONE that a run let through with no review is doubted under require-approval only', async () => {
  const { repo, check, land } = await storyPull({ status: 'DONE', story: storyText(), run: { reason: 'DONE' } });
  expect(await check({ 'require-approval': false })).toMatchObject({ exitCode: 0, commands: [] });
  expect(await check()).toMatchObject({
    exitCode: 1,
    commands: [{ message: expect.stringContaining('no approving') }],
  });

  await land();
  expect([statuses(repo), repo.read(summaryPath(7))]).toEqual([['IN REVIEW'], undefined]);
});

describe('the rolling pull request', () => {
  test("keeps a mark that only the run's record justified, until a later review is adverse", async () => {
    // The rejection is misdated, so the log alone would refuse this story.
    const entries = [{ at: '2026-09-09T10:00:00Z', decision: 'request_changes' }, {}];
    const { repo, run, merge, land } = await storyPull({ story: reviewed(...entries) });
    repo.protectedBranches.add('main');
    await land();
    await run(merge('other', epic(1)).event);
    expect([statuses(repo), statuses(repo, UPDATES)]).toEqual([['IN REVIEW'], ['DONE']]);

    repo.commit('main', { [STORY]: reviewed(...entries, { at: '2026-10-01T10:00:00Z', decision: 'blocked' }) });
    await run(repo.events.push());
    expect(statuses(repo, UPDATES)).toEqual(['IN REVIEW']);
  });

  test('keeps a DONE taken back, so that a later merge does not close the epic', async () => {
    const { repo, run, merge, land } = await storyPull(SELF_APPROVED);
    repo.protectedBranches.add('main');
    await land();
    await run(merge('other', epic(1)).event);
    expect([statuses(repo, UPDATES), repo.read(summaryPath(7), UPDATES)]).toEqual([['IN REVIEW'], undefined]);
    expect(repo.pulls.find(({ head }) => head === UPDATES).body).toMatch(/without an approval\s+- `shop 01`/);
  });
});

describe.each(['.', 'apps/web'])('the named commands in %s', (root) => {
  test("read trailers from the checkout's log", async () => {
    const inRoot = (tree) => Object.fromEntries(Object.entries(tree).map(([path, text]) => [`${root}/${path}`, text]));
    const space = repository(inRoot({ ...shop([{ status: 'IN REVIEW', story: APPROVING }]), ...CODE }));
    const commit = (run) =>
      space.git('commit', '--allow-empty', '--message', runMessage({ story: APPROVING, code: CODE, root, ...run }));
    const act = async (inputs) => (await runAction(space.root, { inputs: { root, ...inputs } })).outputs;
    const standing = async () => (await act({ command: 'gate', epic: 'shop', story: '01' })).standing;

    expect(await standing()).toBe('log-only');
    commit(FAILED);
    expect(await standing()).toBe('not-approved');
    commit({ startedAt: '2026-03-03T00:00:00Z' });
    expect(JSON.parse((await act({ command: 'status' })).ready)).toMatchObject([{ standing: 'approved' }]);
    space.write(inRoot(EDITED));
    expect(await standing()).toBe('changed-since');
  });
});

import { describe, expect, test } from 'vitest';
import { reviewEntry, storyText, TRACKERS_DIR } from '../support/tracker-fixtures.js';
import {
  APPROVED,
  CLOSE_ON_MERGE,
  epic,
  epicPath,
  INDEX,
  MASTER,
  openEpic,
  scene,
  shop,
  summaryPath,
  writes,
} from './scenes.js';

const COMMIT = /createCommitOnBranch/;
const statuses = (repo) => repo.read(MASTER).match(/DONE|IN REVIEW|TODO/g);

describe('closing an epic', () => {
  test.each([
    ['github.com', {}],
    ['Enterprise Server', { enterprise: true, defaultBranch: 'trunk' }],
  ])('on %s commits its summary and the index together, once', async (_, options) => {
    const { repo, run, merge } = await scene(openEpic(1), options);
    const { number, event } = merge('close', epic(1));
    const { outputs } = await run(event);
    expect(outputs).toMatchObject({
      result: 'OK',
      changed: 'true',
      'summary-path': summaryPath(1),
      'commit-sha': repo.tip(),
    });
    expect(repo.git.commit(repo.tip())).toMatchObject({
      parents: [event.sha],
      message: expect.stringMatching(/^Summarise EPIC-0001/),
    });
    expect(repo.read(INDEX)).toContain('EPIC-0001');
    expect(repo.read(summaryPath(1))).toContain('Wrap each gift by hand.');
    expect(repo.comments(number)[0].body).toContain(`${repo.url}/blob/${repo.defaultBranch}/${summaryPath(1)}`);

    const rerun = await run(event);
    expect([rerun.outputs.changed, writes(rerun.calls)]).toEqual(['false', []]);
  });

  test('by the name of its branch works on `pull_request` closed too, and not when it was declined', async () => {
    const { repo, run, merge } = await scene(openEpic(1));
    const declined = Object.assign(repo.openPull({ head: 'epic/0001-a', files: { 'a.js': '' } }), { state: 'closed' });
    expect(await run(repo.events.pullRequest(declined.number, 'closed'))).toMatchObject({
      outputs: { result: 'SKIPPED' },
      calls: [],
    });
    await run(repo.events.pullRequest(merge('epic/0001-b', { 'b.js': '' }, { squash: true }).number, 'closed'));
    expect(repo.read(INDEX)).toContain('EPIC-0001');
  });

  test('twice at once puts both in the index', async () => {
    const { fake, repo, run, merge } = await scene();
    const first = merge('one', epic(1));
    fake.before(COMMIT, () => run(merge('epic/0002', openEpic(2)).event));
    fake.before(COMMIT, () => repo.commit('main', epic(3)));
    const { exitCode } = await run(first.event);
    expect(exitCode).toBe(0);
    expect(repo.read(INDEX).match(/EPIC-\d+/g)).toEqual(['EPIC-0001', 'EPIC-0002', 'EPIC-0003']);
  });

  test('makes one commit when GitHub answers 502 to a commit that landed', async () => {
    const { fake, repo, run, merge } = await scene();
    const { event } = merge('close', epic(1));
    fake.fail(COMMIT, { status: 502, landed: true });
    expect((await run(event)).outputs).toMatchObject({ result: 'OK', 'commit-sha': repo.tip() });
    expect(repo.git.commit(repo.tip()).parents).toEqual([event.sha]);
  });

  test('with no decisions fails the run, and the other epics are still committed', async () => {
    const { repo, run, merge } = await scene();
    const { exitCode, commands } = await run(merge('close', { ...epic(1, { decision: null }), ...epic(2) }).event);
    expect(exitCode).toBe(4);
    expect(commands).toMatchObject([{ name: 'error', file: epicPath(1), line: '9' }]);
    expect(repo.read(INDEX).match(/EPIC-\d+/g)).toEqual(['EPIC-0002']);
  });

  test('with a token that cannot write names the permission', async () => {
    const { repo, run, merge } = await scene();
    const token = repo.token({ contents: 'read', 'pull-requests': 'read' });
    const { exitCode, commands } = await run(merge('close', epic(1)).event, { token });
    expect([exitCode, commands]).toMatchObject([74, [{ message: expect.stringContaining('contents: write') }]]);
  });

  test('in a dry run writes nothing', async () => {
    const { run, merge } = await scene();
    const { outputs, calls } = await run(merge('close', epic(1)).event, { 'dry-run': true });
    expect([outputs.changed, writes(calls)]).toEqual(['true', []]);
  });
});

describe('any merge', () => {
  test('catches up on what a dropped run missed, reading from the checkout, and leaves the rest alone', async () => {
    const foreign = { [summaryPath(3)]: '# Written elsewhere\n' };
    const { repo, run, merge } = await scene({
      ...epic(1),
      ...epic(2, { decision: null }),
      ...epic(3),
      ...openEpic(4),
      ...foreign,
    });
    const { number, event } = merge('other', { 'code.js': '' });
    const { exitCode, commands, calls } = await run(event);
    expect([exitCode, repo.comments(number)]).toEqual([0, []]);
    expect(commands).toMatchObject([{ name: 'notice', message: expect.stringMatching(/retro-seed.*EPIC-0002/) }]);
    expect(repo.read(INDEX).match(/EPIC-\d+/g)).toEqual(['EPIC-0001']);
    expect(repo.read(summaryPath(3))).toBe('# Written elsewhere\n');
    expect(calls.filter((line) => line.includes('/blobs/'))).toEqual([]);

    await run(merge('reword', epic(1, { decision: 'Use cloth.' })).event);
    expect(repo.read(summaryPath(1))).toContain('Use cloth.');
  });

  test("includes a repository's first push, and not a push to another branch", async () => {
    const { repo, run } = await scene(epic(1));
    repo.commit('topic', { 'code.js': '' });
    expect(await run(repo.events.push({ branch: 'topic' }))).toMatchObject({
      outputs: { result: 'SKIPPED' },
      calls: [],
    });
    expect((await run(repo.events.push())).outputs.changed).toBe('true');
  });

  test('in a project that lives in a subfolder commits there', async () => {
    const { repo, run, merge } = await scene();
    await run(merge('close', { [`shop/${epicPath(1)}`]: epic(1)[epicPath(1)] }).event, { root: 'shop' });
    expect(repo.read(`shop/${INDEX}`)).toContain('EPIC-0001');
  });
});

describe('merging a story', () => {
  test('marks it DONE and names what is ready; the last one closes the epic in the same commit', async () => {
    const { repo, run, merge } = await scene({ ...CLOSE_ON_MERGE, ...openEpic(7), ...shop([{}, { depends: '01' }]) });
    const first = merge('shop/story-01', shop([APPROVED, { depends: '01' }]));
    const { outputs } = await run(first.event);
    expect(statuses(repo)).toEqual(['DONE', 'TODO']);
    expect(repo.read(`${TRACKERS_DIR}/shop/story-01.md`)).toContain('Status: `✅ DONE`');
    expect(JSON.parse(outputs.ready)).toMatchObject([{ epic: 'shop', step: '02', pass: 'claim' }]);
    expect(repo.comments(first.number)[0].body).toContain('`/converge shop 02`');
    const rerun = await run(first.event);
    expect([rerun.outputs.ready, writes(rerun.calls)]).toEqual([outputs.ready, []]);

    const last = merge('shop/story-02', shop([{ status: '✅ DONE' }, { ...APPROVED, depends: '01' }]));
    await run(last.event);
    const { parents, message } = repo.git.commit(repo.tip());
    expect([parents, message.trim()]).toEqual([[last.event.sha], 'Mark shop 02 DONE, and summarise EPIC-0007']);
    expect(repo.read(INDEX)).toContain('EPIC-0007');
  });

  test('marks each of the pull requests that a queue pushed together', async () => {
    const { repo, run, merge } = await scene({ ...CLOSE_ON_MERGE, ...shop([APPROVED, APPROVED, APPROVED]) });
    const before = repo.tip();
    const pulls = [merge('shop/story-01', { 'a.js': '' }, { squash: true }), merge('shop/story-02', { 'b.js': '' })];
    await run(repo.events.push({ before }));
    expect(statuses(repo)).toEqual(['DONE', 'DONE', 'IN REVIEW']);
    expect(pulls.map(({ number }) => repo.comments(number)[0].body.match(/`shop \d+` is DONE/g))).toEqual([
      ['`shop 01` is DONE'],
      ['`shop 02` is DONE'],
    ]);
  });

  test('that is not approved leaves it open, and says why', async () => {
    const story = storyText({ 'Review Log': reviewEntry({ decision: 'request_changes' }) });
    const { repo, run, merge } = await scene({ ...CLOSE_ON_MERGE, ...shop([{}]) });
    const { number, event } = merge('shop/story-01', shop([{ ...APPROVED, story }]));
    expect(await run(event)).toMatchObject({ exitCode: 0, commands: [{ name: 'warning' }] });
    expect(repo.tip()).toBe(event.sha);
    expect(repo.comments(number)[0].body).toContain('REVIEW_NOT_APPROVED');
  });

  test('marks nothing when the pull request only repairs the tracker', async () => {
    const sound = shop([APPROVED, {}]);
    const { repo, run, merge } = await scene({ ...CLOSE_ON_MERGE, ...sound, [MASTER]: `\`\`\`\n${sound[MASTER]}` });
    await run(merge('repair', sound).event);
    expect(statuses(repo)).toEqual(['IN REVIEW', 'TODO']);
  });

  test('marks nothing without close-on-merge, or without a pull request', async () => {
    const { repo, run, merge } = await scene(shop([{}]));
    await run(merge('shop/story-01', shop([APPROVED])).event);
    repo.commit('main', { ...CLOSE_ON_MERGE, ...shop([{ ...APPROVED, deliverable: 'Pushed' }]) });
    await run(repo.events.push());
    expect(statuses(repo)).toEqual(['IN REVIEW']);
  });
});

test.each(['auto', 'comment', 'save-work', 'advance-epic'])(
  'a dry run of `%s` on a comment makes no call',
  async (command) => {
    const { repo, run } = await scene(shop([{}]));
    const comment = repo.comment(repo.openIssue().number, '/converge shop 01', 'maintainer');
    const event = { ...repo.events.issueComment(comment), sha: repo.tip() };

    const result = await run(event, { command, 'dry-run': true });

    expect(result).toMatchObject({ exitCode: 0, outputs: { result: 'SKIPPED' }, calls: [] });
  },
);

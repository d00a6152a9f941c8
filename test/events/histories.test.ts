// The shapes that a merge can have on GitHub, and repositories that hold several projects.
import { describe, expect, test } from 'vitest';
import { projectSuffix } from '../../src/automation/events/remote-project.js';
import { epicTree, TRACKERS_DIR } from '../support/tracker-fixtures.js';
import { APPROVED, CLOSE_ON_MERGE, epic, epicPath, INDEX, MASTER, openEpic, scene, shop } from './scenes.js';

const statuses = (text) => text.match(/DONE|IN REVIEW|TODO/g);
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

describe('a merged story', () => {
  test.each([
    ['squashed', true],
    ['merged', false],
  ])('that was %s is marked while GitHub does not yet list the pull request of its commit', async (_, squash) => {
    const { repo, run, merge } = await scene({ ...CLOSE_ON_MERGE, ...shop([{}]), ...openEpic(7) });
    const { event } = merge('work', shop([APPROVED]), { squash });
    repo.listsPullsOfCommits = false;
    await run(event);
    expect(statuses(repo.read(MASTER))).toEqual(['DONE']);
  });

  test.each([1, 99])('is not marked by a direct push that names the pull request #%i', async (number) => {
    const { repo, run, merge } = await scene({ ...CLOSE_ON_MERGE, ...shop([{}]) });
    merge('other', { 'a.js': '' });
    repo.commit('main', shop([APPROVED]), { message: `Finish it (#${number})` });
    expect((await run(repo.events.push())).exitCode).toBe(0);
    expect(statuses(repo.read(MASTER))).toEqual(['IN REVIEW']);
  });

  test.each(['push', 'closed'])('whose row changed in the first of its rebased commits is marked on %s', async (on) => {
    const { repo, run } = await scene({ ...CLOSE_ON_MERGE, ...shop([{}, {}]) });
    const before = repo.tip();
    repo.commit('work', shop([APPROVED, {}]));
    const { number } = repo.openPull({ head: 'work', files: { 'code.js': '' } });
    const after = repo.tip('work');
    repo.git.setRef('refs/heads/main', after);
    Object.assign(repo.threads.get(number), { state: 'closed', mergedAt: repo.fake.timestamp(), mergeCommit: after });
    await run(on === 'push' ? repo.events.push({ before }) : repo.events.pullRequest(number, 'closed'));
    expect(statuses(repo.read(MASTER))).toEqual(['DONE', 'TODO']);
  });

  test('is marked though the index is damaged, and the run fails on the index', async () => {
    const { repo, run, merge } = await scene({ ...CLOSE_ON_MERGE, ...shop([{}, {}]), ...epic(1), [INDEX]: 'a: [' });
    const { commands, exitCode } = await run(merge('work', shop([APPROVED, {}])).event);
    expect([exitCode, commands]).toMatchObject([65, [{ name: 'error', file: INDEX }]]);
    expect([statuses(repo.read(MASTER)), repo.read(INDEX)]).toEqual([['DONE', 'TODO'], 'a: [']);
  });

  test('with accents and spaces in its paths is marked', async () => {
    const tree = (row) => epicTree('ação 1', [{ ...row, spec: 'história.md' }, {}]);
    const { repo, run, merge } = await scene({ ...CLOSE_ON_MERGE, ...tree({}) });
    await run(merge('trabalho/ação', tree(APPROVED)).event);
    expect(statuses(repo.read(`${TRACKERS_DIR}/ação 1/MASTER.md`))).toEqual(['DONE', 'TODO']);
  });
});

test.each([
  ['moved', { 'ai/epics/epic-0001-presents/epic-0001.md': epic(1, { decision: null })[epicPath(1)] }],
  ['deleted', {}],
])('an old epic that is %s is not closed again', async (_, added) => {
  const { repo, run } = await scene(epic(1, { decision: null }));
  const { number } = repo.openPull({ head: 'tidy', files: { [epicPath(1)]: null, ...added } });
  const checked = await run(repo.events.pullRequest(number));
  const merged = await run(repo.events.push(repo.mergePull(number)));
  expect([checked.exitCode, merged.exitCode, repo.comments(number)]).toEqual([0, 0, []]);
});

describe('projects in one repository', () => {
  test('each keep their own comment', async () => {
    const { repo, run } = await scene({ 'docs/README.md': '' });
    const files = { ...under('web', epic(1)), ...under('api', epic(2)) };
    const { number } = repo.openPull({ head: 'work', files });
    for (const root of ['web', 'api', 'docs', '.', 'web']) await run(repo.events.pullRequest(number), { root });
    expect(repo.comments(number).map(({ body }) => /closes (\S+)/.exec(body)[1])).toEqual(['EPIC-0001', 'EPIC-0002']);
  });

  test("do not drop each other's waiting DONE marks", async () => {
    const web = (rows) => under('web', { ...CLOSE_ON_MERGE, ...shop(rows) });
    const { repo, run, merge } = await scene({ ...web([{}, {}, {}, {}]), 'api/README.md': '' });
    repo.protectedBranches.add('main');
    await run(merge('first', web([APPROVED, {}, {}, {}])).event, { root: 'web' });
    const { event } = merge('second', { ...web([APPROVED, {}, {}, { deliverable: 'New' }]), ...under('api', epic(2)) });
    for (const root of ['api', 'web']) await run(event, { root });
    const [ofWeb, ofApi] = repo.pulls.filter(({ state }) => state === 'open');
    expect(statuses(repo.read(`web/${MASTER}`, ofWeb.head))).toEqual(['DONE', 'TODO', 'TODO', 'TODO']);
    expect(repo.read(`api/${INDEX}`, ofApi.head)).toContain('EPIC-0002');
  });

  test('get names that differ, and that a marker and a branch can hold', () => {
    const suffixes = ['a/v1', 'a/v2', 'b/v1', '日本', `.. ${'x'.repeat(99)}`].map((prefix) =>
      projectSuffix({ prefix }),
    );
    expect(new Set(suffixes).size).toBe(5);
    for (const suffix of suffixes) expect(`pull-request${suffix}`).toMatch(/^[a-z-]{1,40}$/);
  });
});

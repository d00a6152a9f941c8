import { expect, test } from 'vitest';
import { APPROVED, epic, epicPath, INDEX, MASTER, openEpic, shop, summaryPath } from '../events/scenes.js';
import { fakeGitHub } from '../support/fake-github/for-test.js';
import { runAct } from './support/act.js';
import { initFiles, runWorkflow } from './support/fake-runner.js';
import { ownRepository } from './support/own-repository.js';

const CHECK = 'epicycle-check.yml';
const MEMORY = 'epicycle-memory.yml';
const BUNDLE = '.github/actions/epicycle/dist/action.mjs';

/** A repository that ran `init`. `runTwice` shows that a rerun makes no commit, pull request or comment. */
async function initialised(tree = {}) {
  const { repo } = await fakeGitHub({ files: await initFiles([], tree) });
  const state = () => ({
    tips: repo.git.branches().map((branch) => [branch, repo.tip(branch)]),
    threads: [...repo.threads.values()].map(({ body, comments }) => [body, comments.map(({ id, body }) => [id, body])]),
  });
  async function runTwice(workflow, event, exitCode = 0) {
    const run = await runWorkflow(repo, workflow, event);
    expect(run.exitCode, run.log).toBe(exitCode);
    const after = state();
    expect((await runWorkflow(repo, workflow, event, { attempt: 2 })).exitCode).toBe(exitCode);
    expect(state()).toEqual(after);
    return run;
  }
  return { repo, runTwice };
}

test('a pull request that closes an epic gets its preview, and the merge commits summary and index together', async () => {
  const { repo, runTwice } = await initialised(openEpic(1));
  const { number } = repo.openPull({ head: 'close', files: epic(1) });
  await runTwice(CHECK, repo.events.pullRequest(number));
  expect(repo.comments(number)).toMatchObject([{ body: expect.stringContaining('Wrap each gift by hand.') }]);
  expect(repo.read(INDEX)).toBeUndefined();

  const merged = repo.mergePull(number);
  await runTwice(MEMORY, repo.events.push(merged));
  expect(repo.git.commit(repo.tip()).parents).toEqual([merged.after]);
  expect(repo.read(INDEX)).toContain('EPIC-0001');
  expect(repo.read(summaryPath(1))).toContain('Wrap each gift by hand.');
  expect(repo.comments(number)).toMatchObject([{ body: expect.stringContaining('EPIC-0001 is closed') }]);
});

test('an epic with no decisions fails on its file and line, in the merge queue too', async () => {
  const { repo, runTwice } = await initialised();
  const { number } = repo.openPull({ head: 'close', files: epic(1, { decision: null }) });
  for (const event of [repo.events.pullRequest(number), repo.events.mergeGroup(number)]) {
    expect((await runTwice(CHECK, event, 1)).annotations).toMatchObject([
      { level: 'error', file: epicPath(1), line: '9' },
    ]);
  }
});

test('merging an approved story marks it DONE and names the next; merging the last closes the epic', async () => {
  const { repo, runTwice } = await initialised({ ...openEpic(7), ...shop([{}, { depends: '01' }]) });
  const first = repo.openPull({ head: 'shop/story-01', files: shop([APPROVED, { depends: '01' }]) });
  await runTwice(CHECK, repo.events.pullRequest(first.number));
  expect(repo.comments(first.number)[0].body).toContain('eligible: review');
  const { outputs } = await runTwice(MEMORY, repo.events.push(repo.mergePull(first.number)));
  expect(repo.read(MASTER).match(/DONE|TODO/g)).toEqual(['DONE', 'TODO']);
  expect(JSON.parse(outputs.ready)).toMatchObject([{ epic: 'shop', step: '02' }]);
  expect(repo.comments(first.number)).toMatchObject([{ body: expect.stringContaining('/converge shop 02') }]);
  expect(repo.read(INDEX)).toBeUndefined();

  const last = repo.openPull({
    head: 'shop/story-02',
    files: shop([{ status: '✅ DONE' }, { ...APPROVED, depends: '01' }]),
  });
  await runTwice(MEMORY, repo.events.push(repo.mergePull(last.number, { squash: true })));
  expect(repo.read(MASTER).match(/DONE|TODO/g)).toEqual(['DONE', 'DONE']);
  expect(repo.read(summaryPath(7))).toContain('Wrap each gift by hand.');
});

test('the schedule opens one pull request for legacy epics, and updates it the next time', async () => {
  const { repo, runTwice } = await initialised(epic(1, { decision: null }));
  await runTwice(MEMORY, repo.events.schedule());
  repo.commit('main', epic(2, { decision: null }));
  await runTwice(MEMORY, repo.events.workflowDispatch(repo.dispatch(MEMORY)));
  expect(repo.pulls).toMatchObject([{ state: 'open', body: expect.stringContaining(summaryPath(2)) }]);
  expect(repo.read(INDEX, repo.pulls[0].head).match(/EPIC-\d+/g)).toEqual(['EPIC-0001', 'EPIC-0002']);
});

test("the memory workflow's permissions are enough for a protected branch", async () => {
  const { repo, runTwice } = await initialised();
  repo.protectedBranches.add('main');
  await runTwice(MEMORY, repo.events.push(repo.mergePull(repo.openPull({ head: 'close', files: epic(1) }).number)));
  expect(repo.read(INDEX, repo.pulls[1].head)).toContain('EPIC-0001');
});

test('the pull request that first adds the Action passes with a notice, and its merge records what is complete', async () => {
  const { fake, repo } = await fakeGitHub({ files: epic(1) });
  const { number } = repo.openPull({ head: 'set-up', files: await initFiles() });
  const run = await runWorkflow(repo, CHECK, repo.events.pullRequest(number));
  expect([run.jobs, fake.calls], run.log).toEqual([{ check: 'success' }, []]);
  expect(run.annotations).toMatchObject([
    { level: 'notice', message: expect.stringContaining('not on the default branch') },
  ]);
  await runWorkflow(repo, MEMORY, repo.events.push(repo.mergePull(number)));
  expect(repo.read(INDEX)).toContain('EPIC-0001');
});

test("a fork's pull request is checked with a read-only token, by the default branch's copy of the Action", async () => {
  const { repo } = await initialised();
  const files = { ...epic(1), [BUNDLE]: "console.log('the copy in the fork ran');" };
  const { number } = repo.openPull({ head: 'close', files, fork: true });
  const run = await runWorkflow(repo, CHECK, repo.events.pullRequest(number), { fork: true });
  expect([run.exitCode, repo.comments(number)], run.log).toEqual([0, []]);
  expect(run.summary).toContain('Wrap each gift by hand.');
  expect(run.log).not.toContain('the copy in the fork ran');
});

test("this project's own workflow passes on its example", async () => {
  const event = { name: 'push', payload: {} };
  const run = await runAct({ remote: ownRepository().root, workflow: 'epicycle.yml', event });
  expect(run.jobs, run.log).toEqual({ example: 'success' });
  expect(run.summary).toMatch(/## Status[\s\S]*## Retro-seed[\s\S]*complete and current/);
});

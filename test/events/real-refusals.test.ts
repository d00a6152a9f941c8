// GitHub refuses some things in other words than one would expect.
import { expect, test } from 'vitest';
import { advanceBranch } from '../../src/github/branches.js';
import { APPROVED, CLOSE_ON_MERGE, MASTER, scene, shop } from './scenes.js';

test('a commit race that GitHub calls FORBIDDEN is planned again from the new tip', async () => {
  const { fake, repo, run, merge } = await scene({ ...CLOSE_ON_MERGE, ...shop([APPROVED, {}]) });
  const { event } = merge('shop/story-01', { 'a.js': '' });
  fake.callsRacesForbidden = true;
  fake.before(/createCommitOnBranch/, () => repo.commit('main', { 'b.js': '' }));

  expect((await run(event)).exitCode).toBe(0);
  expect(repo.read(MASTER)).toMatch(/^\| 01 .*DONE/m);
});

test('a refusal to move a branch names `workflows: write` too, even where GitHub does not', async () => {
  const { repo, github } = await scene();
  repo.explainsWorkflowRefusals = false;
  const commit = repo.git.commitFiles(repo.tip(), { '.github/workflows/ci.yml': 'on: push' }, 'Add CI', 'maintainer');

  await expect(advanceBranch(github, 'main', commit)).rejects.toMatchObject({
    fix: expect.stringMatching(/`contents: write`.*`workflows: write`/),
  });
});

test('a job that goes on to write is told to grant `write` when its first read is refused', async () => {
  const { repo, run, merge } = await scene({ ...CLOSE_ON_MERGE, ...shop([APPROVED, {}]) });
  const { event } = merge('shop/story-01', { 'a.js': '' });

  const { summary } = await run(event, { token: repo.token({ contents: 'write' }) });

  expect(summary).toContain('Grant `pull-requests: write`');
});

import { execa } from 'execa';
import { expect, test } from 'vitest';
import { createBranch } from '../../src/github/branches.js';
import { ROUTES } from '../../src/github/routes.js';
import { cleanEnv } from '../support/environment.js';
import { fakeGitHub } from '../support/fake-github/for-test.js';
import { OPERATIONS, rest } from '../support/fake-github/schemas.js';
import { workspace } from '../support/workspace.js';

const files = {
  '.github/workflows/work.yml':
    'on: workflow_dispatch\npermissions: {contents: read}\njobs: {look: {}, save: {permissions: {contents: write}}}',
};

test("every route of the client is in the extract of GitHub's description", () => {
  expect(Object.values(ROUTES).filter(({ endpoint }) => !OPERATIONS[endpoint])).toEqual([]);
});

test("a request that departs from GitHub's description is recorded", async () => {
  const { fake, github } = await fakeGitHub();
  await github.request('createRef', { ref: 5, shah: '' }).catch(() => {});
  await github.request('pulls', { stat: 'open' }).catch(() => {});
  expect(fake.violations.splice(0)).toEqual([
    expect.stringContaining('/shah is unknown'),
    expect.stringContaining('/stat is unknown'),
  ]);
});

test('filling in a reply does not hide a wrong or misspelt field', () => {
  const schema = OPERATIONS[ROUTES.createComment.endpoint].replies[201];
  expect(rest.problems(schema, rest.complete(schema, { id: 'one', htmlUrl: '' }))).toEqual([
    '/id must be integer',
    '/htmlUrl is unknown',
  ]);
});

test("the job's token has what the workflow grants the running job", async () => {
  const { repo, github } = await fakeGitHub({ files });
  for (const [job, fork] of [
    ['look', false],
    ['save', true],
  ]) {
    repo.startJob('work.yml', job, { fork });
    await expect(createBranch(github, 'new', repo.tip())).rejects.toMatchObject({ code: 'GITHUB_FORBIDDEN' });
  }
  repo.startJob('work.yml', 'save');
  expect(await createBranch(github, 'new', repo.tip())).toBe(true);
});

test('git fetches and pushes under the same permissions and protections', async () => {
  const { repo } = await fakeGitHub({ files });
  const { root } = workspace();
  const header = `http.extraheader=Authorization: basic ${btoa(`x-access-token:${repo.jobToken}`)}`;
  const git = (...args) => execa('git', ['-c', header, ...args], { cwd: root, env: cleanEnv(), extendEnv: false });
  repo.startJob('work.yml', 'look');
  await git('clone', '--depth=1', repo.url, '.');
  await git('commit', '--allow-empty', '--message=More');
  await expect(git('push', 'origin', 'HEAD:refs/heads/new')).rejects.toThrow('403');
  repo.startJob('work.yml', 'save');
  repo.protectedBranches.add('main');
  await expect(git('push', 'origin', 'main')).rejects.toThrow('GH006');
  await git('push', 'origin', 'HEAD:refs/heads/new');
  expect(repo.git.commit(repo.tip('new')).message).toBe('More');
});

test("every event's payload is as GitHub describes it", async () => {
  const { repo } = await fakeGitHub({ files });
  const { events } = repo;
  repo.openPull({ head: 'topic', files: { a: '' } });
  const run = repo.dispatch('work.yml');
  const built = [
    events.issueComment(repo.comment(1, 'Hello')),
    events.issueComment(repo.comment(repo.openIssue().number, 'Hello'), 'edited'),
    events.pullRequest(1),
    events.pullRequest(1, 'synchronize'),
    events.mergeGroup(1),
    events.push(repo.mergePull(1)),
    events.pullRequest(1, 'closed'),
    events.workflowDispatch(run),
    events.workflowRunCompleted(repo.finishRun(run.id)),
  ];
  for (const { payload, sha } of built)
    expect([payload.repository.full_name, repo.git.resolve(sha)]).toEqual(['acme/shop', sha]);
});

import { expect, test } from 'vitest';
import { compare, pullFiles } from '../../src/github/changes.js';
import { createPull, findPullByHead, getPull, pullsOfCommit, setDraft, updatePull } from '../../src/github/pulls.js';
import { listCheckRuns, listReviewComments, listReviews } from '../../src/github/reviews.js';
import { clientOf, fakeGitHub } from '../support/fake-github/for-test.js';

const NEW = { head: 'topic', base: 'main', title: 'Topic', body: 'Body' };

test('a pull request is opened once, through a 502 and when asked again', async () => {
  const { fake, repo, github } = await fakeGitHub();
  repo.commit('topic', { a: '' });
  fake.fail(/POST .*pulls/, { landed: true });
  expect([(await createPull(github, NEW)).number, (await createPull(github, NEW)).number]).toEqual([1, 1]);
  expect(await updatePull(github, 1, { body: 'Newer' })).toMatchObject({ title: 'Topic', body: 'Newer' });
});

test('a repository that forbids pull requests has its setting named', async () => {
  const { repo, github } = await fakeGitHub();
  repo.commit('topic', { a: '' });
  repo.actionsMayOpenPulls = false;
  await expect(createPull(github, NEW)).rejects.toMatchObject({
    code: 'PULL_REQUESTS_FORBIDDEN',
    fix: expect.stringContaining('Allow GitHub Actions to create and approve pull requests'),
  });
});

test("a fork's branch is not taken for our branch of the same name", async () => {
  const { repo, github } = await fakeGitHub();
  repo.openPull({ head: 'topic', files: { a: '' }, fork: true });
  expect([(await getPull(github, 1)).fromFork, await findPullByHead(github, 'topic')]).toEqual([true, undefined]);
});

test('a squashed commit leads back to its pull request, which still lists its files', async () => {
  const { repo, github } = await fakeGitHub({ files: { old: 'the same text', edit: '1\n' } });
  repo.openPull({ head: 'topic', files: { old: null, renamed: 'the same text', edit: '2\n' } });
  const { after } = repo.mergePull(1, { squash: true });
  expect(await pullsOfCommit(github, after)).toMatchObject([{ number: 1, merged: true, mergeCommit: after }]);
  expect((await pullFiles(github, 1)).files).toMatchObject([
    { path: 'edit', status: 'modified', patch: '@@ -1 +1 @@\n-1\n+2' },
    { path: 'renamed', status: 'renamed', previousPath: 'old' },
  ]);
});

test("a list of files says when GitHub's cap has cut it", async () => {
  const { repo, github } = await fakeGitHub();
  repo.openPull({ head: 'topic', files: Object.fromEntries(Array.from({ length: 3001 }, (_, i) => [`f${i}`, ''])) });
  const lists = [await pullFiles(github, 1), await compare(github, 'main', 'topic')];
  expect(lists.map(({ files, complete }) => [files.length, complete])).toEqual([
    [3000, false],
    [300, false],
  ]);
});

test('reviews, their comments and checks are read', async () => {
  const { repo, github } = await fakeGitHub();
  repo.openPull({ head: 'topic', files: { a: '' } });
  const { id } = repo.review(1, { state: 'CHANGES_REQUESTED', comments: [{ path: 'a', line: 3, body: 'Rename it' }] });
  repo.addCheckRun('topic', { name: 'unit', conclusion: 'failure', summary: '2 failed' });
  expect(await listReviews(github, 1)).toMatchObject([
    { id, state: 'CHANGES_REQUESTED', author: { login: 'maintainer' } },
  ]);
  expect(await listReviewComments(github, 1)).toMatchObject([{ reviewId: id, path: 'a', line: 3, body: 'Rename it' }]);
  expect(await listCheckRuns(github, repo.tip('topic'))).toMatchObject([
    { name: 'unit', conclusion: 'failure', summary: '2 failed' },
  ]);
});

test('a draft becomes ready and a draft again, for a token that may write contents too', async () => {
  const { repo, github } = await fakeGitHub();
  repo.commit('topic', { a: '' });
  const draft = await createPull(github, { ...NEW, draft: true });

  const weak = clientOf(repo, { token: repo.token({ 'pull-requests': 'write' }) });
  await expect(setDraft(weak, draft, false)).rejects.toMatchObject({ fix: expect.stringContaining('contents: write') });

  await setDraft(github, draft, false);
  const ready = await getPull(github, 1);
  await setDraft(github, ready, true);
  expect([draft.draft, ready.draft, (await getPull(github, 1)).draft]).toEqual([true, false, true]);
});

test('a repository without drafts gets an ordinary pull request', async () => {
  const { repo, github } = await fakeGitHub();
  repo.commit('topic', { a: '' });
  repo.allowsDrafts = false;

  await setDraft(github, await createPull(github, { ...NEW, draft: true }), true);
  expect(repo.pulls).toMatchObject([{ state: 'open', draft: false }]);
});

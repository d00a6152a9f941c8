import { describe, expect, test } from 'vitest';
import { advanceBranch, createBranch, deleteBranch, mergeInto } from '../../src/github/branches.js';
import { commitEdits } from '../../src/github/commit-edits.js';
import { createBlob, createCommit, createTree, getCommit, MODE } from '../../src/github/git-data.js';
import { clientOf, fakeGitHub } from '../support/fake-github/for-test.js';

const edit = (repo, path = 'a.md', text = 'new') => ({
  branch: 'main',
  expectedHead: repo.tip(),
  message: 'Record it\n\nFor @everyone',
  edits: [{ path, bytes: Buffer.from(text) }],
});

describe('committing edits', () => {
  test('writes through a linked folder, and mentions nobody', async () => {
    const { repo, github } = await fakeGitHub({ files: { 'real/x': '', alias: { content: 'real', mode: '120000' } } });
    const sha = await commitEdits(github, edit(repo, 'alias/a.md'));
    expect([repo.tip(), repo.read('real/a.md')]).toEqual([sha, 'new']);
    expect(repo.git.commit(sha).message).toBe('Record it\n\nFor @\u200Beveryone');
  });

  test('makes no commit when no byte changes', async () => {
    const { repo, github } = await fakeGitHub({ files: { 'a.md': 'new' } });
    const before = repo.tip();
    expect([await commitEdits(github, edit(repo)), repo.tip()]).toEqual([undefined, before]);
  });

  test('tells a moved branch from a protected one from a read-only token', async () => {
    const { repo, github } = await fakeGitHub();
    const stale = edit(repo);
    const tip = repo.commit('main', { b: '' });
    await expect(commitEdits(github, stale)).rejects.toMatchObject({ code: 'BRANCH_MOVED' });
    repo.protectedBranches.add('main');
    await expect(commitEdits(github, edit(repo))).rejects.toMatchObject({ code: 'BRANCH_PROTECTED' });
    const reader = clientOf(repo, { token: repo.token('read-all') });
    await expect(commitEdits(reader, edit(repo))).rejects.toMatchObject({ code: 'GITHUB_FORBIDDEN' });
    expect(repo.tip()).toBe(tip);
  });

  test.each([true, false])('a 502 (landed: %s) ends in one commit', async (landed) => {
    const { fake, repo, github } = await fakeGitHub();
    const before = repo.tip();
    fake.fail(/createCommitOnBranch/, { landed });
    const sha = await commitEdits(github, edit(repo));
    expect(repo.git.commitsBetween(before, repo.tip())).toEqual([sha]);
  });

  test("after a 502, another's commit is not taken for ours", async () => {
    const { fake, repo, github } = await fakeGitHub();
    fake.fail(/createCommitOnBranch/);
    fake.before(/GET .*git\/ref/, () => repo.commit('main', { 'a.md': 'theirs' }));
    await expect(commitEdits(github, edit(repo))).rejects.toMatchObject({ code: 'BRANCH_MOVED' });
  });
});

describe('branches', () => {
  test('are created and deleted once, also through a 502', async () => {
    const { fake, repo, github } = await fakeGitHub();
    fake.fail(/POST .*refs/, { landed: true });
    expect([await createBranch(github, 'a/b', repo.tip()), await createBranch(github, 'a/b', repo.tip())]).toEqual([
      true,
      false,
    ]);
    fake.fail(/DELETE/, { landed: true });
    await deleteBranch(github, 'a/b');
    expect(repo.git.branches()).toEqual(['main']);
  });

  test('only move forward', async () => {
    const { repo, github } = await fakeGitHub();
    const side = repo.commit('side', { a: '' });
    repo.commit('main', { b: '' });
    await expect(advanceBranch(github, 'main', side)).rejects.toMatchObject({ code: 'BRANCH_MOVED' });
  });

  test('a merge says whether it merged, had nothing to do or met a conflict', async () => {
    const { repo, github } = await fakeGitHub();
    repo.commit('one', { a: '1' });
    repo.commit('two', { a: '2' });
    const outcomes = [];
    for (const head of ['one', 'one', 'two']) outcomes.push((await mergeInto(github, 'main', head, 'Merge')).outcome);
    expect(outcomes).toEqual(['merged', 'up-to-date', 'conflict']);
  });
});

test('git data makes a merge commit with binary files, modes and deletions', async () => {
  const { repo, github } = await fakeGitHub({ files: { 'tool/old': '' } });
  const parents = [repo.tip(), repo.commit('side', { b: '' })];
  const bytes = Buffer.from([0, 255, 13, 10]);
  const tree = await createTree(github, (await getCommit(github, parents[0])).tree, [
    { path: 'tool', mode: MODE.executable, sha: await createBlob(github, bytes) },
    { path: 'tool/old', mode: MODE.file, sha: null },
  ]);
  await advanceBranch(github, 'main', await createCommit(github, { tree, parents, message: 'Merge' }));
  expect(repo.git.commit(repo.tip()).parents).toEqual(parents);
  expect(repo.git.tree(repo.tip())).toMatchObject([{ path: 'tool', mode: '100755' }]);
  expect(repo.bytes('tool')).toEqual(bytes);
});

import { execa } from 'execa';
import { expect, test } from 'vitest';
import { createBranch, deleteRef } from '../../src/github/branches.js';
import { createCommit, createTextTree, getCommit, readFileAt } from '../../src/github/git-data.js';
import { cleanEnv } from '../support/environment.js';
import { fakeGitHub } from '../support/fake-github/for-test.js';

test('a branch with no history holds only the given text, and one call reads it back', async () => {
  const { fake, repo, github } = await fakeGitHub({ files: { 'README.md': 'Shop' } });
  const tree = await createTextTree(github, { 'a b/état.json': '"é"' });
  const sha = await createCommit(github, { tree, parents: [], message: 'Begin' });
  await createBranch(github, 'state', sha);
  expect([(await getCommit(github, sha)).parents, repo.read('README.md', 'state')]).toEqual([[], undefined]);

  const before = fake.calls.length;
  expect([await readFileAt(github, sha, 'a b/état.json'), fake.calls.length - before]).toEqual(['"é"', 1]);
});

test('a missing file and a folder read as undefined, and a file over 1 MB reads whole', async () => {
  const large = 'x'.repeat(1_100_000);
  const { repo, github } = await fakeGitHub({ files: { 'src/large.txt': large } });
  const read = (path: string) => readFileAt(github, repo.tip(), path);

  expect([await read('gone'), await read('src'), (await read('src/large.txt')) === large]).toEqual([
    undefined,
    undefined,
    true,
  ]);
});

test('a commit that is pushed under a ref which is no branch can be fetched by its hash', async () => {
  const { fake, repo, github } = await fakeGitHub();
  const remote = repo.url.replace('://', `://x-access-token:${repo.jobToken}@`);
  const git = async (...args: string[]) =>
    (await execa('git', args, { cwd: fake.dir, env: cleanEnv(), extendEnv: false })).stdout;

  for (const folder of ['one', 'two']) await git('init', '-q', folder);
  await git('-C', 'one', '-c', 'user.name=T', '-c', 'user.email=t@example.com', 'commit', '--allow-empty', '-m', 'New');
  const sha = await git('-C', 'one', 'rev-parse', 'HEAD');
  await git('-C', 'one', 'push', remote, 'HEAD:refs/epicycle/landing/x');

  await git('-C', 'two', 'fetch', remote, sha);
  expect([await git('-C', 'two', 'rev-parse', 'FETCH_HEAD'), repo.git.branches()]).toEqual([sha, ['main']]);

  await deleteRef(github, 'epicycle/landing/x');
  expect(repo.git.ref('refs/epicycle/landing/x')).toBeUndefined();
});

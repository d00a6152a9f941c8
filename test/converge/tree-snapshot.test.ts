import { chmodSync, rmSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { emptyTree } from '../../src/git/object-ids.js';
import { askGit, git } from '../../src/git/run-git.js';
import { findRepository, snapshotTree } from '../../src/git/snapshot.js';
import { pathOf, treeDifferences } from '../../src/git/trees.js';
import { watching } from '../checkpoints/support.js';
import { readTree, repository, workspace } from '../support/workspace.js';

async function changedSinceHead({ root }) {
  const { tree } = await snapshotTree(await findRepository(root));
  const head = (await askGit(root, ['rev-parse', '--verify', 'HEAD'])) ?? emptyTree('sha1');
  return (await treeDifferences(root, head, tree)).map(({ after }) => pathOf(after));
}

test('a snapshot gives a patch that rebuilds the tree: new, binary, deleted, executable and linked files', async () => {
  const start = { 'a.txt': 'a', 'gone.txt': 'b', 'run.sh': 'c', '.gitignore': 'dist\n' };
  const [source, target] = [repository(start), repository(start)];
  source.write({ 'new ü.bin': new Uint8Array([0, 255, 1]), 'dist/out.js': 'ignored' });
  rmSync(source.path('gone.txt'));
  chmodSync(source.path('run.sh'), 0o755);
  symlinkSync('a.txt', source.path('link'));
  const { tree } = await snapshotTree(await findRepository(source.root));

  const patch = workspace().path('work.patch');
  source.git('diff', '--binary', `--output=${patch}`, 'HEAD', tree);
  target.git('apply', '--index', patch);
  expect(target.git('write-tree')).toBe(tree);
  expect(await changedSinceHead(source)).toEqual(['gone.txt', 'link', 'new ü.bin', 'run.sh']);
});

test("with a private store it changes no byte of git's own folder", async () => {
  const repo = repository({ 'a.txt': 'a' });
  repo.write({ 'b.txt': 'untracked' });
  const before = readTree(repo.path('.git'));
  await watching(repo.root);
  expect(readTree(repo.path('.git'))).toEqual(before);
});

test('a same-size edit straight after a commit is seen', async () => {
  const repo = repository({ 'a.txt': 'a' });
  repo.write({ 'a.txt': 'b' });
  expect(await changedSinceHead(repo)).toEqual(['a.txt']);
});

test('a repository with no commit, holding another with none, can be snapshotted', async () => {
  const space = workspace({ 'a.txt': 'a', 'inner/b.txt': 'b' });
  for (const folder of ['.', 'inner']) space.git('-C', folder, 'init', '--quiet');
  expect(await changedSinceHead(space)).toEqual(['a.txt']);
});

test('files that a sparse checkout leaves out are not deleted, and a new one outside it is seen', async () => {
  const repo = repository({ 'in/a.txt': 'a', 'out/b.txt': 'b' });
  repo.git('sparse-checkout', 'set', 'in');
  repo.write({ 'in/a.txt': 'changed', 'other/c.txt': 'c' });
  expect(await changedSinceHead(repo)).toEqual(['in/a.txt', 'other/c.txt']);
});

test('a worktree is not remembered once it is removed, or has become a repository of its own', async () => {
  const { root } = repository({ 'a.txt': 'a' });
  const folder = `${root}/linked`;
  await git(root, ['worktree', 'add', '--quiet', '--detach', folder]);
  expect(await findRepository(folder)).toMatchObject({ top: folder, commonDir: `${root}/.git` });

  rmSync(`${root}/.git/worktrees`, { recursive: true });
  expect(await findRepository(folder)).toBeUndefined();

  rmSync(`${folder}/.git`);
  await git(folder, ['init', '--quiet']);
  expect(await findRepository(folder)).toMatchObject({ top: folder, commonDir: `${folder}/.git` });
});

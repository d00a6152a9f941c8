import { existsSync, readdirSync, rmSync, utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findRepository, snapshotTree } from '../../src/git/snapshot.js';
import { repository, workspace, writeTree } from '../support/workspace.js';
import { commit, watching } from './support.js';

/** After each step, a look must give the tree that a fresh copy of the real index gives. */
async function expectFreshTrees(repo, steps) {
  const { look } = await watching(repo.root);
  for (const [name, step] of Object.entries(steps)) {
    step();
    const { tree } = (await look())['.'];
    expect(tree, name).toBe((await snapshotTree(await findRepository(repo.root))).tree);
  }
}

test('an ignored file is in a snapshot only while the real index tracks it', async () => {
  const repo = repository({ 'tracked.log': 't' });
  repo.write({ 'loose.log': 'l', 'notes.txt': 'n', 'venv/lib.py': 'p' });

  await expectFreshTrees(repo, {
    'an edit': () => repo.write({ 'notes.txt': 'edited' }),
    'a new rule': () => repo.write({ '.gitignore': '*.log\n' }),
    'a tracked file goes': () => rmSync(repo.path('tracked.log')),
    'it comes back': () => repo.write({ 'tracked.log': 'again' }),
    'a forced add': () => repo.git('add', '--force', 'loose.log'),
    'it is no longer tracked': () => repo.git('rm', '--quiet', '--cached', 'loose.log'),
    'a rule outside the tree': () => repo.write({ '.git/info/exclude': 'notes.txt\n' }),
    'a rule that ignores itself': () => repo.write({ 'venv/.gitignore': '*\n', 'venv/lib.py': 'q' }),
    'the rule goes': () => rmSync(repo.path('.gitignore')),
  });
});

test.each(['--sparse-index', '--no-sparse-index'])('a sparse checkout is followed, with %s', async (flag) => {
  const repo = repository({ 'in/a.txt': 'a', 'out/b.txt': 'b', 'far/c.txt': 'c' });
  commit(repo, { 'out/b.txt': 'newer', 'out/d.txt': 'd' });
  repo.git('sparse-checkout', 'set', flag, 'in');

  await expectFreshTrees(repo, {
    'an edit': () => repo.write({ 'in/a.txt': 'edited' }),
    'another commit': () => repo.git('reset', '--quiet', '--hard', 'HEAD~'),
    'another folder': () => repo.git('sparse-checkout', 'set', 'far'),
    'a file outside it': () => repo.write({ 'out/b.txt': 'written anyway' }),
  });
});

test('a partial clone fetches nothing', async () => {
  const rules = { 'out/.gitignore': 'dist\n', 'out/.gitattributes': '*.txt text\n' };
  const source = repository({ 'in/a.txt': 'a', 'out/b.txt': 'b', ...rules });
  source.git('config', 'uploadpack.allowFilter', 'true');
  const clone = workspace();
  clone.git('clone', '--quiet', '--filter=blob:none', '--sparse', `file://${source.root}`, '.');
  clone.git('sparse-checkout', 'set', 'in');
  const packs = readdirSync(clone.path('.git/objects/pack'));

  const { start, next, history } = await watching(clone.root);
  clone.write({ 'in/a.txt': 'edited' });
  expect(await next()).toEqual(['in/a.txt']);
  clone.write({ 'out/new.txt': 'outside the sparse checkout' });
  expect(await next()).toEqual(['out/new.txt']);
  expect(start['.'].tree).toBe(source.git('rev-parse', 'HEAD^{tree}'));
  expect(await history.read('out/b.txt', source.git('rev-parse', 'HEAD:out/b.txt'))).toBeUndefined();
  expect(readdirSync(clone.path('.git/objects/pack'))).toEqual(packs);
});

test('files that git was told not to look at are seen, also with a split index', async () => {
  const repo = repository({ 'a.txt': 'a', 'b.txt': 'b' });
  repo.git('update-index', '--split-index', '--assume-unchanged', 'a.txt');
  repo.git('update-index', '--skip-worktree', 'b.txt');
  const { next } = await watching(repo.root);

  repo.write({ 'a.txt': 'x', 'b.txt': 'y' });
  expect(await next()).toEqual(['a.txt', 'b.txt']);
});

test('a submodule is a tree of its own', async () => {
  const repo = repository({ 'a.txt': 'a' });
  repo.git('-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', repository({ 'b.txt': 'b' }).root, 'lib');
  const { start, next } = await watching(repo.root);

  repo.write({ 'lib/b.txt': 'edited' });
  expect(Object.keys(start)).toEqual(['.', 'lib']);
  expect(await next()).toEqual(['lib/b.txt']);
});

test('an unchanged untracked file is read once, whatever happens around it', async () => {
  const repo = repository({ '.gitattributes': 'big.bin filter=count\n', 'a.txt': 'a' });
  const reads = workspace();
  repo.git('config', 'filter.count.clean', `echo read >> '${reads.path('log')}'; cat`);
  repo.write({ 'big.bin': 'large' });
  // Git reads again any file that is as new as its index.
  utimesSync(repo.path('big.bin'), 1000, 1000);
  const { next } = await watching(repo.root);

  repo.write({ 'a.txt': 'edited', '.gitignore': 'dist\n' });
  expect(await next()).toEqual(['.gitignore', 'a.txt']);
  repo.git('commit', '--quiet', '--all', '--message', 'Work');
  expect(await next()).toEqual([]);
  expect(reads.read('log')).toBe('read\n');
});

test('a root outside git may hold its own store', async () => {
  const space = workspace({ 'a.txt': 'a' });
  const { next } = await watching(space.root, { storeFolder: space.path('state/checkpoints') });

  space.write({ 'a.txt': 'edited' });
  expect(await next()).toEqual(['a.txt']);
  expect(existsSync(space.path('.git'))).toBe(false);
});

test('the run goes on when the store is deleted', async () => {
  const repo = repository({ 'a.txt': 'a' });
  repo.write({ 'untracked.txt': 'u' });
  const { trees, storeFolder } = await watching(repo.root);

  rmSync(storeFolder, { recursive: true });
  repo.write({ 'a.txt': 'edited' });
  expect((await trees.look()).map(({ path }) => path)).toContain(repo.path('a.txt'));
  expect(await trees.changedInRun(repo.root)).toContain('a.txt');
});

test('a run may start in the middle of a conflict, in a folder with an odd name', async () => {
  const space = workspace({ 'a: "b"/c.txt': 'start' });
  const root = space.path('a: "b"');
  const git = (...args) => space.git('-C', root, ...args);
  const repo = { git, write: (files) => writeTree(root, files) };
  git('init', '--quiet', '--initial-branch=main');
  commit(repo, { 'same.txt': 'same' });
  git('branch', 'story');
  const merging = commit(repo, { 'c.txt': 'theirs' });
  git('checkout', '--quiet', 'story');
  const head = commit(repo, { 'c.txt': 'ours' });
  git('pack-refs', '--all');
  expect(() => git('merge', 'main')).toThrow();

  const { start, history, next } = await watching(root);
  expect(start['.']).toMatchObject({ head, merging });
  expect(String(await history.filesAt(start).read('c.txt'))).toContain('<<<<<<<');

  repo.write({ 'c.txt': 'resolved' });
  expect(await next()).toEqual(['c.txt']);
});

import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { describe, expect, test } from 'vitest';
import { pruneCheckpoints, restoreCheckpoint } from '../../src/engine/checkpoints/restore.js';
import { readTree, repository, workspace } from '../support/workspace.js';
import { commit, watching } from './support.js';

/** Restores, and also returns the checkpoint that undoes it. */
async function restore(root, storeFolder, checkpoint, paths = []) {
  let safety: unknown;
  const keep = async (snapshot) => {
    safety = snapshot;
  };
  return { ...(await restoreCheckpoint({ root, storeFolder, checkpoint, paths, keep })), safety };
}

const remove = (space, ...paths) => {
  for (const path of paths) rmSync(space.path(path), { recursive: true });
};

function nestedRepository(space, folder, { committed = true } = {}) {
  space.git('-C', folder, 'init', '--quiet');
  if (!committed) return;
  space.git('-C', folder, 'add', '--all');
  space.git('-C', folder, 'commit', '--quiet', '--message', 'Start');
}

describe('a checkpoint', () => {
  test('outlasts a reset, a clean, a gc and the loss of nested repositories, and no push sends it', async () => {
    const repo = repository({ 'a.txt': 'a' });
    commit(repo, { 'committed.txt': 'only in a commit that is thrown away' });
    repo.write({ 'untracked.txt': 'u', 'inner/b.txt': 'b', 'unborn/c.txt': 'c' });
    nestedRepository(repo, 'inner');
    nestedRepository(repo, 'unborn', { committed: false });
    const { start, storeFolder } = await watching(repo.root, { storeFolder: repo.path('.git/epicycle/checkpoints') });

    const remote = workspace();
    remote.git('init', '--quiet', '--bare');
    repo.git('push', '--quiet', '--mirror', remote.root);
    expect(() => remote.git('cat-file', '-e', start['.'].tree)).toThrow();

    repo.git('reset', '--quiet', '--hard', 'HEAD~');
    repo.git('clean', '--quiet', '-ffdx');
    repo.git('reflog', 'expire', '--expire=now', '--all');
    repo.git('gc', '--quiet', '--prune=now');
    await restore(repo.root, storeFolder, start);

    expect(repo.snapshot()).toEqual({
      'a.txt': 'a',
      'committed.txt': 'only in a commit that is thrown away',
      'inner/b.txt': 'b',
      'unborn/c.txt': 'c',
      'untracked.txt': 'u',
    });
  });

  test('of a later look holds content that the repository alone had then', async () => {
    const repo = repository({ 'a.txt': 'a' });
    const { look, storeFolder } = await watching(repo.root);
    commit(repo, { 'deep/b.txt': 'b' });
    const later = await look();

    remove(repo, '.git', 'deep');
    await restore(repo.root, storeFolder, later);
    expect(repo.snapshot()).toEqual({ 'a.txt': 'a', 'deep/b.txt': 'b' });
  });
});

describe('a restore', () => {
  test.each(['sha1', 'sha256', 'no repository'])(
    'puts every kind of file back and can be undone, with %s',
    async (format) => {
      const space = workspace({ 'edit.txt': 'a', 'run.sh': 'x', 'was-file': 'f', 'was-folder/ü.txt': 'g', same: 's' });
      if (format !== 'no repository') space.git('init', '--quiet', `--object-format=${format}`);
      chmodSync(space.path('run.sh'), 0o755);
      chmodSync(space.path('edit.txt'), 0o600);
      symlinkSync('same', space.path('link'));
      const { start, storeFolder } = await watching(space.root);
      const before = space.snapshot();

      const outside = workspace({ 'ü.txt': 'not ours' });
      remove(space, 'was-file', 'was-folder', 'link');
      space.write({ 'edit.txt': 'b', 'was-file/c.txt': 'c', 'new/deep/:d.txt': 'd', link: 'no link' });
      symlinkSync(outside.root, space.path('was-folder'));
      chmodSync(space.path('run.sh'), 0o644);

      const { written, removed, safety } = await restore(space.root, storeFolder, start);
      expect(written).toEqual(['edit.txt', 'link', 'run.sh', 'was-file', 'was-folder/ü.txt']);
      expect(removed).toEqual(['new/deep/:d.txt', 'was-file/c.txt', 'was-folder']);
      expect(space.snapshot()).toEqual(before);
      expect(outside.snapshot()).toEqual({ 'ü.txt': 'not ours' });
      expect(existsSync(space.path('new'))).toBe(false);
      expect(readlinkSync(space.path('link'))).toBe('same');
      expect(['run.sh', 'edit.txt'].map((path) => lstatSync(space.path(path)).mode & 0o777)).toEqual([0o755, 0o600]);

      await restore(space.root, storeFolder, safety);
      expect(['edit.txt', 'was-file/c.txt', 'new/deep/:d.txt'].map(space.read)).toEqual(['b', 'c', 'd']);
      expect(readlinkSync(space.path('was-folder'))).toBe(outside.root);
    },
  );

  test("of some paths leaves the others, and git's own folder, as they are", async () => {
    const repo = repository({ 'app/src/a.txt': 'a', 'app/src2/b.txt': 'b' });
    const { start, storeFolder } = await watching(repo.path('app'));
    commit(repo, { 'app/src/a.txt': 'changed', 'app/src/new.txt': 'new', 'app/src2/b.txt': 'changed' });
    const gitFolder = readTree(repo.path('.git'));

    const restored = await restore(repo.path('app'), storeFolder, start, ['src/']);
    expect(restored).toMatchObject({ written: ['src/a.txt'], removed: ['src/new.txt'] });
    expect(repo.snapshot()).toEqual({ 'app/src/a.txt': 'a', 'app/src2/b.txt': 'changed' });
    expect(readTree(repo.path('.git'))).toEqual(gitFolder);
  });

  test.each([
    ['typo.txt', 'PATH_NOT_IN_CHECKPOINT'],
    ['.git/config', 'PATH_NOT_IN_CHECKPOINT'],
    ['../elsewhere', 'PATH_OUTSIDE_ROOT'],
    ['was-file', 'RESTORE_BLOCKED'],
  ])('of %s is refused before anything changes', async (path, code) => {
    const repo = repository({ 'a.txt': 'a', 'was-file': 'f' });
    const { start, storeFolder } = await watching(repo.root);
    remove(repo, 'was-file');
    repo.write({ 'a.txt': 'changed', 'was-file/b.txt': 'b' });
    nestedRepository(repo, 'was-file');

    await expect(restore(repo.root, storeFolder, start, ['a.txt', path])).rejects.toMatchObject({ code });
    expect(repo.read('a.txt')).toBe('changed');
  });

  test('changes nothing when the present cannot be kept', async () => {
    const repo = repository({ 'a.txt': 'a' });
    const { start, storeFolder } = await watching(repo.root);
    repo.write({ 'a.txt': 'changed', 'new.txt': 'new' });
    const keep = () => Promise.reject(new Error('full'));

    await expect(
      restoreCheckpoint({ root: repo.root, storeFolder, checkpoint: start, paths: [], keep }),
    ).rejects.toThrow('full');
    expect(repo.snapshot()).toEqual({ 'a.txt': 'changed', 'new.txt': 'new' });
  });

  test.each([[[]], [['app']]])('spares what the deleted .gitignore ignored, given the paths %j', async (paths) => {
    const repo = repository({ '.gitignore': '.env\nvendor/\n', 'app/.env': 'secret', 'app/vendor/x/y.js': 'y' });
    const { start, storeFolder } = await watching(repo.root);
    remove(repo, '.gitignore');
    repo.write({ 'app/new.txt': 'new' });

    expect((await restore(repo.root, storeFolder, start, paths)).removed).toEqual(['app/new.txt']);
    expect(['app/.env', 'app/vendor/x/y.js'].map(repo.read)).toEqual(['secret', 'y']);
  });

  test('keeps the ignored files that it overwrites, so that undoing it brings them back', async () => {
    const repo = repository();
    repo.write({ 'notes.txt': 'old', 'same.txt': 'same', build: 'a script' });
    const { start, storeFolder } = await watching(repo.root);
    remove(repo, 'build');
    repo.write({ '.gitignore': '*.txt\nbuild/\n', 'notes.txt': 'new', 'build/out.js': 'out' });
    const before = repo.snapshot();

    const { written, removed, safety } = await restore(repo.root, storeFolder, start);
    expect({ written, removed }).toEqual({ written: ['build', 'notes.txt'], removed: ['.gitignore', 'build/out.js'] });

    await restore(repo.root, storeFolder, safety);
    expect(repo.snapshot()).toEqual(before);
  });

  test('brings a removed worktree back as a plain folder, and leaves a worktree that it does not know', async () => {
    const repo = repository({ 'a.txt': 'a' });
    const twin = workspace().path('twin');
    repo.git('worktree', 'add', '--quiet', '--detach', twin);
    writeFileSync(`${twin}/work.txt`, 'work');
    const { start, storeFolder } = await watching(repo.root, { others: [twin] });
    repo.git('worktree', 'remove', '--force', twin);
    repo.git('worktree', 'add', '--quiet', '--detach', 'other');

    const { removed, safety } = await restore(repo.root, storeFolder, start);
    expect(readTree(twin)).toEqual({ 'a.txt': 'a', 'work.txt': 'work' });
    expect(removed).toEqual([]);

    await restore(repo.root, storeFolder, safety);
    expect(readdirSync(twin)).toEqual([]);
  });

  test.each([
    ['core.autocrlf=true', '', ['core.autocrlf', 'true']],
    ['core.autocrlf=input', '', ['core.autocrlf', 'input']],
    ['text=auto', '* text=auto\n'],
    ['eol=crlf', '*.txt text eol=crlf\n'],
    ['a filter that loses content', '*.txt filter=first\n', ['filter.first.clean', 'sed -n 1p']],
  ])('gives the exact bytes back under %s', async (_name, attributes, config) => {
    const repo = repository(attributes ? { '.gitattributes': attributes } : {});
    if (config) repo.git('config', ...config);
    repo.write({ 'crlf.txt': 'a\r\nb\r\n', 'lf.txt': 'a\nb\n' });
    const { start, look, storeFolder } = await watching(repo.root);
    const first = repo.snapshot();

    repo.write({ 'crlf.txt': 'a\nb\n', 'mixed.txt': 'a\r\nb\n' });
    remove(repo, 'lf.txt');
    const [later, second] = [await look(), repo.snapshot()];
    await pruneCheckpoints(storeFolder, [start, later]);

    await restore(repo.root, storeFolder, start);
    expect(repo.snapshot()).toEqual(first);
    await restore(repo.root, storeFolder, later);
    expect(repo.snapshot()).toEqual(second);
  });

  test('has the filter of Git LFS write its files, of which the store holds only what git holds', async () => {
    const repo = repository({ '.gitattributes': '*.bin filter=lfs -text\n' });
    repo.git('config', 'filter.lfs.clean', 'tr a-z A-Z');
    repo.git('config', 'filter.lfs.smudge', 'tr A-Z a-z');
    repo.write({ 'big.bin': 'content' });
    const { start, storeFolder } = await watching(repo.root);
    remove(repo, 'big.bin');

    await restore(repo.root, storeFolder, start);
    expect(start['.'].exact).toBeUndefined();
    expect(repo.read('big.bin')).toBe('content');
  });
});

test.each(['sha1', 'sha256'])('pruning frees all but the kept checkpoints, with %s', async (format) => {
  const repo = workspace();
  repo.git('init', '--quiet', `--object-format=${format}`);
  commit(repo, { 'packed.txt': 'old', 'stays.txt': 'stays' });
  const { start, look, storeFolder } = await watching(repo.root);
  repo.write({ 'packed.txt': 'between' });
  await look();
  repo.write({ 'packed.txt': 'new' });
  const newest = await look();

  await pruneCheckpoints(storeFolder, [newest, { '.': { tree: '1'.repeat(newest['.'].tree.length), head: null } }]);
  const objects = repo.git('--git-dir', `${storeFolder}/${format}`, 'cat-file', '--batch-all-objects', '--batch-check');
  expect(objects.match(/blob|tree/g).sort()).toEqual(['blob', 'blob', 'tree']);
  await expect(restore(repo.root, storeFolder, start)).rejects.toMatchObject({ code: 'CHECKPOINT_GONE' });

  remove(repo, 'packed.txt', 'stays.txt');
  await restore(repo.root, storeFolder, newest);
  expect(repo.snapshot()).toEqual({ 'packed.txt': 'new', 'stays.txt': 'stays' });
});

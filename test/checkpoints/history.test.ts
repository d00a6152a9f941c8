import { rmSync, symlinkSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { readText } from '../../src/base/files.js';
import { contentIds } from '../../src/git/content-ids.js';
import { repository, workspace } from '../support/workspace.js';
import { commit, watching } from './support.js';

/** Git cannot start while `work` runs. */
async function withoutGit(work) {
  vi.stubEnv('PATH', '');
  try {
    return await work();
  } finally {
    vi.unstubAllEnvs();
  }
}

describe('comparing snapshots', () => {
  test('gives the ids, the sizes and the content of what changed, relative to a root below the top', async () => {
    const repo = repository({ 'app/a.txt': 'one\n', 'app/gone.txt': 'gone\n', 'top.txt': 'top\n' });
    const { history, start, look } = await watching(repo.path('app'));
    repo.write({ 'app/a.txt': 'two\nthree\n', 'top.txt': '', 'app/ü.bin': new Uint8Array([0, 1]) });
    rmSync(repo.path('app/gone.txt'));
    const now = await look();

    expect(Object.keys(now)).toEqual(['..']);
    expect(Object.fromEntries(await history.lineCounts(start, now))).toEqual({
      'a.txt': { added: 2, removed: 1 },
      'gone.txt': { added: 0, removed: 1 },
      'ü.bin': { added: null, removed: null },
      '../top.txt': { added: 0, removed: 1 },
    });
    const [edited, gone] = await history.diff(start, now);
    expect(gone).toEqual({ path: 'gone.txt', before: repo.git('rev-parse', 'HEAD:app/gone.txt'), after: null });
    expect(String(await history.read('a.txt', edited.after))).toBe('two\nthree\n');
    expect([...(await history.idsAt(start, ['a.txt', 'ü.bin'])).values()]).toEqual([edited.before, null]);
  });

  test('reads files as they were, through links and into nested repositories', async () => {
    const repo = repository({ 'docs/a.md': 'old', 'inner/b.md': 'nested', big: 'x'.repeat(5 * 1024 * 1024 + 1) });
    repo.git('rm', '--quiet', '-r', '--cached', 'inner');
    for (const args of [
      ['init', '-q'],
      ['add', '.'],
      ['commit', '-qm', 'Start'],
    ])
      repo.git('-C', 'inner', ...args);
    symlinkSync('docs', repo.path('link'));
    const { history, start } = await watching(repo.root);
    repo.write({ 'docs/a.md': 'new' });
    const files = history.filesAt(start);

    expect(await readText(files, 'link/a.md')).toBe('old');
    expect(await readText(files, 'inner/b.md')).toBe('nested');
    expect(await files.read('none.md')).toBeUndefined();
    expect((await files.list('.')).map(({ name, kind }) => `${name} ${kind}`)).toEqual([
      'big file',
      'docs directory',
      'inner directory',
      'link directory',
    ]);
    await expect(files.read('big')).rejects.toMatchObject({ code: 'FILE_TOO_LARGE' });
    expect(await history.read('big', repo.git('rev-parse', 'HEAD:big'))).toBeUndefined();
  });

  test("a new worktree is compared with where it left the root's history", async () => {
    const repo = repository({ 'a.txt': 'a' });
    const { trees, start, look, changed } = await watching(repo.root);
    repo.git('worktree', 'add', '--quiet', '-b', 'story', 'twin');
    repo.write({ 'twin/committed.txt': 'b' });
    repo.git('-C', 'twin', 'add', '.');
    repo.git('-C', 'twin', 'commit', '-qm', 'Work');
    await trees.watch(repo.path('twin'));

    expect(await changed(start, await look())).toEqual(['twin/committed.txt']);
  });

  test('a tree that is no longer kept gives way to its HEAD, and a HEAD that is gone to the later one', async () => {
    const repo = repository({ 'a.txt': 'a' });
    const head = repo.git('rev-parse', 'HEAD');
    commit(repo, { 'b.txt': 'b' });
    repo.write({ 'c.txt': 'c' });
    const { start, changed } = await watching(repo.root);
    const gone = '1'.repeat(40);

    expect(await changed({ '.': { tree: gone, head } }, start)).toEqual(['b.txt', 'c.txt']);
    expect(await changed({ '.': { tree: gone, head: gone } }, start)).toEqual(['c.txt']);
    expect(await changed(start, { '.': { tree: gone, head } })).toEqual([]);
  });
});

describe('commits', () => {
  /** On the branch `story`, while `main` has moved on. */
  function behindMain() {
    const repo = repository({ 'a.txt': 'a' });
    repo.git('branch', 'story');
    commit(repo, { 'base.txt': 'base' });
    repo.git('checkout', '--quiet', 'story');
    commit(repo, { 'story.txt': 'story' });
    return repo;
  }

  test('a story starts where its branch left the base branch, and on another branch at HEAD', async () => {
    const { history, start, changed } = await watching(behindMain().root);
    expect(await changed(await history.storyStart(start, 'story'), start)).toEqual(['story.txt']);
    expect(await changed(await history.storyStart(start, 'other'), start)).toEqual([]);
  });

  test('a commit that a reset left on no branch is not safely committed', async () => {
    const repo = behindMain();
    const { history, start, look, changed } = await watching(repo.root);
    commit(repo, { 'more.txt': 'more' });
    await look();
    expect(await changed(await history.committed(start), start)).toEqual([]);

    repo.git('reset', '--quiet', '--hard', 'HEAD~2');
    await look();
    expect(await changed(await history.committed(start), start)).toEqual(['story.txt']);
  });

  test.each([
    ['merge', '--no-edit', 'main'],
    ['merge', '--no-commit', 'main'],
    ['rebase', 'main'],
  ])('git %s %s brings in the base branch', async (...args) => {
    const repo = behindMain();
    const { history, start, look, changed } = await watching(repo.root);
    repo.git(...args, '--quiet');

    const { before, after } = await history.mergedBase(start, await look());
    expect(await changed(before, after)).toEqual(['base.txt']);
  });

  test("an agent's own commits are not brought in, by way of the local base branch or of a push", async () => {
    const repo = behindMain();
    repo.git('update-ref', 'refs/remotes/origin/main', 'main~');
    const { history, start, look, changed } = await watching(repo.root);
    repo.git('checkout', '--quiet', 'main');
    commit(repo, { 'own.txt': 'own' });
    repo.git('checkout', '--quiet', 'story');
    repo.git('merge', '--quiet', '--no-edit', 'main');
    const now = await look();
    expect(await history.mergedBase(start, now)).toBeUndefined();

    repo.git('update-ref', 'refs/remotes/origin/main', 'main');
    const { before, after } = await history.mergedBase(start, now);
    expect(await changed(before, after)).toEqual(['base.txt']);
  });

  test('no process starts while no HEAD has moved', async () => {
    const repo = behindMain();
    const { history, start, look } = await watching(repo.root);
    repo.write({ 'a.txt': 'changed' });
    const now = await look();
    const tree = repo.git('rev-parse', 'HEAD^{tree}');

    await withoutGit(async () => {
      expect(await history.mergedBase(start, now)).toBeUndefined();
      expect((await history.committed(start))['.'].tree).toBe(tree);
    });
  });
});

describe('the ids of working files', () => {
  const FILES = { '.gitattributes': '*.txt text=auto\n', '.gitignore': '.env\n', 'plain.md': 'a\n' };
  const PATHS = ['plain.md', 'crlf ü.txt', 'link', '.env', 'absent', 'plain.md/below'];

  test.each(['sha1', 'sha256', 'no repository'])('are those of a snapshot, with %s', async (format) => {
    const space = workspace({ ...FILES, 'crlf ü.txt': 'a\r\n', '.env': 'ignored' });
    if (format !== 'no repository') space.git('init', '--quiet', `--object-format=${format}`);
    symlinkSync('plain.md', space.path('link'));
    const { history, start } = await watching(space.root);
    const ids = await history.idsAt(start, PATHS);

    expect([...ids.values()].map((id) => id !== null)).toEqual([true, true, true, false, false, false]);
    expect(await contentIds(space.root, PATHS)).toEqual(ids);
    expect(await contentIds(space.root, PATHS, ids)).toEqual(ids);

    const plain = ['plain.md', 'link', 'absent'];
    const quick = await withoutGit(() => contentIds(space.root, plain, ids));
    expect([...quick.values()]).toEqual(plain.map((path) => ids.get(path)));

    space.write({ 'plain.md': 'b\n' });
    expect((await contentIds(space.root, plain, ids)).get('plain.md')).not.toBe(ids.get('plain.md'));
  });
});

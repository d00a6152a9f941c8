// The fake GitHub writes and reads git's objects itself. Git is the judge of both.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GitStore } from '../support/fake-github/git-store.js';
import { workspace } from '../support/workspace.js';

const newStore = () => new GitStore(workspace().path('shop.git'), 'main');

/** `a.b` sorts before the folder `a` and after the file `a`. */
const path = fc
  .array(fc.constantFrom('a', 'a.b', 'é 1'), { minLength: 1, maxLength: 3 })
  .map((names) => names.join('/'));
const file = fc.record({ content: fc.string(), mode: fc.constantFrom('100644', '100755', '120000') });

function listingByGit(store: GitStore, sha: string) {
  const lines = store.run(['ls-tree', '-z', '--long', '-r', '-t', sha]).split('\0').filter(Boolean);
  return lines.map((line) => {
    const [, mode, type, sha, size, path] = /^(\d+) (\w+) (\w+) +(\S+)\t(.*)$/s.exec(line);
    return { path, mode, type, sha, size: size === '-' ? undefined : Number(size) };
  });
}

test('a series of changes gives the tree that git gives, in objects that git finds sound', () => {
  const store = newStore();
  const index = { GIT_INDEX_FILE: `${store.dir}/index` };

  const property = fc.property(fc.array(fc.tuple(path, fc.option(file)), { minLength: 4 }), (changes) => {
    let tip: string | undefined;
    const lines = [];
    for (const [path, file] of changes) {
      const removesNothing = !file && !store.tree(tip)?.some((entry) => entry.path === path && entry.type === 'blob');
      if (removesNothing) continue;

      tip = store.commitFiles(tip, { [path]: file }, 'Change', 'maintainer');
      lines.push(file ? `${file.mode} ${store.writeBlob(file.content)}\t${path}\0` : `0 ${'0'.repeat(40)}\t${path}\0`);
    }
    fc.pre(tip !== undefined);

    store.run(['read-tree', '--empty'], undefined, index);
    store.run(['update-index', '-z', '--index-info'], lines.join(''), index);
    expect(store.commit(tip).tree).toBe(store.run(['write-tree'], undefined, index));
    expect(store.tree(tip)).toEqual(listingByGit(store, tip));
  });
  fc.assert(property, { numRuns: 20 });

  expect(store.run(['fsck', '--strict', '--no-dangling'])).toBe('');
});

test('a commit reads the same to git, and again once git has packed it', () => {
  const store = newStore();
  const first = store.commitFiles(undefined, { 'a/b': 'one' }, 'Start', 'maintainer');
  const second = store.commitFiles(first, { c: 'two' }, 'Add c\n\nIt was missing.', 'epicycle[bot]');
  store.setRef('refs/heads/main', second);

  expect(store.run(['log', '-1', '--format=%P|%an|%B'])).toBe(`${first}|epicycle[bot]|Add c\n\nIt was missing.`);

  store.run(['repack', '-a', '-d', '--quiet']);
  const reopened = new GitStore(store.dir, 'main');
  expect(reopened.commit(second)).toMatchObject({ parents: [first], author: 'epicycle[bot]' });
  expect(reopened.tree(second)).toEqual(listingByGit(store, second));
});

test('a branch name that git refuses is refused', () => {
  const store = newStore();
  const sha = store.commitFiles(undefined, {}, 'Start', 'maintainer');
  expect(() => store.setRef('refs/heads/my story', sha)).toThrow(/bad name/);
});

import { expect, test } from 'vitest';
import { readText } from '../../src/base/files.js';
import { commitFiles } from '../../src/github/commit-files.js';
import { diffTrees } from '../../src/github/tree-reader.js';
import { fakeGitHub } from '../support/fake-github/for-test.js';

const link = (content) => ({ content, mode: '120000' });
const FILES = {
  'docs/a.md': 'A',
  'docs/deep/ação.md': 'B',
  'docs/up': link('../top.md'),
  'docs/broken': link('nowhere'),
  'docs/out': link('../../secret'),
  'top.md': 'T',
  alias: link('docs/deep'),
  absolute: link('/absent'),
  loop: link('loop'),
};

test.each([100_000, 2])('a commit reads as its checkout would, when listings are cut at %i entries', async (limit) => {
  const { repo, github } = await fakeGitHub({ files: FILES });
  repo.treeLimit = limit;
  const files = commitFiles(github, repo.tip());
  expect(await files.list('docs')).toEqual([
    { name: 'a.md', kind: 'file' },
    { name: 'deep', kind: 'directory' },
    { name: 'up', kind: 'file' },
  ]);
  expect(await readText(files, 'alias/ação.md')).toBe('B');
  expect(await readText(files, 'docs/up')).toBe('T');
  expect(await Promise.all(['.', 'alias', 'top.md/x', 'constructor'].map(files.kind))).toEqual([
    'directory',
    'directory',
    undefined,
    undefined,
  ]);
  expect([await files.read('docs'), await files.list('none')]).toEqual([undefined, []]);
});

test('no path or link leaves the root', async () => {
  const { repo, github } = await fakeGitHub({ files: FILES });
  const outside = { code: 'PATH_OUTSIDE_ROOT' };
  for (const path of ['docs/out', 'absolute', '../x'])
    await expect(commitFiles(github, repo.tip()).read(path)).rejects.toMatchObject(outside);
  await expect(commitFiles(github, repo.tip(), 'docs').read('up')).rejects.toMatchObject(outside);
  await expect(commitFiles(github, repo.tip()).read('loop')).rejects.toMatchObject({ code: 'BAD_LINK' });
});

test('a commit is listed once, and a file that two commits share is fetched once', async () => {
  const { fake, repo, github } = await fakeGitHub({ files: FILES });
  const commits = [repo.tip(), repo.tip(), repo.commit('main', { other: '' })];
  for (const commit of commits) await commitFiles(github, commit).read('docs/a.md');
  expect(fake.calls.map(({ line }) => line.split('/')[5])).toEqual(['trees', 'blobs', 'trees']);
});

test('a file over the limit is refused without being fetched', async () => {
  const { fake, repo, github } = await fakeGitHub({ files: { big: Buffer.alloc(5 * 1024 * 1024 + 1) } });
  await expect(commitFiles(github, repo.tip()).read('big')).rejects.toMatchObject({ code: 'FILE_TOO_LARGE' });
  expect(fake.calls).toHaveLength(1);
});

test('two commits differ by content, by mode and where a file became a folder', async () => {
  const { repo, github } = await fakeGitHub({ files: { same: '', run: 'x', swap: 'f', 'd/gone': '' } });
  const from = repo.tip();
  const to = repo.commit('main', { run: { content: 'x', mode: '100755' }, swap: null, 'swap/in': 'g', 'd/gone': null });
  expect(
    (await diffTrees(github, from, to)).map(({ path, before, after }) => [path, before?.mode, after?.mode]),
  ).toEqual([
    ['d/gone', '100644', undefined],
    ['run', '100644', '100755'],
    ['swap', '100644', undefined],
    ['swap/in', undefined, '100644'],
  ]);
});

test.each([
  ['one folder, in turn', (n) => `tasks/task-${n}.md`, false],
  ['one folder, at once', (n) => `tasks/task-${n}.md`, true],
  ['a folder each', (n) => `changes/change-${n}/tasks.md`, false],
])('250 files in %s cost a dozen calls, and keep their bytes', async (_, pathOf, atOnce) => {
  const contents = Array.from({ length: 250 }, (_, n) => Buffer.from(`\uFEFFTarefa nº ${n}\r\n`));
  contents[200] = Buffer.from('ação', 'latin1');
  const tree = Object.fromEntries(contents.map((bytes, n) => [pathOf(n), bytes]));
  const { fake, repo, github } = await fakeGitHub({ files: tree });
  const files = commitFiles(github, repo.tip());

  const reads = [];
  for (const path of Object.keys(tree)) reads.push(atOnce ? files.read(path) : await files.read(path));
  expect(await Promise.all(reads)).toEqual(contents);
  // The listing, eight single files, three batches, and the one file that is not UTF-8.
  expect(fake.calls).toHaveLength(13);
});

test('where GraphQL refuses, it is asked once, and each file is fetched by itself', async () => {
  const tree = Object.fromEntries(Array.from({ length: 120 }, (_, n) => [`tasks/task-${n}.md`, `Task ${n}`]));
  const { fake, repo, github } = await fakeGitHub({ files: tree });
  fake.fail(/graphql/, { status: 403, times: 5 });

  const files = commitFiles(github, repo.tip());
  for (const [path, text] of Object.entries(tree)) expect(await readText(files, path)).toBe(text);
  expect(fake.calls.filter(({ line }) => line.includes('graphql'))).toHaveLength(1);
});

import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diskFiles } from '../../src/base/disk-files.js';
import { MAX_FILE_BYTES } from '../../src/base/limits.js';
import { forOneLook } from '../../src/base/one-look.js';
import { workspace } from '../support/workspace.js';

function outcome(files, path) {
  return files.read(path).then(
    (bytes) => bytes && Buffer.from(bytes).toString(),
    (error) => error.code,
  );
}

test('one look reads and refuses the same paths as the disk does, through links too', async () => {
  const space = workspace({
    'a.md': 'outside',
    'root/a.md': 'at the top',
    'root/in/a.md': 'inside',
    'root/in/empty.md': '',
    'root/in/long.md': 'x'.repeat(70_000),
    'root/in/huge.md': 'x'.repeat(MAX_FILE_BYTES + 1),
  });
  const root = space.path('root');
  symlinkSync('..', join(root, 'out'));
  symlinkSync('in', join(root, 'linked'));
  symlinkSync('../../a.md', join(root, 'in/out.md'));
  symlinkSync('../a.md', join(root, 'in/linked.md'));

  const disk = diskFiles(root);
  const oneLook = forOneLook(disk);
  const folders = fc.array(fc.constantFrom('in', 'in', 'out', 'linked', 'root', '..', '.'), { maxLength: 2 });
  const name = fc.constantFrom('a.md', 'empty.md', 'long.md', 'huge.md', 'out.md', 'linked.md', 'absent.md', 'in');

  await fc.assert(
    fc.asyncProperty(folders, name, async (folders, name) => {
      const path = [...folders, name].join('/');
      expect(await outcome(oneLook, path)).toBe(await outcome(disk, path));
    }),
    { numRuns: 1000 },
  );
  expect(await outcome(oneLook, 'out/a.md')).toBe('PATH_OUTSIDE_ROOT');
});

test('a file that was read keeps its bytes while many more are read', async () => {
  const tree = Object.fromEntries(
    Array.from({ length: 40 }, (_, index) => [`${index}.md`, `${index % 10}`.repeat(60_000)]),
  );
  const files = forOneLook(diskFiles(workspace(tree).root));

  const read = await Promise.all(Object.keys(tree).map((path) => files.read(path)));

  expect(read.map((bytes) => Buffer.from(bytes ?? []).toString())).toEqual(Object.values(tree));
});

import { chmodSync, mkdirSync, readdirSync, realpathSync, statSync, symlinkSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { applyEdits } from '../../src/base/atomic-write.js';
import { diskFiles } from '../../src/base/disk-files.js';
import { decode, editLine, encode } from '../../src/base/encoding.js';
import { joinInside } from '../../src/base/paths.js';
import { workspace } from '../support/workspace.js';

test.each(['utf-8', 'utf-8-bom', 'utf-16le', 'utf-16be'])('editing a line of %s keeps every other byte', (encoding) => {
  const bytes = encode({ text: 'a\u0301 \r\nold\rc\n', encoding });
  expect(editLine(bytes, 'a.md', 2, () => 'new')).toEqual(encode({ text: 'a\u0301 \r\nnew\rc\n', encoding }));
});

test.each([
  [Buffer.from('ação', 'latin1'), /not valid UTF-8/],
  [Buffer.from('abc', 'utf16le'), /UTF-16 without a byte order mark/],
  [Buffer.from([0xff, 0xfe, 0x61]), /cut short/],
])('bytes that are not text are named for what they are (%#)', (bytes, message) => {
  expect(() => decode(bytes, 'a.md')).toThrow(message);
});

test.each(['../../x', '..\\..\\x', '/etc/passwd', 'C:\\x', 'b/../../../x'])('%s may not be joined', (path) => {
  expect(() => joinInside('a', path)).toThrow(/leaves the repository/);
});

test('a link may point within the root, but not out of it, even to nothing', async () => {
  const space = workspace({ 'root/a': 'in', secret: 'out' });
  for (const [name, target] of [
    ['inner', 'a'],
    ['outer', '../secret'],
    ['dangling', '../new'],
  ])
    symlinkSync(target, space.path(`root/${name}`));
  const files = diskFiles(space.path('root'));
  expect(String(await files.read('inner'))).toBe('in');
  await expect(files.read('outer')).rejects.toThrow(/leaves the repository/);
  expect(() => applyEdits(files, [{ path: 'dangling', bytes: Buffer.from('x') }])).toThrow(/leaves the repository/);
});

test('edits keep modes, and when one cannot be staged none is applied', () => {
  const space = workspace({ a: 'old', b: 'a file' });
  chmodSync(space.path('a'), 0o640);
  const edit = (path) => ({ path, bytes: Buffer.from('new') });
  expect(() => applyEdits(diskFiles(space.root), [edit('a'), edit('b/c')])).toThrow(
    expect.objectContaining({ exitCode: 74, file: 'b/c' }),
  );
  expect(space.snapshot()).toEqual({ a: 'old', b: 'a file' });
  applyEdits(diskFiles(space.root), [edit('a')]);
  expect([space.read('a'), statSync(space.path('a')).mode & 0o777]).toEqual(['new', 0o640]);
});

test('of many edits all are applied, or none when the last one fails', () => {
  const space = workspace({ b: 'a file' });
  const many = Object.fromEntries(Array.from({ length: 150 }, (_, index) => [`many/${index}`, `text ${index}`]));
  const editsOf = (tree) => Object.entries(tree).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));

  expect(() => applyEdits(diskFiles(space.root), editsOf({ ...many, 'b/c': '' }))).toThrow();
  expect(space.snapshot()).toEqual({ b: 'a file' });

  applyEdits(diskFiles(space.root), editsOf(many));
  expect(space.snapshot()).toEqual({ b: 'a file', ...many });
});

test('a failed write removes the folders that it made, and no others', () => {
  const space = workspace({ b: 'a file' });
  mkdirSync(space.path('empty'));
  const edits = ['new/deep/a', 'new/b', 'empty/new/a', 'b/c'].map((path) => ({ path, bytes: Buffer.from('x') }));
  expect(() => applyEdits(diskFiles(space.root), edits)).toThrow(expect.objectContaining({ file: 'b/c' }));
  expect(readdirSync(space.root, { recursive: true }).sort()).toEqual(['b', 'empty']);
});

test('a file that another process makes while its path is being resolved is read', async () => {
  const space = workspace();
  const files = diskFiles(space.root);
  const { native } = realpathSync;
  const spy = vi.spyOn(realpathSync, 'native').mockImplementationOnce((path) => {
    try {
      return native(path);
    } finally {
      space.write({ late: 'here' });
    }
  });
  onTestFinished(() => spy.mockRestore());
  expect(String(await files.read('late'))).toBe('here');
});

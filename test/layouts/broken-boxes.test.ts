// What the three layouts with boxes do with a task file that was saved another way, or cannot be read.
import { describe, expect, test } from 'vitest';
import { diskFiles } from '../../src/base/disk-files.js';
import { MAX_FILE_BYTES } from '../../src/base/limits.js';
import { openPlans } from '../../src/layouts/layouts.js';
import { workspace } from '../support/workspace.js';
import { kiroRepository, openSpecRepository, specKitRepository } from './fixtures-boxes.js';

const load = (tree) => openPlans(diskFiles(workspace(tree).root), { 'trackers-dir': 'trackers' }).loadAll();
const progress = async (tree) =>
  (await load(tree)).epics[0].stories.map(({ step, status, tasks }) => [step, status, tasks]);

describe.each([
  ['openspec/changes', openSpecRepository],
  ['specs', specKitRepository],
  ['.kiro/specs', kiroRepository],
])('in %s', (home, repository) => {
  const tree = repository(`${home}/001-first`);
  const path = `${home}/001-first/tasks.md`;

  test.each([
    ['CRLF and a BOM', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['non-breaking spaces', (text) => text.replaceAll(' ', '\u00a0')],
  ])('tasks read the same with %s', async (_, save) => {
    expect(await progress({ ...tree, [path]: save(tree[path]) })).toEqual(await progress(tree));
  });

  test.each([
    ['MERGE_CONFLICT', '<<<<<<< ours\n- [x] 1. T001\n=======\n- [ ] 1. T001\n>>>>>>> theirs\n'],
    ['FILE_TOO_LARGE', 'x'.repeat(MAX_FILE_BYTES + 1)],
    ['BAD_ENCODING', Buffer.from([0x2d, 0x20, 0xe9, 0x0a])],
  ])('%s hides no other epic', async (code, content) => {
    const { epics, broken } = await load({ ...tree, ...repository(`${home}/002-second`), [path]: content });

    expect(epics.map(({ name }) => name)).toEqual(['002-second']);
    expect(broken).toMatchObject([{ name: '001-first', error: { code, file: path } }]);
  });
});

import { expect, test } from 'vitest';
import { workspace } from '../support/workspace.js';
import { entryText, epicText, INDEX, indexText } from './fixtures.js';

const epic = (id) => `ai/epics/epic-${id}/epic-${id}.md`;
const summary = (id) => `ai/memory/epic-${id}-summary.md`;

const mixed = () =>
  workspace({
    [epic('0001')]: epicText(''),
    [epic('0002')]: epicText('', 'Status: Draft'),
    [epic('0003')]: epicText(),
    [summary('0003')]: '# Mine\n<!-- manually-refined: yes -->\n',
    [epic('0004')]: epicText(),
    [summary('0004')]: '# From another tool\n',
    [epic('0005')]: Buffer.from([0xff, 0x41]),
    [epic('0006')]: epicText(),
  });

const statuses = async (space, ...args) =>
  JSON.parse((await space.run(['retro-seed', '--json', ...args])).stdout).epics.map(({ status }) => status);

test('it goes on past a failing epic, leaves what is not ours, and ends with a table', async () => {
  const space = mixed();
  const { exitCode, stdout, stderr } = await space.run(['retro-seed']);
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/EPIC-0005: BAD_ENCODING: .*epic-0005.md:1/);
  expect(stdout).toBe(`Epic       Result   Summary                         Note
EPIC-0001  created  ai/memory/epic-0001-summary.md  no formal decisions
EPIC-0002  skipped                                  not complete
EPIC-0003  kept     ai/memory/epic-0003-summary.md  manually refined
EPIC-0004  kept     ai/memory/epic-0004-summary.md  written by another tool
EPIC-0005  failed                                   BAD_ENCODING
EPIC-0006  created  ai/memory/epic-0006-summary.md

6 epics: 2 created, 2 kept, 1 skipped, 1 failed. --all includes epics that are not complete.
`);
  expect(space.read(summary('0004'))).toBe('# From another tool\n');

  space.write({ [epic('0001')]: epicText() });
  expect(await statuses(space)).toEqual(['updated', 'skipped', 'kept', 'kept', 'failed', 'unchanged']);
});

test('a dry run of a range with --all and --regenerate writes nothing', async () => {
  const space = mixed();
  const before = space.snapshot();
  expect(await statuses(space, '--dry-run', '--all', '--regenerate', '--from', '2', '--to', 'EPIC-0004')).toEqual([
    'created',
    'kept',
    'updated',
  ]);
  expect(space.snapshot()).toEqual(before);
});

test('--regenerate is the way out of exit 6, also for an epic that is not complete', async () => {
  const space = workspace({
    [epic('0001')]: epicText(),
    [epic('0002')]: epicText('', 'Status: Draft'),
    [INDEX]: indexText(entryText('0002').replace('1.0', '0.9')),
  });
  expect((await space.run(['summarize', '1'])).exitCode).toBe(6);
  expect(await statuses(space)).toEqual(['failed', 'skipped']);
  expect(await statuses(space, '--regenerate')).toEqual(['created', 'created']);
  expect((await space.run(['summarize', '1'])).exitCode).toBe(0);
});

test('with no epics it writes nothing, and says where they seem to be', async () => {
  const space = workspace({ 'plans/epic-0001/epic-0001.md': epicText() });
  expect(await space.run(['retro-seed'])).toMatchObject({
    exitCode: 0,
    stderr: expect.stringContaining('--epics-dir plans'),
  });
  expect(Object.keys(space.snapshot())).toHaveLength(1);
});

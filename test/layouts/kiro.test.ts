import { expect, test } from 'vitest';
import { readKiro } from '../../src/layouts/kiro/kiro.js';
import { kiroRepository, KIRO_SPEC as SPEC } from './fixtures-boxes.js';
import { readAll } from './read-fields.js';

const read = (more = {}) => readAll(readKiro, { ...kiroRepository(), ...more });
const withTasks = (text: string, more = {}) => read({ [`${SPEC}/tasks.md`]: text, ...more });

test.each([
  ['an open parent of ticked children', '- [ ] 1. A\n  - [x] 1.1 B\n  - [ ]* 1.2 C', ['1 DONE 1/1']],
  ['a ticked parent of open children', '- [x] 1. A\n  - [ ] 1.1 B', ['1 IN PROGRESS 0/1']],
  ['only optional children', '- [x] 1. A\n- [ ]* 1.1 B\n- [ ]\\* 1.2 C', ['1 DONE 1/1']],
  ['the children of an optional task', '- [x] 1. A\n  - [ ]* 1.1 B\n    - [ ] 1.1.1 C', ['1 DONE 1/1']],
  ['unindented children', '- [ ] 1. A\n- [x] 1.1 B\n- [ ] 1.2 C\n- [ ] 2. D', ['1 IN PROGRESS 1/2', '2 TODO 0/1']],
  ['a task in progress', '- [-] 1. A', ['1 IN PROGRESS 0/1']],
  ['bold numbers', '- [ ] **1. A**\n  - [x] **1.1** B\n- [ ]**2. C**', ['1 DONE 1/1', '2 TODO 0/1']],
  ['checkpoints', '- [x] 1. A\n- [x] 2. Checkpoint - Run it\n- [ ] 3. Final checkpoint', ['1 IN PROGRESS 2/3']],
  ['a checkpoint that comes first', '- [x] 1. Checkpoint\n- [ ] 2. A', ['1 DONE 1/1', '2 TODO 0/1']],
  ['work on checkpoints', '- [x] 1. A\n- [ ] 2. Checkpoint storage', ['1 DONE 1/1', '2 TODO 0/1']],
  ['a repeated number', '- [ ] 1. A\n- [x] 1.1 B\n- [ ] 1. C\n- [ ] 1.1 D', ['1 DONE 1/1', '1-2 TODO 0/1']],
  ['headings for parents', '## 1. A\n- [x] 1.1 B\n- [x] 1.2 C\n## 2. D\n- [ ] 2.1 E', ['1 DONE 2/2', '2 TODO 0/1']],
  ['no numbers', '- [ ] A\n  - [x] B\n- [ ] C', ['1 DONE 1/1', '2 TODO 0/1']],
  ['an inner list', '- [ ] 1. A\n  - [x] 1. B\n  - [ ] 2. C\n- [ ] 2. D', ['1 IN PROGRESS 1/2', '2 TODO 0/1']],
])('a task list with %s', async (_, text, expected) => {
  const { stories } = (await withTasks(text)).epics[0];
  expect(stories.map(({ step, status, tasks }) => `${step} ${status} ${tasks?.done}/${tasks?.total}`)).toEqual(
    expected,
  );
});

test('each story waits for the required one before it', async () => {
  const { epics } = await withTasks('- [x] 1. A\n- [ ]* 2. B\n- [ ] 3. Checkpoint\n- [ ] 4. C\n');

  expect(epics[0].stories).toMatchObject([
    { step: '1', depends: [], tasks: { total: 2 } },
    { step: '2', depends: [{ step: '1' }], title: 'B (optional)', status: 'TODO' },
    { step: '4', depends: [{ step: '1' }] },
  ]);
});

test('boxes that belong to no task are reported', async () => {
  const { statuses, problems } = await withTasks('- [x] 1. A\n\n## Before release\n\n- [ ] Tell support\n');

  expect(statuses).toEqual({ 1: 'DONE' });
  expect(problems).toMatchObject([{ severity: 'drift', line: 5 }]);
});

test('the contract names the cited criteria, and protects all of the requirements', async () => {
  const { parts, acceptance } = await (await read()).story('2').contract();

  expect(parts[0]).toMatchObject({ what: 'your tasks: 2, 2.1, 2.2 (optional), 3', line: 6 });
  expect(parts[0].text).not.toContain('Share the list');
  expect(parts[2]).toMatchObject({
    what: expect.stringContaining('1.2, 1.3'),
    text: expect.stringContaining('a link'),
  });
  expect(acceptance).toEqual([
    '1.2 WHEN a shopper removes a saved item THEN the shop SHALL drop it',
    '1.3 WHEN a shopper removes an unknown item THEN the shop SHALL refuse',
  ]);
});

test.each([
  ['1', ['1.1', '1.2', '1.3']],
  ['1.2-2.1', ['1.2', '1.3', '2.1']],
  ['1.1–2, 2.1', ['1.1', '1.2', '2.1']],
  ['9.9', ['Build']],
])('the citation %s stands for %j', async (cited, ids) => {
  const { story } = await withTasks(`- [ ] 1. Build\n  - _Requirements: ${cited}_\n`);
  expect((await story('1').contract()).acceptance.map((line) => line.split(' ')[0])).toEqual(ids);
});

test('a bugfix spec has its criteria in bugfix.md', async () => {
  const { story } = await readAll(readKiro, {
    [`${SPEC}/bugfix.md`]: '### Expected Behavior\n\n2.1 WHEN the list is empty\nTHEN it SHALL say so\n\n2.2 Other\n',
    [`${SPEC}/tasks.md`]: '- [ ] 1. Fix\n  - _Requirements: 2.1_\n',
  });
  expect((await story('1').contract()).acceptance).toEqual(['2.1 WHEN the list is empty THEN it SHALL say so']);
});

test.each([true, false])("cc-sdd's approval (%s) is honoured, in a folder of any name", async (approved) => {
  const approvals = { requirements: { approved: true }, design: { approved: true }, tasks: { approved } };
  const { story } = await readAll(readKiro, {
    ...kiroRepository('sdd/specs/wishlist'),
    'sdd/specs/wishlist/spec.json': JSON.stringify({ approvals }),
    'sdd/steering/product.md': '',
  });
  expect(story('2').unplanned?.advice).toEqual(approved ? undefined : expect.stringContaining('approvals.tasks'));
});

test('a spec.json that cannot be read approves nothing', async () => {
  await expect(read({ [`${SPEC}/spec.json`]: '{' })).rejects.toMatchObject({ code: 'BAD_TOOL_SETTINGS' });
});

test('a spec without tasks is one unplanned story', async () => {
  const { story } = await readAll(readKiro, { [`${SPEC}/requirements.md`]: '# Requirements\n' });
  expect(story('1')).toMatchObject({ status: 'TODO', unplanned: { place: { file: `${SPEC}/requirements.md` } } });
});

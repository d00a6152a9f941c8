import { expect, test } from 'vitest';
import { openSpecRepository } from '../layouts/fixtures-boxes.js';
import { APPROVE, build, MEND, REJECT, SCENES, stage } from '../layouts/scenes.js';
import { workspace } from '../support/workspace.js';
import { oracle } from './oracles.js';

const changes = (tree: Record<string, string>) =>
  Object.fromEntries(Object.entries(tree).map(([path, text]) => [`openspec/changes/${path}`, text]));

/** Each change's ticked and total tasks, once they have been found the same in both tools. */
async function agreedCounts(tree: Record<string, string>) {
  const space = workspace(tree);
  const listed = await (await oracle('openspec', space.root)).json('list');
  const board = JSON.parse((await space.run(['status', '--json'])).stdout);

  const ours = Object.fromEntries(board.map(({ epic, tasks }) => [epic, `${tasks.done}/${tasks.total}`]));
  const theirs = listed.changes.map(({ name, completedTasks, totalTasks }) => [
    name,
    `${completedTasks}/${totalTasks}`,
  ]);
  expect(ours).toEqual(Object.fromEntries(theirs));
  return ours;
}

test('every way of writing a box is counted as OpenSpec counts it', async () => {
  const bullets = ['- ', '*', '+  ', '  - ', '\t- ', '1. ', '12) ', '1234567890. ', '> - ', '', '- - '];
  const boxes = ['[ ]', '[x]', '[X]', '[]', '[  ]', '[ x ]', '[~]', '[P]', '[WIP]', '[xx]', '[✓]', '[🙂]', '[\u00a0]'];
  const endings = [' Task', 'Task', '', '(notes.md)', '[notes]', '* Optional', ' Task\r'];

  const tree = boxes.flatMap((box, row) =>
    endings.map((ending, column) => [
      `box-${row}-${column}/tasks.md`,
      bullets.map((bullet) => bullet + box + ending).join('\n'),
    ]),
  );

  const counts = await agreedCounts(
    changes({
      ...Object.fromEntries(tree),
      'hidden/tasks.md': '\ufeff- [x] One\n```\n- [ ] Fenced\n```\n<!--\n- [x] In a comment\n-->\n',
      'no-tasks/proposal.md': '## Why\n',
      'nested/inner/tasks.md': '- [x] One\n',
      'archive/2026-03-02-old/tasks.md': '- [x] One\n',
    }),
  );
  expect(counts).toMatchObject({ 'box-1-0': '7/7', 'box-1-3': '0/0', hidden: '2/3', nested: '0/0' });
});

test("a project's own schema chooses the task files as it does for OpenSpec", async () => {
  const schema = (name: string, generates: string, apply = `apply: {requires: [tasks], tracks: "${generates}"}`) => ({
    [`openspec/schemas/${name}/schema.yaml`]: `name: ${name}
version: 1
artifacts: [{id: tasks, generates: "${generates}", description: Tasks, template: tasks.md}]
${apply}
`,
  });
  const change = (name: string) =>
    changes({
      ...(name === 'by-config' ? {} : { [`${name}/.openspec.yaml`]: `schema: ${name}\n` }),
      [`${name}/tasks.md`]: '- [x] One\n',
      [`${name}/work.md`]: '- [x] One\n- [ ] Two\n',
      [`${name}/api/tasks.md`]: '- [ ] One\n- [ ] Two\n- [ ] Three\n',
    });

  const expected = {
    'by-config': '1/2',
    'spec-driven': '1/1',
    renamed: '1/2',
    glob: '1/4',
    braces: '2/3',
    'no-apply': '1/2',
    'tracks-no-artifact': '1/1',
    'no-match': '1/1',
    incomplete: '1/1',
    'not-yaml': '1/1',
    unknown: '1/1',
  };
  const counts = await agreedCounts({
    'openspec/config.yaml': 'schema: renamed\n',
    ...schema('renamed', 'work.md'),
    ...schema('glob', '**/tasks.md'),
    ...schema('braces', '{work,tasks}.md'),
    ...schema('no-apply', 'work.md', ''),
    ...schema('tracks-no-artifact', 'work.md', 'apply: {requires: [tasks], tracks: api/tasks.md}'),
    ...schema('no-match', 'absent.md'),
    'openspec/schemas/incomplete/schema.yaml': 'artifacts: [{id: tasks, generates: work.md}]\n',
    'openspec/schemas/not-yaml/schema.yaml': 'name: [\n',
    ...Object.assign({}, ...Object.keys(expected).map(change)),
  });
  expect(counts).toEqual(expected);
});

test('a repository with changes of its own is read although its config names a store', async () => {
  const counts = await agreedCounts({ ...openSpecRepository(), 'openspec/config.yaml': 'store: team-plans\n' });
  expect(counts).toEqual({ 'add-wishlist': '0/3' });
});

test('after a converge and `done`, OpenSpec accepts the change, calls it complete, and archives it', async () => {
  const scene = { ...SCENES.openspec, tree: openSpecRepository() };
  const space = stage(scene);
  const openspec = await oracle('openspec', space.root);

  expect(await space.converge([build(scene), REJECT, MEND, APPROVE])).toMatchObject({ result: 'APPROVED' });
  expect((await space.run(['done', scene.epic])).exitCode).toBe(0);

  expect((await openspec.json('list')).changes).toMatchObject([
    { name: scene.epic, status: 'complete', totalTasks: 3 },
  ]);
  expect((await openspec.json('validate', '--changes', '--strict')).items).toMatchObject([{ valid: true }]);

  await openspec.run(['archive', scene.epic, '--yes']);
  expect(await space.json('status')).toEqual([]);
  expect(await space.gate()).toMatchObject({ decision: 'done', tasks: { done: 3, total: 3 } });
});

import { expect, test } from 'vitest';
import { memoryFiles } from '../../src/base/files.js';
import { readOpenSpec } from '../../src/layouts/openspec/openspec.js';
import { OPENSPEC_CHANGE as CHANGE, openSpecRepository } from './fixtures-boxes.js';
import { readAll } from './read-fields.js';

const withTasks = (text: string) => readAll(readOpenSpec, { ...openSpecRepository(), [`${CHANGE}/tasks.md`]: text });

const withSchema = (generates: string) => ({
  ...openSpecRepository(),
  'openspec/config.yaml': 'schema: ours\n',
  'openspec/schemas/ours/schema.yaml': `name: ours
version: 1
artifacts:
  - {id: tasks, generates: "${generates}", description: Tasks, template: tasks.md}
  - {id: risks, generates: risks.md, description: Risks, template: risks.md}
`,
  [`${CHANGE}/work/api.md`]: '- [x] One\n',
  [`${CHANGE}/work/web.md`]: '- [ ] Two\n',
  [`${CHANGE}/risks.md`]: 'A list can grow without bound.\n',
});

test.each([
  ['- [ ] One\n- [] Two\n', 'TODO', 0, 2],
  ['1. [X] One\n```\n- [~] Two\n```\n- [1](notes.md)\n', 'IN PROGRESS', 1, 2],
  ['- [x] One\n  + [ x ] Two\n- [WIP] Three\n', 'DONE', 2, 2],
])('the tasks %j are %s', async (text, status, done, total) => {
  expect((await withTasks(text)).story('1')).toMatchObject({ status, tasks: { done, total }, unplanned: undefined });
});

test('a change without tasks is TODO and unplanned', async () => {
  const story = (await withTasks('To be written.\n')).story('1');

  expect(story).toMatchObject({ status: 'TODO', tasks: { done: 0, total: 0 } });
  expect(story.unplanned?.advice).toContain('openspec instructions tasks --change add-wishlist');
});

test('the contract has the tasks first, every document whole, and a line for each scenario', async () => {
  const tree = openSpecRepository();
  const { parts, acceptance } = await (await readAll(readOpenSpec, tree)).story('1').contract();

  const names = ['tasks.md', 'proposal.md', 'specs/wishlist/spec.md', 'design.md'];
  expect(parts.map(({ path }) => path)).toEqual(names.map((name) => `${CHANGE}/${name}`));
  for (const { path, text } of parts) expect(text).toBe(tree[path].trim());
  expect(acceptance).toEqual([
    'Remove an item, A saved item: WHEN a shopper removes a saved item THEN the list no longer holds it',
    'Remove an item, An unknown item: WHEN a shopper removes an item that is not saved THEN the request is refused',
  ]);
});

test('an archived change loses its date, unless a later change has its name', async () => {
  const archived = ['2026-01-05-add-wishlist', '2026-01-09-search', '2026-02-01-search', 'add-wishlist', 'undated'];
  const tree = Object.fromEntries(archived.map((name) => [`openspec/changes/archive/${name}/tasks.md`, '']));
  const found = await readOpenSpec(memoryFiles({ ...tree, ...openSpecRepository() }));

  expect(Object.fromEntries(found.map(({ name, folder }) => [name, folder.slice('openspec/changes/'.length)]))).toEqual(
    {
      'add-wishlist': 'add-wishlist',
      '2026-01-05-add-wishlist': 'archive/2026-01-05-add-wishlist',
      '2026-01-09-search': 'archive/2026-01-09-search',
      search: 'archive/2026-02-01-search',
      'archive-add-wishlist': 'archive/add-wishlist',
      undated: 'archive/undated',
    },
  );
  expect(found.filter(({ isArchived }) => !isArchived)).toHaveLength(1);
});

test("a project's schema names the task files, and its other documents join the contract", async () => {
  const { story, contractText } = await readAll(readOpenSpec, withSchema('work/*.md'));

  expect(story('1')).toMatchObject({ tasks: { done: 1, total: 2 }, place: { file: `${CHANGE}/work/api.md` } });
  expect(await contractText('1')).toContain('without bound');
});

test.each(['../other/tasks.md', '*a*a*a*a*b', '@(a|b)*.md'])('the schema path %s is refused', async (path) => {
  await expect(readAll(readOpenSpec, withSchema(path))).rejects.toMatchObject({ code: 'BAD_TOOL_SETTINGS' });
});

test('a schema that is not YAML is reported, and tasks.md is counted', async () => {
  const file = 'openspec/schemas/ours/schema.yaml';
  const { story, problems } = await readAll(readOpenSpec, { ...withSchema('work/*.md'), [file]: 'name: [' });

  expect(story('1').tasks).toEqual({ done: 0, total: 3 });
  expect(problems).toMatchObject([{ severity: 'drift', file }]);
});

test('plans that are kept in a store get an error that names it', async () => {
  await expect(readAll(readOpenSpec, { 'openspec/config.yaml': 'store: team-plans\n' })).rejects.toMatchObject({
    code: 'PLANS_ELSEWHERE',
    message: expect.stringContaining('team-plans'),
  });
});

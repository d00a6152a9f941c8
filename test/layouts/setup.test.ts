// `init`, `doctor` and `handoff draft` in a repository that plans with another tool.
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { doctor } from '../../src/setup/doctor.js';
import { cleanEnv } from '../support/environment.js';
import { epicTree } from '../support/tracker-fixtures.js';
import { repository } from '../support/workspace.js';
import { SCENES } from './scenes.js';

const CONFIG = '.github/epicycle.yml';
const { bmad, backlog } = SCENES;

async function layoutsOnBoard(repo) {
  const results = JSON.parse((await repo.run(['status', '--json'])).stdout);
  return [...new Set(results.map(({ layout }) => layout))].sort();
}

async function findings(repo) {
  const checks = await doctor(repo.root, cleanEnv());
  return checks.filter(({ check, status }) => status !== 'ok' && ['layouts', 'folders', 'trackers'].includes(check));
}

test.each(Object.entries(SCENES))('init lists the layout %s, and doctor is content', async (layout, { tree }) => {
  const repo = repository(tree);
  await repo.run(['init']);

  expect(parse(repo.read(CONFIG)).layouts).toEqual([layout]);
  expect(await findings(repo)).toEqual([]);
});

test('with no plan, init lists nothing, so that a later one is found', async () => {
  const repo = repository();
  await repo.run(['init']);
  repo.write(backlog.tree);

  expect(await layoutsOnBoard(repo)).toEqual(['backlog']);
  expect(await findings(repo)).toMatchObject([{ message: expect.stringMatching(/backlog.*marks none/) }]);

  await repo.run(['init']);
  expect(parse(repo.read(CONFIG)).layouts).toEqual(['backlog']);
});

test('the example hides no plan, even where an edited config is kept', async () => {
  const [fresh, kept] = [repository(bmad.tree), repository({ ...bmad.tree, [CONFIG]: 'close-on-merge: true\n' })];
  await fresh.run(['init', '--example']);
  expect((await kept.run(['init', '--example'])).stderr).toContain('`layouts` to `[tracker, bmad]`');

  for (const repo of [fresh, kept]) expect(await layoutsOnBoard(repo)).toEqual(['bmad', 'tracker']);
});

test('doctor names a layout that trackers hide, and init keeps a list that leaves it out', async () => {
  const repo = repository({ ...epicTree('shop', [{}]), ...bmad.tree });
  const unread = { message: expect.stringContaining('not read'), fix: expect.stringContaining('[tracker, bmad]') };
  expect(await findings(repo)).toMatchObject([unread]);

  repo.write({ [CONFIG]: 'layouts: [tracker]\n' });
  await repo.run(['init', '--force']);
  expect(parse(repo.read(CONFIG)).layouts).toEqual(['tracker']);
});

test('doctor warns when git ignores the journals', async () => {
  const repo = repository({ ...bmad.tree, [CONFIG]: 'layouts: [bmad]\n', '.gitignore': '.epicycle/\n' });
  expect(await findings(repo)).toMatchObject([{ message: expect.stringContaining('git ignores .epicycle/stories/') }]);
});

test('a handoff for an epic with one story needs no story, and lists the open tasks', async () => {
  const { stdout, exitCode } = await repository(backlog.tree).run(['handoff', 'draft', 'backlog']);

  expect(exitCode).toBe(0);
  expect(stdout).toContain('- **Tasks**: 0 of 2 ticked');
  expect(stdout).toMatch(/### Pending\n- Open task: .*The change shows at once\n- Open task: .*An unknown item/);
});

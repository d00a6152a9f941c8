// Plans that are far larger than any real one. bench/cases/limits.mjs measures their time and memory.
import { expect, test } from 'vitest';
import { memoryFiles } from '../../src/base/files.js';
import { openPlans } from '../../src/layouts/layouts.js';
import { checkPlan } from '../../src/layouts/planning.js';
import { loadBoard } from '../../src/plan/status-board/status-board.js';
import {
  KIRO_SPEC,
  kiroRepository,
  OPENSPEC_CHANGE,
  openSpecRepository,
  SPEC_KIT_FEATURE,
  specKitRepository,
} from './fixtures-boxes.js';
import { BMAD_SPRINT, backlogRepository, backlogTask, backlogTaskPath, bmadRepository } from './fixtures-fields.js';

const plansOf = (files) => openPlans(files, { 'trackers-dir': 'epics', layouts: undefined });
const lines = (amount: number, line) => Array.from({ length: amount }, (_, index) => `${line(index + 1)}\n`).join('');

const kiro = (tasks) => ({ ...kiroRepository(), [`${KIRO_SPEC}/tasks.md`]: tasks });
const specKit = (tasks) => ({ ...specKitRepository(), [`${SPEC_KIT_FEATURE}/tasks.md`]: tasks });

test.each([
  ['Kiro tasks', 1000, (amount) => kiro(lines(amount, (n) => `- [ ] ${n}. Work`))],
  ['spec-kit phases', 1000, (amount) => specKit(lines(amount, (n) => `## Phase ${n}\n- [ ] T${n} Work`))],
  ['boxes', 50_000, (amount) => specKit(`## Phase 1\n${'- [ ] T1 Work\n'.repeat(amount)}`)],
  [
    'lines of a sprint file',
    20_000,
    (amount) => ({ [BMAD_SPRINT]: `development_status:\n  1-1-work: done\n${'  epic-1: done\n'.repeat(amount - 1)}` }),
  ],
])('%s are read up to %i, and refused by name beyond that', async (_, limit, tree) => {
  const codesFor = async (amount) =>
    (await loadBoard(plansOf(memoryFiles(tree(amount))))).problems.map(({ code }) => code);

  expect(await codesFor(limit)).toEqual([]);
  expect(await codesFor(limit + 1)).toEqual(['PLAN_TOO_LARGE']);
});

test.each([
  ['wishlist', `${KIRO_SPEC}/design.md`, kiroRepository()],
  ['001-wishlist', `${SPEC_KIT_FEATURE}/plan.md`, specKitRepository()],
])('the stories of %s share one reading of %s', async (name, shared, tree) => {
  const files = memoryFiles(tree);
  const paths = [];
  const read = (path) => paths.push(path) && files.read(path);
  const epic = await plansOf({ ...files, read }).load(name);

  for (const story of epic.stories) await story.contract();
  expect(paths.filter((path) => path === shared)).toHaveLength(1);
});

test.each([
  ['TEMPLATE_TEXT', 'design.md', 'TBD\n'.repeat(200_000)],
  ['INVALID_CHANGE', 'specs/wishlist/spec.md', `## ADDED Requirements\n${'### Requirement: A\n'.repeat(1000)}`],
])('a check reports %s at most a hundred times for a file', async (code, name, text) => {
  const plans = plansOf(memoryFiles({ ...openSpecRepository(), [`${OPENSPEC_CHANGE}/${name}`]: text }));
  const problems = await checkPlan(plans, await plans.load('add-wishlist'));
  expect(problems.map((problem) => problem.code)).toEqual(Array(100).fill(code));
});

test.each([
  ['500,000 lines', { id: 'TASK-1' }, 'a\n'.repeat(500_000)],
  ['64 KiB of front matter', { id: 'TASK-1', dependencies: Array(6000).fill('TASK-2') }, ''],
])('a Backlog.md task with over %s is refused by name', async (_, task, more) => {
  const files = memoryFiles({
    ...backlogRepository([]),
    [backlogTaskPath(task)]: backlogTask(task) + more,
  });
  expect((await loadBoard(plansOf(files))).problems).toMatchObject([{ code: 'PLAN_TOO_LARGE' }]);
});

test("a journal's Status line that would not read back is not edited", async () => {
  const journal = { '.epicycle/stories/epic-1/1.2.md': '# A story\n\nStatus: `todo` → `in review`\n' };
  const epic = await plansOf(memoryFiles({ ...bmadRepository(), ...journal })).load('epic-1');

  expect(() => epic.statusEdits(epic.stories[1], 'DONE')).toThrow(
    expect.objectContaining({ code: 'STATUS_NOT_EDITABLE', line: 3 }),
  );
});

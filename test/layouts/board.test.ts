// What the board makes of plans that have changed since their journals were written, or have work that nobody will do.

import { describe, expect, test } from 'vitest';
import { memoryFiles } from '../../src/base/files.js';
import { openPlans } from '../../src/layouts/layouts.js';
import { explainNoPlan } from '../../src/layouts/no-plan.js';
import { areFinished, isPlanFile } from '../../src/plan/epic.js';
import { planDoneEdits } from '../../src/plan/gate/done.js';
import { boardResults, loadBoard } from '../../src/plan/status-board/status-board.js';
import {
  KIRO_SPEC,
  kiroRepository,
  OPENSPEC_CHANGE,
  openSpecRepository,
  SPEC_KIT_FEATURE,
  specKitRepository,
} from './fixtures-boxes.js';
import { BMAD_SPRINT, backlogConfig, backlogRepository, bmadRepository } from './fixtures-fields.js';

const journal = (epic: string, step: string, status: string) => ({
  [`.epicycle/stories/${epic}/${step}.md`]: `# A story\n\nStatus: ${status}\n`,
});

async function boardOf(tree, options = {}) {
  const plans = openPlans(memoryFiles(tree), { 'trackers-dir': 'epics', layouts: undefined }, options);
  const board = await loadBoard(plans);
  const results = boardResults(board);

  return {
    plans,
    epic: board.epics[0].epic,
    problems: board.problems,
    story: (step: string) => results.find((result) => result.step === step),
  };
}

describe("a journal that may be another story's", () => {
  const ARCHIVED = 'openspec/changes/archive/2026-03-02-add-wishlist';
  const reused = { ...openSpecRepository(ARCHIVED), ...openSpecRepository() };

  test.each(['DONE', 'IN REVIEW'])('is refused when it says %s of a change with a reused name', async (status) => {
    const { story, plans } = await boardOf({ ...reused, ...journal('add-wishlist', '1', status) });

    expect(story('1')).toMatchObject({ status: 'TODO', decision: 'rejected', reason: 'LEFTOVER_JOURNAL' });
    expect(story('1').nextAction).toContain('Move it to .epicycle/stories/2026-03-02-add-wishlist/1.md');
    await expect(planDoneEdits(plans, { epic: 'add-wishlist' })).rejects.toMatchObject({ code: 'LEFTOVER_JOURNAL' });
  });

  test('belongs to the archived change once it is moved', async () => {
    const { story, plans, problems } = await boardOf({ ...reused, ...journal('2026-03-02-add-wishlist', '1', 'DONE') });

    expect(story('1')).toMatchObject({ pass: 'claim' });
    expect(problems).toEqual([]);
    expect((await plans.load('2026-03-02-add-wishlist')).stories[0].journal?.exists).toBe(true);
  });

  test("is the new change's while a run works on it, although no box is ticked yet", async () => {
    const tree = { ...reused, ...journal('add-wishlist', '1', 'IN REVIEW') };
    expect((await boardOf(tree, { hasUnapprovedRun: async () => true })).story('1')).toMatchObject({ pass: 'review' });
  });

  test("is refused for a task that was given an archived task's id", async () => {
    const tasks = backlogRepository([{ id: 'TASK-1' }, { id: 'TASK-1', folder: 'backlog/archive/tasks' }]);
    const { story } = await boardOf({ ...tasks, ...journal('backlog', 'TASK-1', 'DONE') });
    expect(story('TASK-1')).toMatchObject({ status: 'TODO', reason: 'LEFTOVER_JOURNAL' });
  });

  test.each([
    ['add-wishlist', '1', openSpecRepository()],
    ['001-wishlist', '2', specKitRepository()],
    ['wishlist', '2', kiroRepository()],
    ['epic-1', '1.2', bmadRepository()],
    ['TASK-1', 'TASK-1.2', backlogRepository()],
  ])('decides that %s %s is DONE, but not in silence while the tool shows open work', async (epic, step, tree) => {
    const { story } = await boardOf({ ...tree, ...journal(epic, step, 'DONE') });
    expect(story(step)).toMatchObject({ decision: 'done', drift: [expect.stringContaining("another story's")] });
  });

  test('is reported when it is unfinished, and its step is gone', async () => {
    const journals = { ...journal('wishlist', '8', 'IN PROGRESS'), ...journal('wishlist', '9', 'DONE') };
    const { problems } = await boardOf({ ...kiroRepository(), ...journals });
    expect(problems).toMatchObject([{ code: 'ORPHAN_JOURNAL', file: '.epicycle/stories/wishlist/8.md' }]);
  });

  test('is reported when it is unfinished, and its epic was renamed', async () => {
    const journals = { ...journal('wishlist', '1', 'DONE'), ...journal('wishlist', '2', 'IN REVIEW') };
    const { problems } = await boardOf({ ...kiroRepository('.kiro/specs/saved-items'), ...journals });

    expect(problems).toMatchObject([{ code: 'ORPHAN_JOURNAL', file: '.epicycle/stories/wishlist/2.md' }]);
    expect(problems[0].message).toContain('no epic wishlist');
  });

  test('is not reported when its change was archived', async () => {
    const archived = openSpecRepository('openspec/changes/archive/2026-03-02-add-wishlist');
    const { problems } = await boardOf({
      ...archived,
      ...kiroRepository(),
      ...journal('add-wishlist', '1', 'IN REVIEW'),
    });
    expect(problems).toEqual([]);
  });
});

describe('work that need not be done', () => {
  test.each([
    ['- [x] 1. A\n- [ ]* 2. B', true],
    ['- [x] 1. A\n- [-]* 2. B', false],
    ['- [ ] 1. A\n- [x]* 2. B', false],
    ['- [ ]* 1. A', false],
  ])('the Kiro tasks %j are finished: %s', async (text, expected) => {
    const { epic } = await boardOf({ ...kiroRepository(), [`${KIRO_SPEC}/tasks.md`]: text });
    expect(areFinished(epic.stories)).toBe(expected);
  });

  test('a cancelled BMAD story is not built, and holds up neither the next story nor its epic', async () => {
    const cancelled = { '1-2-remove-an-item': 'cancelled' };
    const { story, problems } = await boardOf(bmadRepository(cancelled));

    expect(story('1.2')).toMatchObject({ decision: 'rejected', status: 'cancelled' });
    expect(story('1.3')).toMatchObject({ pass: 'claim' });
    expect(problems).toMatchObject([{ severity: 'drift' }]);

    const tooEarly = await boardOf(bmadRepository({ ...cancelled, '1-1-add-an-item': 'in-progress' }));
    expect(tooEarly.story('1.3').nextAction).toContain('Finish step 1.1');

    const { epic } = await boardOf(bmadRepository({ ...cancelled, '1-3-share-the-list': 'done' }));
    expect(areFinished(epic.stories)).toBe(true);
  });

  test.each([
    [['To Do', 'In Progress', 'Cancelled', 'Done'], 'Cancelled', 'rejected'],
    [['To Do', 'In Progress', 'Done', 'Deployed', 'Archived'], 'Deployed', 'done'],
  ])('on the board %j, no agent takes up a task in %s', async (columns, status, decision) => {
    const tree = { ...backlogRepository([{ id: 'TASK-1', status }]), 'backlog/config.yml': backlogConfig(columns) };
    const { story, problems } = await boardOf(tree);

    expect(story('TASK-1').decision).toBe(decision);
    expect(problems).toEqual([]);
  });
});

test.each([
  ['DRAFT-1', 'backlog/drafts', 'a draft'],
  ['TASK-7', 'backlog/archive/tasks', 'archived'],
])('a task waits for %s in %s', async (id, folder, state) => {
  const tasks = [
    { id: 'TASK-1', dependencies: [id] },
    { id, folder },
  ];
  const { story } = await boardOf(backlogRepository(tasks));

  expect(story('TASK-1')).toMatchObject({ reason: 'DEPENDENCY_NOT_DONE', drift: [] });
  expect(story('TASK-1').nextAction).toContain(`${id} (${state}) first, or change the \`dependencies\``);
});

test("a story that is blocked in the tool's own field is not told to write Epicycle's words there", async () => {
  const { story } = await boardOf(bmadRepository({ '1-2-remove-an-item': 'deferred' }));

  expect(story('1.2').nextAction).toContain(`${BMAD_SPRINT}:8 from "deferred"`);
  expect(story('1.2').nextAction).not.toMatch(/IN PROGRESS|\.epicycle/);
});

test.each([
  ['task-2', 'backlog task-2', backlogRepository()],
  ['1.2', 'epic-1 1.2', bmadRepository()],
])('the story %s, named without its epic, is told which that is', async (given, words, tree) => {
  const { plans } = await boardOf(tree);
  await expect(plans.load(given)).rejects.toMatchObject({ fix: expect.stringContaining(words) });
});

describe("a terminal's colour codes", () => {
  const red = (text: string) => `\u001B[31m${text}\u001B[0m\n`;

  test.each([
    [SPEC_KIT_FEATURE, specKitRepository(), `## Phase 1: A\n\n- [x] T001 A\n${red('- [ ] T002 B')}`],
    [KIRO_SPEC, kiroRepository(), `- [ ] 1. A\n  - [x] 1.1 B\n${red('  - [ ] 1.2 C')}`],
  ])('hide no task in %s', async (folder, tree, text) => {
    const { story } = await boardOf({ ...tree, [`${folder}/tasks.md`]: text });
    expect(story('1')).toMatchObject({ status: 'IN PROGRESS', tasks: { done: 1, total: 2 } });
  });

  test('hide a task from OpenSpec, whose count is kept, and so are an error', async () => {
    const text = `- [x] 1.1 ${red('A')}${red('- [ ] 1.2 B')}`;
    const { story, problems } = await boardOf({ ...openSpecRepository(), [`${OPENSPEC_CHANGE}/tasks.md`]: text });

    expect(story('1').tasks).toEqual({ done: 1, total: 1 });
    expect(problems).toMatchObject([{ severity: 'error', code: 'HIDDEN_TASKS', line: 2 }]);
  });
});

test.each([
  ['src/tasks.md', { ...specKitRepository('src'), '.specify/feature.json': '{"feature_directory": "src"}' }],
  [
    'src/tasks/task-1 - Some-work.md',
    { ...backlogRepository([{ id: 'TASK-1', folder: 'src/tasks' }]), 'backlog.config.yml': 'backlog_directory: src' },
  ],
])('code beside %s does not count as plan', async (path, tree) => {
  const { epic } = await boardOf({ ...tree, 'src/tasks/mail.js': '' });

  expect(isPlanFile(epic, path)).toBe(true);
  expect(isPlanFile(epic, 'src/tasks/mail.js')).toBe(false);
});

test('open boxes without an id are reported where they would leave a spec-kit phase DONE or off the board', async () => {
  const phases = ['1: A\n- [x] T001 A\n- [ ] B', '2: C\n- [ ] C', '3: D\n- [ ] T002 D\n  - [ ] E'];
  const text = `${phases.map((phase) => `## Phase ${phase}\n`).join('')}## Checklist\n- [ ] F\n`;

  const { problems } = await boardOf({ ...specKitRepository(), [`${SPEC_KIT_FEATURE}/tasks.md`]: text });
  expect(problems.map(({ line }) => line)).toEqual([3, 5]);
});

test("a team that has archived every change is given its own tool's next step", async () => {
  const files = memoryFiles(openSpecRepository('openspec/changes/archive/2026-03-02-add-wishlist'));
  const text = await explainNoPlan(files, { 'trackers-dir': 'epics', layouts: undefined });

  expect(text).toContain('/opsx:propose');
  expect(text).not.toContain('tracker');
});

test("another tool's epics are in the order of their numbers", async () => {
  const keys = ['10-1-a', '2-1-b', '1a-1-c', '1-1-d'].map((key) => `  ${key}: backlog\n`).join('');
  const { plans } = await boardOf({ [BMAD_SPRINT]: `development_status:\n${keys}` });

  expect((await plans.loadAll()).epics.map(({ name }) => name)).toEqual(['epic-1', 'epic-1a', 'epic-2', 'epic-10']);
});

test('trackers stay in the order of their names beside the epics of another tool', async () => {
  const tracker = '| Step | Status | Spec |\n|-|-|-|\n| 01 | TODO | a.md |\n';
  const tree = { ...bmadRepository(), 'epics/v2/MASTER.md': tracker, 'epics/v10/MASTER.md': tracker };
  const plans = openPlans(memoryFiles(tree), { 'trackers-dir': 'epics', layouts: ['tracker', 'bmad'] });

  expect((await plans.loadAll()).epics.map(({ name }) => name)).toEqual(['epic-1', 'epic-2', 'v10', 'v2']);
});

test.each([
  ['done', 'review', false],
  ['backlog', 'done', true],
])("BMAD's `epic-1: %s` decides nothing where its story says %s", async (ofEpic, ofStory, isFinished) => {
  const { epic } = await boardOf({ [BMAD_SPRINT]: `development_status:\n  epic-1: ${ofEpic}\n  1-1-a: ${ofStory}\n` });

  expect(areFinished(epic.stories)).toBe(isFinished);
});

import { expect, test } from 'vitest';
import { backlogConfig, backlogRepository } from '../layouts/fixtures-fields.js';
import { APPROVE, build, MEND, REJECT, SCENES, stage } from '../layouts/scenes.js';
import { repository } from '../support/workspace.js';
import { oracle } from './oracles.js';

const STATUSES = { 'To Do': 'TODO', 'In Progress': 'IN PROGRESS', Done: 'DONE' };

/** Each task's status, criteria and readiness, once they have been found the same in both tools. */
async function agreedTasks(space) {
  const { tasks } = await (await oracle('backlog', space.root)).json('task', 'list');
  const board = JSON.parse((await space.run(['status', '--json'])).stdout);

  const parents = new Set(tasks.map(({ parentTaskId }) => parentTaskId));
  const theirs = tasks
    .filter(({ id }) => !parents.has(id))
    .map((task) => {
      const waits = task.status === 'To Do' && !task.isReady ? ' waits' : '';
      return [
        task.id,
        `${STATUSES[task.status]} ${task.acceptanceCriteriaCompleted}/${task.acceptanceCriteriaCount}${waits}`,
      ];
    });

  // Backlog.md leaves `completed/` out of its list.
  const ours = board
    .filter(({ spec }) => !spec.includes('/completed/'))
    .map(({ step, status, tasks, reason }) => {
      const waits = reason === 'DEPENDENCY_NOT_DONE' ? ' waits' : '';
      return [step, `${status} ${tasks?.done ?? 0}/${tasks?.total ?? 0}${waits}`];
    });

  expect(Object.fromEntries(ours)).toEqual(Object.fromEntries(theirs));
  return Object.fromEntries(ours);
}

test('a board that Backlog.md wrote is read as it reads it', async () => {
  const space = repository();
  const backlog = await oracle('backlog', space.root);
  const settings = '--check-branches false --include-remote false --task-prefix shop --zero-padded-ids 3'.split(' ');
  await backlog.run(['init', 'shop', '--defaults', '--integration-mode', 'none', ...settings]);

  const title = `Remove an item: "it's" gone, #2 of a title that is long enough to be folded over more than one line`;
  for (const args of [
    ['milestone', 'add', 'First release'],
    ['task', 'create', 'Wishlist'],
    ['task', 'create', 'Add an item', '-p', '1', '--ac', 'One', '-s', 'Done'],
    ['task', 'create', title, '-p', '1', '--ac', 'One', '--ac', 'Two', '--dod', 'Tested', '--dep', '1.1'],
    ['task', 'edit', '1.2', '--check-ac', '2', '--notes', '- [ ] A note', '--comment', 'A comment'],
    ['task', 'create', 'Checkout', '-m', 'First release', '-d', 'Pay.', '--dep', '1.2'],
    ['task', 'create', 'Footer', '-d', 'Fix it.', '-s', 'In Progress'],
    ['task', 'create', 'Dropped', '-d', 'No.'],
    ['task', 'archive', '4'],
    ['task', 'create', 'Perhaps', '--draft'],
    ['task', 'create', 'Later', '-d', 'Then.', '--dep', 'draft-1'],
    ['task', 'complete', '1.1'],
  ]) {
    await backlog.run(args);
  }

  expect(await agreedTasks(space)).toEqual({
    'SHOP-001.02': 'TODO 1/2',
    'SHOP-002': 'TODO 0/0 waits',
    'SHOP-003': 'IN PROGRESS 0/0',
    'SHOP-004': 'TODO 0/0 waits',
  });
  expect((await space.run(['gate', 'm-0'])).stdout).toContain('SHOP-002');
  expect((await space.run(['status', 'SHOP-001', '--format', 'markdown'])).stdout).toContain('more than one line');
});

test('every way of writing a criterion is counted as Backlog.md counts it', async () => {
  const lines = [
    '- [ ] #2 B',
    '- [x] B',
    '- [X] #2 B',
    '  - [ ] #2 B',
    '* [x] B',
    '1. [x] B',
    '- [ ]',
    '- [-] B',
    '- B',
  ];
  const sections = lines.flatMap((line) => [
    `## Acceptance Criteria\n\n- [x] #1 A\n${line}\n\n## Notes\n\n- [ ] Not one\n`,
    `## Acceptance Criteria\n<!-- AC:BEGIN -->\n- [x] #1 A\n${line}\n<!-- AC:END -->\n- [ ] #3 Outside\n`,
  ]);
  const tasks = sections.map((section, index) => [
    `backlog/tasks/task-${index + 1} - Work.md`,
    `---\nid: TASK-${index + 1}\ntitle: Work\nstatus: To Do\n---\n\n${section}`,
  ]);

  const agreed = await agreedTasks(repository({ 'backlog/config.yml': backlogConfig(), ...Object.fromEntries(tasks) }));
  expect(agreed).toMatchObject({ 'TASK-1': 'TODO 1/2', 'TASK-3': 'TODO 2/2', 'TASK-5': 'TODO 1/1' });
});

test('after a converge and `done`, Backlog.md calls the task done, and completes it', async () => {
  const scene = SCENES.backlog;
  const space = stage(scene, { 'backlog/completed/.keep': '' });
  const backlog = await oracle('backlog', space.root);

  expect(await space.converge([build(scene), REJECT, MEND, APPROVE])).toMatchObject({ result: 'APPROVED' });
  expect((await space.run(['done', scene.epic, scene.step])).exitCode).toBe(0);

  const finished = { 'TASK-1.2': 'DONE 2/2', 'TASK-1.3': 'TODO 0/2' };
  expect(await agreedTasks(space)).toMatchObject(finished);

  await backlog.run(['task', 'complete', scene.step]);
  expect(await space.gate()).toMatchObject({ decision: 'done', spec: expect.stringContaining('/completed/') });
});

test("an agent that records its work with Backlog.md's own command oversteps nothing, also in a task with no markers", async () => {
  const scene = SCENES.backlog;
  const { path } = scene.field;
  const unmarked = backlogRepository()[path].replace(/<!--.*\n|#\d /g, '');
  const space = stage(scene, { [path]: unmarked });

  const { command } = await oracle('backlog', space.root);
  const sh = `'${command}' task edit ${scene.step} -s 'In Progress' -a @agent --check-ac 1 --plan Look --notes Built --final-summary Done`;

  expect(await space.converge([{ code: 'export {};\n', status: 'IN REVIEW', sh }, APPROVE])).toMatchObject({
    result: 'APPROVED',
  });
  expect(space.read(path)).toContain('<!-- AC:BEGIN -->\n- [x] #1');
});

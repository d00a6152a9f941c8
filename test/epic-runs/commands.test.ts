// What `/epic run` refuses at once, and the other commands around an epic's run.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseCommand } from '../../src/automation/comments/parse-command.js';
import { epicTree } from '../support/tracker-fixtures.js';
import { epicWorld } from './support/for-test.js';
import { botComments } from './support/invariants.js';

const WORKFLOW = '.github/workflows/epicycle-converge.yml';
const RELEASED = new URL(`../compatibility/frozen/v1/project/${WORKFLOW}`, import.meta.url);

const lastComment = (world, thread = world.thread) => world.repo.comments(thread).at(-1).body;

test.each([
  ['/epic run', { name: 'run', epic: undefined, stories: [] }],
  ['/epic run shop 01 03', { name: 'run', epic: 'shop', stories: ['01', '03'] }],
  ['/epic run shop/story-02', { name: 'run', epic: 'shop', stories: ['story-02'] }],
  ['/epic run shop FRESH', { name: 'help', problem: expect.stringContaining('is for one story') }],
])('%s is read', (comment, command) => {
  expect(parseCommand(comment)).toEqual(command);
});

test.each([
  ['a released workflow', { files: { [WORKFLOW]: readFileSync(RELEASED, 'utf8') } }, 'Run `epicycle init` again'],
  ['no verify command', { config: { converge: { verify: undefined } } }, 'VERIFY_REQUIRED'],
  ['two unfinished epics', { files: epicTree('search', [{}]) }, 'several unfinished ones: search, shop'],
  ['no approved plan', { files: epicTree('shop', [{ plan: '🟡 PLAN DRAFT' }, { depends: '01' }]) }, '`/epic plan shop'],
])('with %s, `/epic run` says what to do and starts no runner', async (_, options, words) => {
  const world = await epicWorld({ depends: ['none', '01'], ...options });

  await world.say('/epic run');
  expect(lastComment(world)).toContain(words);
  expect(world.repo.runs).toEqual([]);
  expect(Object.keys(world.branches())).toEqual(['main']);
});

test('`/epic run` says how to mend a workflow that is disabled', async () => {
  const world = await epicWorld({ depends: ['none'] });
  world.fake.fail(/dispatches/, {
    status: 422,
    message: "Cannot trigger a 'workflow_dispatch' on a disabled workflow",
  });

  await world.say('/epic run');
  expect(lastComment(world)).toMatch(/WORKFLOW_UNUSABLE.*is enabled/s);
});

test('`/converge` with an epic of several stories points to `/epic run`', async () => {
  const world = await epicWorld({ depends: ['none', '01'] });

  await world.say('/converge shop');
  expect(lastComment(world)).toContain('`/epic run shop`');
});

test("other threads leave a run's stories alone, and `/epic status` says when the run has stalled", async () => {
  const world = await epicWorld({ depends: ['none', '01'] });
  const other = world.repo.openIssue().number;
  const answerOnly = async (body: string, thread: number) => {
    world.comment(body, { thread });
    await world.play({ hold: (job) => job.run });
    return lastComment(world, thread);
  };

  await answerOnly('/epic run', world.thread);
  expect(await answerOnly('/converge shop 01', other)).toContain(`part of the epic's run in #${world.thread}`);
  expect(await answerOnly('/epic status', other)).not.toContain('/converge');
  expect(await answerOnly('/epic status', world.thread)).toContain('is running');

  world.waiting = [];
  world.repo.finishRun(world.repo.runs[0].id, 'startup_failure');
  expect(await answerOnly('/epic status', world.thread)).toContain('has stalled');
});

test('a story that has a pull request of its own is built again only when it is named', async () => {
  const world = await epicWorld({ depends: ['none', '01'] });
  const pull = world.repo.openPull({ head: 'shop/story-01', files: { 'src/own.txt': 'Built already.\n' } });

  await world.say('/epic run');
  expect(lastComment(world)).toContain(`It is in pull request #${pull.number}. Merge or close that`);
  expect(world.repo.runs).toEqual([]);

  await world.say('/epic run shop 01');
  expect(lastComment(world)).toContain('The named stories of `shop` are built');
});

test('a failure that stops a story and its epic is told once', async () => {
  const world = await epicWorld({ depends: ['none'], script: () => ({ fail: 'auth' }) });

  await world.say('/epic run');
  expect(lastComment(world)).toContain('is paused');
  expect(lastComment(world).match(/The agent failed|Mend it/g)).toEqual(['The agent failed', 'Mend it']);
});

test("a declined question stays stuck, and `/converge` in the run's thread continues the story there with its note", async () => {
  const script = ({ prompt, pass }) =>
    pass === 'review' || prompt.includes('Use euros.') ? {} : { ask: 'Which currency?' };
  const world = await epicWorld({ depends: ['none'], script });
  await world.say('/epic run');

  const [, ...afterBoard] = botComments(world).map(({ body }) => body);
  expect(afterBoard).toEqual([expect.stringMatching(/A question.*Which currency\?.*is paused/s)]);
  expect(afterBoard[0].match(/\/epic answer/g)).toHaveLength(1);

  await world.say('/epic decline');
  expect(lastComment(world)).toContain('Declined');
  expect(world.repo.comments(world.thread)[1].body).toContain('Its question was declined.');
  expect(world.turns).toHaveLength(1);

  await world.say('/converge shop 01\nUse euros.');
  expect(lastComment(world)).toContain('is built');
  expect(world.repo.runs.every(({ inputs }) => inputs.request.includes('-epic-'))).toBe(true);

  const pull = [...world.repo.threads.values()].at(-1).number;
  for (const [command, words] of [
    ['/epic status', `is in pull request #${pull}`],
    ['/epic gate shop 01', `is in pull request #${pull}. Review`],
    ['/epic apply', 'needs no applying'],
  ]) {
    await world.say(command);
    expect(lastComment(world)).toContain(words);
  }

  for (const command of ['/epic apply', '/epic plan']) {
    await world.say(command, { thread: pull });
    expect(lastComment(world, pull)).toContain('EPIC_BRANCH');
  }
});

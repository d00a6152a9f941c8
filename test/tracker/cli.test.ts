import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT } from '../support/built.js';
import { epicTree, masterText, reviewEntry, storyText } from '../support/tracker-fixtures.js';
import { runCli, workspace } from '../support/workspace.js';
import { MASTER, STORY } from './gate-of.js';

const APPROVED = { status: '🟣 IN REVIEW', story: storyText({ 'Review Log': reviewEntry() }) };

test('gate exits 0, 1 or 2, prints exactly the documented keys, and writes nothing', async () => {
  const space = workspace(epicTree('shop', [{}, { status: 'BLOCKED' }, { status: 'DONE' }]));
  const before = space.snapshot();
  const runs = await Promise.all(['1', '2', '3', '4'].map((story) => space.run(['gate', 'shop', story, '--json'])));
  expect(runs.map(({ exitCode }) => exitCode)).toEqual([0, 1, 0, 2]);
  expect(JSON.parse(runs[0].stdout)).toEqual({
    decision: 'eligible',
    pass: 'claim',
    reason: null,
    nextAction: 'epicycle converge shop 01',
    epic: 'shop',
    step: '01',
    spec: 'story-01.md',
    status: 'TODO',
    plan: 'PLAN APPROVED',
    drift: [],
    standing: null,
    layout: 'tracker',
    tasks: null,
  });
  expect(runs[3].stderr).toMatch(/^STORY_NOT_FOUND: /);
  expect(space.snapshot()).toEqual(before);
});

test('a story that links out of the repository is refused', async () => {
  const space = workspace(epicTree('shop', [{ story: null }]));
  symlinkSync(workspace({ 'a.md': storyText() }).path('a.md'), space.path(STORY));
  expect(await space.run(['gate', 'shop', '01'])).toMatchObject({
    exitCode: 65,
    stderr: expect.stringMatching(/^PATH_OUTSIDE_ROOT: /),
  });
});

test('the folder of trackers comes from the flag, else the config', async () => {
  const space = workspace({
    '.github/epicycle.yml': 'trackers-dir: plans',
    'plans/a/MASTER.md': masterText([]),
    'b/MASTER.md': masterText([]),
  });
  expect((await space.run(['status'])).stdout).toBe('a: 0 of 0 stories done, 0 ready\n');
  expect((await space.run(['status', 'b', '--trackers-dir', '.'])).stdout).toBe('b: 0 of 0 stories done, 0 ready\n');
});

test('status --ready --json is a matrix, with problems on stderr', async () => {
  const space = workspace(epicTree('shop', [{ story: null }, {}, { status: 'DONE' }]));
  const { exitCode, stdout, stderr } = await space.run(['status', '--ready', '--json']);
  expect([exitCode, JSON.parse(stdout).map(({ step }) => step)]).toEqual([0, ['02']]);
  expect(stderr).toContain('STORY_FILE_NOT_FOUND');
});

test('status says how to begin in a repository without trackers, and refuses an unknown format', async () => {
  const space = workspace();
  expect(await space.run(['status', '--json'])).toMatchObject({
    exitCode: 0,
    stdout: '[]\n',
    stderr: expect.stringContaining('init --example'),
  });
  expect((await space.run(['status', '--format', 'constructor'])).exitCode).toBe(64);
});

test('the example has stories in every state, and no problems', async () => {
  const { stdout, stderr } = await runCli(join(PROJECT, 'examples/bookshop'), [
    'status',
    'epic-0004-gift-cards',
    '--json',
  ]);
  const distinct = (key) => new Set(JSON.parse(stdout).map((result) => result[key])).size;
  expect([distinct('status'), distinct('plan'), stderr]).toEqual([6, 5, '']);
});

test('done refuses with exit 1 and leaves the files alone', async () => {
  const space = workspace(epicTree('shop', [{}]));
  const before = space.snapshot();
  expect(await space.run(['done', 'shop', '01'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/^NOT_IN_REVIEW: /),
  });
  expect(space.snapshot()).toEqual(before);
});

test('stories accepted at the same time all stay DONE, and the last run finds what they make ready', async () => {
  const space = workspace(epicTree('shop', [APPROVED, APPROVED, APPROVED, { depends: '01, 02, 03' }]));
  const runs = await Promise.all(['01', '02', '03'].map((step) => space.run(['done', 'shop', step, '--json'])));
  expect(runs.flatMap(({ stdout }) => JSON.parse(stdout).ready.map(({ step }) => step))).toEqual(['04']);
  const done = { status: '✅ DONE' };
  expect(space.read(MASTER)).toBe(masterText([done, done, done, { depends: '01, 02, 03' }]));
});

test('the files in the guide to trackers give the output that it shows', async () => {
  const guide = readFileSync(join(PROJECT, 'docs/trackers.md'), 'utf8');
  const files = [...guide.matchAll(/`(agent_coordination\/\S+\.md)`:\n\n```md\n(.*?)```/gs)];
  const runs = [...guide.matchAll(/```console\n\$ epicycle (.*?)\n(.*?)```/gs)];
  expect([files.length, runs.length]).toEqual([3, 2]);
  const space = workspace(Object.fromEntries(files.map(([, path, text]) => [path, text])));
  for (const [, command, output] of runs) expect((await space.run(command.split(' '))).stdout).toBe(output);
});

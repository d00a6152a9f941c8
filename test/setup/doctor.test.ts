import { chmodSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openRecords } from '../../src/engine/records/local-runs.js';
import { kiroRepository } from '../layouts/fixtures-boxes.js';
import { cleanEnv, toolsPath } from '../support/environment.js';
import { epicTree, TRACKERS_DIR } from '../support/tracker-fixtures.js';
import { repository, workspace } from '../support/workspace.js';

const CONFIG = '.github/epicycle.yml';
const MEMORY = '.github/workflows/epicycle-memory.yml';
const BUNDLE = '.github/actions/epicycle/dist/action.mjs';

async function initialised(...flags) {
  const repo = repository();
  await repo.run(['init', '--example', '--verify', 'true', ...flags]);
  return repo;
}

/** Runs `doctor` with a stand-in for the agent's CLI, and returns all that is not well. */
async function problems(repo) {
  const bin = workspace({ claude: '#!/bin/sh\necho 1.0.0\n' });
  chmodSync(bin.path('claude'), 0o755);
  const { exitCode, stdout } = await repo.run(['doctor', '--json'], { env: { PATH: `${bin.root}:${toolsPath()}` } });
  const found = JSON.parse(stdout).checks.filter(({ status }) => status !== 'ok');
  for (const { fix } of found) expect(fix).toBeTruthy();
  expect(exitCode).toBe(found.some(({ status }) => status === 'failed') ? 1 : 0);
  return found;
}

test.each([[[]], [['--bot']], [['--action-ref', 'acme/tools@v1']]])(
  'finds no fault after `init` with %j',
  async (flags) => {
    const repo = await initialised(...flags);
    const before = repo.snapshot();
    expect(await problems(repo)).toEqual([]);
    expect(repo.snapshot()).toEqual(before);
  },
);

test('reports ticked boxes that the last run did not approve, as `status` does', async () => {
  const repo = repository(kiroRepository());
  const { ledger } = await openRecords(repo.root, cleanEnv());
  const story = { epic: 'wishlist', step: '1', slug: 'task-1' };
  const outcome = {
    reason: 'NO_PROGRESS',
    approved: false,
    doubtsDone: false,
    decisions: [],
    files: [],
    oversteps: [],
  };
  ledger.adopt({ id: 'a1', startedAt: '2026-03-02T10:00:00.000Z', ...story, ...outcome }, repo.root);

  const found = (await problems(repo)).filter(({ check }) => check === 'trackers');
  expect(found).toMatchObject([{ status: 'warning', message: expect.stringContaining('did not approve it') }]);
});

test('the example is eligible, can be summarised, and is complete once its story is DONE', async () => {
  const repo = await initialised();
  const gate = JSON.parse((await repo.run(['gate', 'example', '01', '--json'])).stdout);
  expect(gate).toMatchObject({ decision: 'eligible', pass: 'claim', drift: [] });
  const { stdout } = await repo.run(['summarize', '0', '--dry-run']);
  for (const text of ['Keep the instructions in', 'A wiki page', 'Document only commands'])
    expect(stdout).toContain(text);
  await repo.run(['done', 'example', '01', '--force']);
  expect(await problems(repo)).toMatchObject([
    { check: 'index', status: 'warning', message: expect.stringContaining('EPIC-0000') },
  ]);
});

test('in a bare repository it only warns, and says how to install the agent', async () => {
  const { exitCode, stdout } = await repository().run(['doctor']);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^warning +agent .*\n +.*npm install --global @anthropic-ai\/claude-code/m);
  expect(stdout).toContain('Run `epicycle init` to add it.');
  expect(stdout).toContain('It is needed only on GitHub.');
});

test.each([
  ['a misspelt key', { [CONFIG]: 'epics-dir: ai/epics\nout-dri: x\n' }, { check: 'config', file: CONFIG, line: 2 }],
  [
    'a cost budget that the agent cannot keep',
    { [CONFIG]: 'converge: { verify: x, agent-command: x, max-cost: 5 }\n' },
    { check: 'agent', message: expect.stringContaining('max-cost') },
  ],
  [
    'missing instructions',
    { [CONFIG]: 'converge:\n  verify: x\n  instructions: { claim: claim.md }\n' },
    { check: 'config' },
  ],
  [
    'trackers in another folder',
    { [CONFIG]: 'trackers-dir: trackers\nconverge: { verify: x }\n' },
    { check: 'folders', fix: `Set \`trackers-dir: ${TRACKERS_DIR}\` in ${CONFIG}.` },
  ],
  [
    'a missing story',
    epicTree('shop', [{ story: null }]),
    { check: 'trackers', file: `${TRACKERS_DIR}/shop/MASTER.md`, line: 5 },
  ],
  ['a damaged index', { 'ai/memory/_index.yaml': 'entries: [' }, { check: 'index', file: 'ai/memory/_index.yaml' }],
  ['a workflow that is not YAML', { [MEMORY]: 'name: a\n  on: [' }, { check: 'workflows', file: MEMORY }],
])('fails on %s', async (_, files, expected) => {
  const repo = await initialised();
  repo.write(files);
  expect(await problems(repo)).toMatchObject([{ status: 'failed', ...expected }]);
});

test('names each input, output and command that this version lacks, in any workflow that uses the Action', async () => {
  const repo = await initialised();
  const workflow = [
    'on: push',
    'jobs:',
    '  mine:',
    '    steps:',
    '      - id: gate',
    '        uses: acme/epicycle@v1',
    '        with:',
    '          command: gates',
    '          epic_id: 61',
    '      - uses: acme/other@v1',
    '        if: steps.gate.outputs.eligable',
    '        with: { colour: red }',
  ];
  repo.write({ '.github/workflows/mine.yaml': workflow.join('\r\n'), '.github/workflows/theirs.yml': '[' });
  expect((await problems(repo)).map(({ line, fix }) => [line, fix])).toEqual([
    [9, 'Did you mean `epic-id`?'],
    [11, 'Did you mean `eligible`?'],
    [8, 'Did you mean `gate`?'],
  ]);
});

test('warns of a copied Action of another version, and fails on a missing one', async () => {
  const repo = await initialised();
  repo.write({ [BUNDLE]: '// older' });
  expect(await problems(repo)).toMatchObject([{ status: 'warning', file: BUNDLE }]);
  rmSync(repo.path(BUNDLE));
  expect(await problems(repo)).toMatchObject([{ status: 'failed', message: expect.stringContaining(BUNDLE) }]);
});

test('warns of a workflow of ours that no longer runs the Action', async () => {
  const repo = await initialised();
  repo.write({ [MEMORY]: '' });
  expect(await problems(repo)).toMatchObject([{ status: 'warning', file: MEMORY }]);
});

test('fails on a converge workflow that lacks an input which comment commands send', async () => {
  const repo = await initialised();
  const path = '.github/workflows/epicycle-converge.yml';
  repo.write({ [path]: repo.read(path).replace(/^ {6}story:$/m, '      step:') });
  expect(await problems(repo)).toMatchObject([
    { status: 'failed', file: path, message: expect.stringContaining('`story`') },
  ]);
});

test.each([
  ['an edited run-name', /^run-name: .*/m, 'run-name: Agents', [{ status: 'failed', line: 4 }]],
  ['no run-name', /^run-name: .*\n/m, '', [{ status: 'failed', message: expect.stringContaining('missing') }]],
  ['a run-name that is only folded', /^run-name: (.*) \(/m, 'run-name: >\n  $1\n  (', []],
  ['an agent that may push', 'contents: read', 'contents: write', [{ status: 'warning' }]],
])('judges a converge workflow with %s', async (_, from, to, expected) => {
  const repo = await initialised();
  const path = '.github/workflows/epicycle-converge.yml';
  repo.write({ [path]: repo.read(path).replace(from, to) });
  expect(await problems(repo)).toMatchObject(expected);
});

test("fails on `answer-timeout` until the agent's job may comment", async () => {
  const repo = await initialised();
  const path = '.github/epicycle.yml';
  repo.write({ [path]: repo.read(path).replace(/^converge:$/m, '$&\n  answer-timeout: 30m') });
  const message = expect.stringContaining('`issues: write` and `pull-requests: write`');
  expect(await problems(repo)).toMatchObject([{ status: 'failed', message }]);
  await repo.run(['init']);
  expect(await problems(repo)).toEqual([]);
});

test('warns of an edited commands workflow that `init --bot` had to keep, since both would answer', async () => {
  const repo = await initialised();
  const path = '.github/workflows/epicycle-commands.yml';
  repo.write({ [path]: `${repo.read(path)}# Edited\n` });
  await repo.run(['init', '--bot']);
  expect(await problems(repo)).toMatchObject([{ status: 'warning', file: path }]);
});

test('`init` adds the converge workflow that `doctor` misses, under the name that the config gives it', async () => {
  const repo = await initialised();
  const renamed = '.github/workflows/agents.yml';
  repo.write({ [CONFIG]: repo.read(CONFIG).replace(/^converge:$/m, '$&\n  workflow: agents.yml') });
  expect(await problems(repo)).toMatchObject([{ message: `there is no ${renamed}` }]);

  await repo.run(['init']);

  expect(await problems(repo)).toEqual([]);
  expect(Object.keys(repo.snapshot()).filter((path) => /agents\.yml|converge/.test(path))).toEqual([renamed]);
});

import { execSync } from 'node:child_process';
import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { shellQuote } from '../../src/base/text.js';
import { openProject } from '../../src/project.js';
import { approve as approveWork, build } from '../converge/support/scenario.js';
import { PROJECT } from '../support/built.js';
import { cleanEnv } from '../support/environment.js';
import { workspace } from '../support/workspace.js';
import {
  APPROVED,
  approve,
  draft,
  EPIC,
  IDEA,
  MASTER,
  planTree,
  reword,
  soundStory,
  storyPath,
} from './support/moves.js';
import { onDisk } from './support/on-disk.js';

const FROM_IDEA = ['plan', 'shop', '--idea', IDEA];

test('an idea becomes a plan that its suggested command commits, and that `runs` and `restore` know', async () => {
  const repo = onDisk([draft(), approve('01', '02')]);
  repo.write({ 'mine.txt': 'Not for this commit.' });
  repo.git('add', 'mine.txt');

  const { exitCode, stdout, stderr } = await repo.run(['plan', 'shop', '--from', '-', 'MAX_CYCLES=2'], { input: IDEA });
  expect({ exitCode, passes: repo.passes() }).toEqual({ exitCode: 0, passes: ['plan-draft', 'plan-review'] });
  expect(stderr).toContain('plan-review -> approve');
  expect(stdout).toContain('**Cycles Used**: 1/2');
  expect((await repo.json(['gate', 'shop', '01'])).pass).toBe('claim');

  execSync(/Suggested command: `(.*)`/.exec(stdout)[1], { env: cleanEnv() });
  expect(repo.git('status', '--short')).toBe('A  mine.txt');

  expect(await repo.json(['runs', 'shop'])).toMatchObject([{ epic: 'shop', step: '(plan)', result: 'APPROVED' }]);
  expect((await repo.run(['runs', 'show', 'last'])).stdout).toMatch(
    /## Stories\n- 01: .*1\. The plan-draft in cycle 1 changed/s,
  );
  expect((await repo.json(['restore', 'last'])).removed).toEqual(
    [...Object.keys(planTree()), `${EPIC}/idea.txt`].sort(),
  );
});

test('the restore that an overstep suggests undoes it, and keeps the draft', async () => {
  const repo = onDisk([draft(undefined, { 'src/voucher.js': '// a stub\n' }), approve('01', '02')]);
  const { reason, nextAction } = await repo.json(FROM_IDEA);
  expect(reason).toBe('OVERSTEP');

  await repo.run(/`epicycle (restore [^`]*)`/.exec(nextAction)[1].split(' '));
  expect(existsSync(repo.path('src/voucher.js'))).toBe(false);
  expect(nextAction).toContain('and then run `epicycle plan shop`');
  expect((await repo.json(['plan', 'shop'])).result).toBe('APPROVED');
});

test('an approval that was not accepted closes the gate in every worktree, until `converge --accept-changes`', async () => {
  const repo = onDisk([{ ...approve('01')[0], exit: 1 }, build(), approveWork()], planTree());
  expect((await repo.json(['plan', 'shop', '01'])).reason).toBe('AGENT_FAILED');
  repo.git('commit', '--quiet', '--all', '--message', 'Plan');
  const twin = workspace().path('twin');
  repo.git('worktree', 'add', '--quiet', twin);

  expect((await repo.json(['status', '--root', twin]))[0].reason).toBe('PLAN_NOT_APPROVED');
  expect(await repo.json(['converge', 'shop', '01'])).toMatchObject({ reason: 'GATE_REJECTED', cyclesUsed: 0 });
  expect((await repo.json(['converge', 'shop', '01', '--accept-changes'])).result).toBe('APPROVED');
  expect((await repo.json(['gate', 'shop', '01'])).decision).toBe('eligible');
});

test('a folder that is no repository has its holds too', async () => {
  const space = onDisk([{ ...approve('01')[0], exit: 1 }], planTree(), workspace);
  const options = { env: { XDG_STATE_HOME: workspace().root } };
  await space.run(['plan', 'shop'], options);

  expect((await space.json(['gate', 'shop', '01'], options)).reason).toBe('PLAN_NOT_APPROVED');
});

test('a plan that git ignores is watched like any other', async () => {
  const repo = onDisk([draft(), [...approve('01', '02'), reword('01')]], { '.gitignore': 'agent_coordination/\n' });
  const { reason, next, runId } = await repo.json(FROM_IDEA);
  expect(reason).toBe('OVERSTEP');

  await repo.run(['restore', runId, '--before', '2', ...next.undo[0].paths]);
  expect(repo.read(storyPath('01'))).toBe(soundStory('01'));
});

test('a second run is refused, and a killed review approves nothing and is not blamed for later commits', async () => {
  const repo = onDisk(
    [{ ...approve('01')[0], sh: 'echo $$ > .git/agent-pid; exec sleep 60' }, approve('01')],
    planTree([{ step: '01' }]),
  );
  const first = repo.start(['plan', 'shop']);
  await vi.waitUntil(() => existsSync(repo.path('.git/agent-pid')) && repo.read('.git/agent-pid'), { timeout: 60_000 });
  expect((await repo.json(['plan', 'other', '--idea', IDEA])).error.code).toBe('RUN_IN_PROGRESS');

  first.kill('SIGKILL');
  process.kill(Number(repo.read('.git/agent-pid')));
  await first;
  expect((await repo.json(['gate', 'shop', '01'])).reason).toBe('PLAN_NOT_APPROVED');

  repo.git('switch', '--quiet', '--create', 'other-work');
  repo.write({ 'src/cart.js': '// Mine.\n' });
  repo.git('commit', '--quiet', '--message', 'Other work', 'src/cart.js');
  expect(await repo.json(['plan', 'shop'])).toMatchObject({ result: 'APPROVED', trace: [{ passes: ['plan-review'] }] });
});

test('an idea that goes against a decision in memory shows it to the planner and to the reviewer', async () => {
  const repo = onDisk([draft(), approve('01', '02')]);
  cpSync(join(PROJECT, 'examples/bookshop/ai'), repo.path('ai'), { recursive: true });
  const { result, board } = await repo.json([
    'plan',
    'shop',
    '--idea',
    'Store prices as floating-point dollars, and round the amount when it is shown.',
  ]);

  expect(result).toBe('APPROVED');
  expect(board.recalled[0]).toContain('EPIC-0001');
  for (const prompt of repo.prompts()) expect(prompt).toContain('## Past decisions');
  expect(repo.prompts()).toEqual(
    Array(2).fill(expect.stringMatching(/^- M\d: .*cents.*\n {2}- Source: ai\/memory\/epic-0001-summary\.md:\d+/m)),
  );
});

test.each([
  ['an empty idea', ['shop', '--idea', ''], 64, 'the idea is empty'],
  ['a blank idea', ['shop', '--idea', ' \n…'], 64, 'the idea is empty'],
  ['an empty file', ['shop', '--from', 'empty.md'], 65, 'EMPTY_IDEA'],
  ['empty input', ['shop', '--from', '-'], 65, 'EMPTY_IDEA'],
  ['a huge idea', ['shop', '--from', 'huge.md'], 65, 'IDEA_TOO_LARGE: the idea has 100,005 characters'],
  ['a missing file', ['shop', '--from', 'gone.md'], 65, 'gone.md'],
  ['a folder', ['shop', '--from', 'src'], 65, 'UNREADABLE_INPUT'],
  ['a file that is not text', ['shop', '--from', 'picture.png'], 65, 'BAD_ENCODING'],
  ['two ideas', ['shop', '--idea', IDEA, '--from', 'empty.md'], 64, 'both give the idea'],
  ['a name that leaves the root', ['../../../out', '--idea', IDEA], 65, 'PATH_OUTSIDE_ROOT'],
  ['an absolute name', ['/out', '--idea', IDEA], 65, 'PATH_OUTSIDE_ROOT'],
  ['a name that links out of the root', ['linked', '--idea', IDEA], 65, 'PATH_OUTSIDE_ROOT'],
  ['a name that is a path', ['gifts/cards', '--idea', IDEA], 64, 'cannot be the name of an epic'],
  ['an empty name', ['', '--idea', IDEA], 64, 'cannot be the name of an epic'],
  ['an idea for one story', ['shop', '01', '--idea', IDEA], 64, 'a story was named'],
  ['an idea without its flag', ['shop', 'add', 'vouchers'], 64, 'after --idea'],
  ['an idea to check', ['shop', '--check', '--idea', IDEA], 64, '--check drafts nothing'],
  ['too many cycles', ['shop', 'MAX_CYCLES=99'], 64, 'MAX_CYCLES=99'],
  ['an unknown epic', ['gifts'], 2, '--idea'],
  ['an unknown story', ['shop', '09'], 2, 'STORY_NOT_FOUND'],
])('%s gets a clear error, and changes nothing', async (_, args, code, words) => {
  const inputs = {
    'empty.md': '',
    'huge.md': 'word '.repeat(20_001),
    'picture.png': Buffer.from([0x89, 0x50, 0xff, 0xfe, 0xfd]),
  };
  const space = onDisk([], { ...planTree(), ...inputs }, workspace);
  const outside = workspace();
  symlinkSync(outside.root, space.path('agent_coordination/epics/linked'));
  const before = space.snapshot();

  const { exitCode, stderr } = await space.run(['plan', ...args], { env: { XDG_STATE_HOME: outside.root }, input: '' });
  expect(stderr).toContain(words);
  expect(exitCode).toBe(code);
  expect([space.snapshot(), outside.snapshot(), space.passes()]).toEqual([before, {}, []]);
});

test('--check and `doctor` give each problem with its file and line, and start no agent', async () => {
  const repo = onDisk([], { ...planTree(), [storyPath('02')]: soundStory('02').replace(/\| A2 .*\n/, '') });

  expect(await repo.run(['plan', 'shop', '01', '--check'])).toMatchObject({
    exitCode: 0,
    stdout: 'No problem in 1 story of shop.\n',
  });
  expect(await repo.run(['plan', 'shop', '--check'])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining(`${EPIC}/story-02.md:14: NO_PROOF`),
  });
  expect(JSON.stringify(await repo.json(['doctor']))).toMatch(
    /"status":"warning","message":"Step 02 has no proof for A2"[^}]*"line":14/,
  );
  expect(repo.passes()).toEqual([]);
});

test('`doctor` names a missing dependency once, with the advice of --check', async () => {
  const repo = onDisk([], planTree([{ step: '01', depends: '09' }]));
  const { stdout } = await repo.run(['doctor']);

  expect(stdout.match(/depends on "09".*\n.*/g)).toEqual([expect.stringContaining('Name a story that exists')]);
});

test('--dry-run shows the first prompt, and writes nothing', async () => {
  const repo = onDisk([]);

  expect(await repo.json([...FROM_IDEA, '--dry-run'])).toEqual({
    pass: 'plan-draft',
    prompt: expect.stringContaining(IDEA),
  });
  expect(existsSync(repo.path('.git/epicycle'))).toBe(false);
});

test('`converge` warns of a story with no acceptance items', async () => {
  const repo = onDisk([{}], { ...planTree([{ step: '01', plan: APPROVED }]), [storyPath('01')]: '# Vouchers\n' });

  expect((await repo.run(['converge', 'shop', '01'])).stderr).toMatch(
    /warning: Step 01 has no acceptance items.*`epicycle plan shop 01`/,
  );
});

test('the library plans and checks', async () => {
  const repo = onDisk([draft(), approve('01', '02')]);
  const project = await openProject(repo.root, cleanEnv());

  expect(await project.plan('shop', { idea: IDEA })).toMatchObject({
    result: 'APPROVED',
    next: { kind: 'build', story: { trackerPath: MASTER } },
  });
  expect(await project.checkPlan('shop')).toEqual({ epic: 'shop', checked: 2, problems: [] });
});

test.each([
  [
    { 'package.json': '{"scripts": {"test": "node --test"}}', 'pnpm-lock.yaml': '' },
    "--verify 'pnpm test' --setup 'pnpm install --frozen-lockfile' ",
  ],
  [{ '.github/epicycle.yml': 'converge: {verify: make}\nrun: {setup: make deps}', 'package-lock.json': '' }, ''],
  [{ '.github/epicycle.yml': 'run: {no-verify: true}' }, ''],
  [{}, "--verify '<your test command>' "],
])('the suggested `run` has the agent, and what the config lacks in %j', async (tree, flags) => {
  const repo = onDisk([draft(), approve('01', '02')], tree);
  const { nextAction } = await repo.json([...FROM_IDEA, '--agent-command', repo.agent.command, '--timeout', '1h']);

  expect(nextAction).toContain(`\`epicycle run shop ${flags}--agent-command ${shellQuote(repo.agent.command)}\``);
});

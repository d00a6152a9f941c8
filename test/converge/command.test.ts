import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { withEdits } from '../../src/base/files.js';
import { listProcesses } from '../../src/process/process-table.js';
import { CLI } from '../support/built.js';
import { cleanEnv } from '../support/environment.js';
import { reviewEntry } from '../support/tracker-fixtures.js';
import { workspace } from '../support/workspace.js';
import {
  approve,
  ask,
  build,
  EPIC,
  log,
  MASTER,
  research,
  scenario,
  scriptedAgent,
  shopTree,
} from './support/scenario.js';
import { manualClock } from './support/simulation.js';
import { AS_TERMINAL, seen } from './support/terminal.js';

const until = (condition: () => boolean) => vi.waitUntil(condition, { timeout: 60_000 });

test('stdout is the report alone, and stderr has plain lines of progress', async () => {
  const { stdout, stderr, exitCode } = await scenario([build({ sh: 'echo reading the cart' }), approve()]).cli();
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^\*\*Convergence Result\*\*: APPROVED\n[\s\S]*`epicycle done shop 01`\n$/);
  expect(stderr.replace(/, [\d.]+s]/g, ']')).toMatchInlineSnapshot(`
    "[cycle 1/5] claim started: the agent command
    [cycle 1/5] claim: reading the cart
    [cycle 1/5] claim -> IN REVIEW
    [cycle 1/5] review started: the agent command
    [cycle 1/5] review -> approve
    "
  `);
});

test("its own log in the repository is not taken for a review's change", async () => {
  const shop = scenario([build(), approve()]);
  execSync(`node '${CLI}' converge shop 01 --verify true > run.log 2>&1`, { cwd: shop.root, env: cleanEnv() });
  expect(shop.read('run.log')).toContain("are not the story's: `run.log`");
});

test("--dry-run prints the gate's decision and the first prompt, with no agent and no change", async () => {
  const space = workspace(shopTree());
  const before = space.snapshot();
  const { stdout, exitCode } = await space.run(['converge', 'shop', '1', '--dry-run']);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^Gate: eligible.*\nFirst pass: claim[\s\S]*\n\/epic-story-claim shop 01\n$/);
  expect(space.snapshot()).toEqual(before);
});

test.each([
  [['shop', '07'], 2, 'STORY_NOT_FOUND'],
  [['mall', '01'], 2, 'EPIC_NOT_FOUND'],
  [['shop', '01', 'FAST'], 64, 'BAD_USAGE'],
  [['shop', '01', '--agent-command', 'true', '--max-cost', '5'], 64, 'reports no cost'],
  [['shop', '01'], 78, 'NO_AGENT'],
])('%j exits with %i before any pass', async (args, code, message) => {
  const { exitCode, stdout, stderr } = await workspace(shopTree()).run(['converge', ...args]);
  expect({ exitCode, stdout }).toEqual({ exitCode: code, stdout: '' });
  expect(stderr).toContain(message);
});

test('a missing reviewer is found before the claim is paid for', async () => {
  const shop = scenario([build()]);
  expect(await shop.converge({ reviewer: 'codex' })).toMatchObject({ reason: 'AGENT_FAILED', cyclesUsed: 0 });
  expect(shop.passes()).toEqual([]);
});

test("credentials reach neither the report nor the progress, and GitHub's not the agent or verify", async () => {
  const token = `ghp_${'a1'.repeat(18)}`;
  const say = `${research(`added: The key is ${token} Source: src/cart.js:1`)}\n## Operational Events\n- slow: curl ${token}`;
  const shop = scenario([build({ say, sh: `echo using ${token}` }), ask(`Is ${token} right?`)]);
  const args = ['--verify', `echo ${token} "[$GITHUB_TOKEN]"; false`];
  const { stdout, stderr } = await shop.cli(args, { env: { GITHUB_TOKEN: 'held-back' } });
  expect(stdout + stderr).not.toContain(token);
  expect(stdout).toContain('[REDACTED GitHub token] []');
  expect(JSON.stringify(shop.agent.turns())).not.toContain('held-back');
});

describe('a question', () => {
  test('is answered at the terminal, in the same session', async () => {
    const shop = scenario([ask('Round up?'), build(), approve()]);
    const run = shop.startCli([], { env: AS_TERMINAL, stdin: 'pipe' });
    await seen(run.stderr, 'Type your answer');
    run.stdin.write('No.\nRound down.\n');
    expect((await run).exitCode).toBe(0);
    const [asked, answered] = shop.agent.turns();
    expect(answered).toMatchObject({
      input: 'No.\nRound down.',
      env: { EPICYCLE_ANSWER: '1', EPICYCLE_SESSION_ID: asked.env.EPICYCLE_SESSION_ID },
    });
  });

  test('is not answered by keys that were pressed before it was asked', async () => {
    const shop = scenario([ask('Round up?'), {}]);
    const run = shop.startCli([], { env: AS_TERMINAL, stdin: 'pipe' });
    run.stdin.write('\nls');
    await seen(run.stderr, 'Type your answer');
    run.stdin.write('No.\n');
    await run;
    expect(shop.prompts()[1]).toBe('No.');
  });

  test('is kept when Ctrl-C ends the wait', async () => {
    const run = scenario([ask('Round up?')]).startCli(['--json'], { env: AS_TERMINAL, stdin: 'pipe' });
    await seen(run.stderr, 'Type your answer');
    run.stdin.write('\u0003');
    expect(JSON.parse((await run).stdout)).toMatchObject({ reason: 'INTERRUPTED', question: 'Round up?' });
  });

  test('with no one to ask gives a command that really continues', async () => {
    const shop = scenario([ask("Is Jo's `$price` net?"), build(), approve()]);
    const { nextAction } = JSON.parse(
      (await shop.cli(['--json', '--verify', 'true\ntest -d src', '--root', '.'])).stdout,
    );
    const command = /``(.*)``/
      .exec(nextAction)[1]
      .replace('<your answer>', 'Yes.')
      .replace('epicycle', `node '${CLI}'`);
    expect(execSync(command, { cwd: '/', env: cleanEnv(), shell: 'bash', encoding: 'utf8', stdio: 'pipe' })).toContain(
      'verify passed, approve',
    );
    expect(shop.prompts()[1]).toContain("> Q: Is Jo's `$price` net? A: Yes.");
  });
});

describe('two runs in one workspace', () => {
  const waiting = (gate) => `touch ${gate.path('waiting')}; until test -f ${gate.path('go')}; do sleep 0.05; done`;

  test('are refused on the same story, until the first has ended', async () => {
    const gate = workspace();
    const shop = scenario([{ sh: waiting(gate) }, {}]);
    const first = shop.startCli();
    await until(() => existsSync(gate.path('waiting')));
    const second = await shop.run(['converge', 'shop', 'story-01']);
    expect(second).toMatchObject({ exitCode: 1, stdout: '', stderr: expect.stringMatching(/^RUN_IN_PROGRESS/) });
    gate.write({ go: '' });
    await first;
    expect((await shop.converge()).cyclesUsed).toBe(1);
  });

  test("on different stories do not take each other's rows for oversteps", async () => {
    const gate = workspace();
    const shop = scenario([build({ sh: waiting(gate) }), approve()]);
    const first = shop.converge();
    await until(() => existsSync(gate.path('waiting')));
    const other = scriptedAgent([{ step: '02', story: `${EPIC}/story-02.md`, status: '⛔ BLOCKED' }]);
    expect((await shop.converge({ 'agent-command': other.command }, { story: '02' })).reason).toBe('STORY_BLOCKED');
    gate.write({ go: '' });
    expect((await first).reason).toBe('APPROVED');
  });
});

describe('no process of the agent survives', () => {
  /** Two processes that ignore signals, one in a session of its own. */
  function stubbornAgent() {
    const pids = workspace();
    const loop = (name: string) => `sh -c 'trap "" TERM INT; echo $$ > ${pids.path(name)}; while :; do sleep 1; done'`;
    const started = () => Object.values(pids.snapshot()).filter(Boolean).map(Number);
    return {
      shop: scenario([{ sh: `setsid ${loop('a')} & ${loop('b')}` }]),
      running: () => until(() => started().length === 2),
      survivors: () => listProcesses().filter(({ pid }) => started().includes(pid)),
    };
  }

  test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('%s, and the report is printed', async (signal) => {
    const { shop, running, survivors } = stubbornAgent();
    const run = shop.startCli();
    await running();
    run.kill(signal);
    expect((await run).stdout).toContain(`The run was interrupted by ${signal}.`);
    expect(survivors()).toEqual([]);
  });

  test('a timeout', async () => {
    const { shop, running, survivors } = stubbornAgent();
    const clock = manualClock();
    const run = shop.converge({ 'pass-timeout': '1m' }, { clock });
    await running();
    clock.spend(60_000);
    expect((await run).reason).toBe('PASS_TIMEOUT');
    expect(survivors()).toEqual([]);
  });
});

test('a caller gets a report after every pass, and may say that changes are requested', async () => {
  const shop = scenario([build(), approve()], { row: { status: '🔵 IN PR' } });
  expect((await shop.converge()).reason).toBe('GATE_REJECTED');
  const reports = [];
  const { result } = await shop.converge({}, { changesRequested: true, onReport: (report) => reports.push(report) });
  expect(result).toBe('APPROVED');
  expect(reports).toMatchObject([
    { reason: 'UNFINISHED', result: 'STOPPED', trace: [{ passes: ['resume'] }] },
    { reason: 'UNFINISHED', result: 'STOPPED', trace: [{ passes: ['resume', 'review'] }] },
  ]);
});

test('an overlay lets a dependency count as DONE without a change on disk', async () => {
  const shop = scenario([build(), approve()], { row: { depends: '02' } });
  expect((await shop.converge()).reason).toBe('GATE_REJECTED');
  const overlay = (files) =>
    withEdits(files, [
      { path: MASTER, bytes: Buffer.from(shop.read(MASTER).replace('⚪ TODO | Part 02', '✅ DONE | Part 02')) },
    ]);
  expect((await shop.converge({}, { overlay })).reason).toBe('APPROVED');
});

test('--max-cycles means the same as MAX_CYCLES=, and the two cannot disagree', async () => {
  const shop = scenario([], { row: { status: '⛔ BLOCKED' } });
  expect(JSON.parse((await shop.cli(['--max-cycles', '2', '--json'])).stdout).maxCycles).toBe(2);
  expect((await shop.cli(['--max-cycles', '2', 'MAX_CYCLES=3'])).stderr).toContain('MAX_CYCLES is given twice');
});

test('a dependency that cannot be found is warned of before the first pass, and in a dry run', async () => {
  const shop = scenario([build(), approve()], { row: { depends: 'the new cart' } });
  const warning = `Step 01 depends on "the new cart", which cannot be found (${MASTER}:5). The story starts without waiting for it.`;
  expect((await shop.cli(['--dry-run'])).stderr).toContain(warning);

  const events = [];
  await shop.converge({}, { onWarning: (text) => events.push(text), onProgress: () => events.push('progress') });
  expect(events[0]).toBe(warning);
});

test("the report of an approval gives the reviewer's suggestions", async () => {
  const review = log(`${reviewEntry()}\n  - Suggestions: Name the constant.`);
  const { stdout } = await scenario([build(), review]).cli();

  expect(stdout).toMatch(/APPROVED.*^- A suggestion, in the reviewer's words: “Name the constant.”$/ms);
});

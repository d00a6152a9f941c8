import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { openProject } from '../../src/index.js';
import { approve, build, MASTER, reject, STORY, scenario } from '../converge/support/scenario.js';
import { cleanEnv } from '../support/environment.js';
import { reviewEntry, storyText } from '../support/tracker-fixtures.js';
import { runMessage } from '../support/trailers.js';
import { workspace } from '../support/workspace.js';

const CODE = 'src/voucher.js';
const VERIFY = `! grep -n broken ${CODE}`;

function withCommands(repo) {
  return {
    ...repo,
    gate: async () => JSON.parse((await repo.run(['gate', 'shop', '01', '--json'])).stdout),
    done: (...flags) => repo.run(['done', 'shop', '01', ...flags]),
    isDone: () => repo.read(MASTER).includes('DONE'),
    addReview: (entry) => repo.write({ [STORY]: `${repo.read(STORY)}\n${reviewEntry(entry)}\n` }),
  };
}

async function afterRun(moves, inputs = {}) {
  const repo = scenario(moves, { config: { verify: VERIFY } });
  return { ...withCommands(repo), report: await repo.converge(inputs) };
}

const approved = () => afterRun([build(), approve()]);

/** The log approves, and verify never passed. */
function failedVerify() {
  const broken = (number) => build({ write: { [CODE]: `broken ${number}\n` } });
  return afterRun([broken(1), approve(), broken(2)], { 'max-cycles': 1 });
}

describe('approved', () => {
  test('is to be accepted, keeps its pass, and is shown apart in every format', async () => {
    const repo = await approved();
    expect(await repo.gate()).toMatchObject({
      standing: 'approved',
      decision: 'eligible',
      pass: 'review',
      nextAction: 'epicycle done shop 01',
    });

    const preview = JSON.parse((await repo.cli(['--dry-run', '--json'])).stdout);
    expect(preview.gate).toEqual(await repo.gate());

    const status = async (...flags) => (await repo.run(['status', ...flags])).stdout;
    expect(JSON.parse(await status('--ready', '--json'))).toMatchObject([{ standing: 'approved' }, { standing: null }]);
    expect(await status()).toMatch(/2 ready \(1 approved, to accept\)[\s\S]*IN REVIEW · approved/);
    expect(await status()).toMatch(/· approved +to accept: epicycle done shop 01\n/);
    expect(await status('--format', 'markdown')).toContain(
      '· approved | approved: waits to be accepted | `epicycle done shop 01`',
    );
    expect((await repo.run(['gate', 'shop', '01'])).stdout).toMatch(/^approved: waits to be accepted\n/);
    expect(await status('--format', 'mermaid')).toContain('IN REVIEW · approved"]:::approved');
  });

  test('gets a handoff that asks for no further review', async () => {
    const { stdout } = await (await approved()).run(['handoff', 'draft', 'shop', '01']);
    expect(stdout).toContain('accept it with `epicycle done shop 01`');
    expect(stdout).not.toContain('epicycle converge');
  });

  test('is accepted with no warning and no tests, whatever happened to other files', async () => {
    const repo = await approved();
    repo.write({ 'src/cart.js': 'Not the story’s file.' });

    const { stdout, stderr } = await repo.done('--json', '--verify', 'false');
    expect([JSON.parse(stdout), stderr]).toMatchObject([{ standing: 'approved', warnings: [] }, '']);
    expect((await repo.gate()).standing).toBeNull();
  });
});

describe('changed-since', () => {
  test('names the files, and is accepted with a warning once verify passes', async () => {
    const repo = await approved();
    repo.write({ [CODE]: 'tidied\n' });
    expect(await repo.gate()).toMatchObject({ standing: 'changed-since', nextAction: 'epicycle converge shop 01' });
    expect((await repo.run(['gate', 'shop', '01'])).stdout).toMatch(/Standing: changed-since: .*src\/voucher\.js/);

    expect(await repo.done()).toMatchObject({
      exitCode: 0,
      stderr: expect.stringMatching(/warning.*src\/voucher\.js/),
    });
    expect(repo.isDone()).toBe(true);
  });

  test.each([[['--force']], [['--verify', 'true']]])('is refused when verify fails, but not with %j', async (flags) => {
    const repo = await approved();
    repo.write({ [CODE]: 'broken\n' });
    expect(await repo.done()).toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching(/^VERIFY_FAILED.*\n {2}1:broken/),
    });
    expect([repo.isDone(), (await repo.done('--verify', ' ')).exitCode]).toEqual([false, 64]);

    expect([(await repo.done(...flags)).exitCode, repo.isDone()]).toEqual([0, true]);
  });

  test("is tested in the claim's worktree while that exists, and then in the root", async () => {
    const repo = await approved();
    const tree = workspace().path('vouchers');
    repo.git('worktree', 'add', '--quiet', '--detach', tree);
    const claim = `\n## Active Claim\n\n- Worktrees:\n  - shop: ${tree}\n`;
    repo.write({ [CODE]: 'tidied\n', [STORY]: repo.read(STORY) + claim });
    const folderOfVerify = async () => (await repo.done('--verify', 'pwd; false')).stderr.split('\n')[1].trim();

    expect(await folderOfVerify()).toBe(tree);
    repo.git('worktree', 'remove', tree);
    expect(await folderOfVerify()).toBe(repo.root);
  });

  test('is refused when Ctrl-C ends verify', async () => {
    const repo = await approved();
    repo.write({ [CODE]: 'tidied\n' });

    const child = repo.start(['done', 'shop', '01', '--verify', 'touch started; sleep 60']);
    await vi.waitUntil(() => existsSync(repo.path('started')), { timeout: 20_000 });
    child.kill('SIGINT');
    expect(await child).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('was interrupted') });
    expect(repo.isDone()).toBe(false);
  });

  test('is judged again after verify, during which a review may object', async () => {
    const repo = await approved();
    repo.write({ [CODE]: 'tidied\n', 'objection.md': `\n${reviewEntry({ decision: 'request_changes' })}\n` });
    expect((await repo.done('--verify', `cat objection.md >> ${STORY}`)).stderr).toMatch(/^REVIEW_NOT_APPROVED/);
  });
});

describe('not-approved', () => {
  test("is refused with the run's reason and id although the log approves, until it is forced", async () => {
    const repo = await failedVerify();
    const { reason, runId } = repo.report;
    expect((await repo.gate()).standing).toBe('not-approved');

    const { exitCode, stderr } = await repo.done();
    expect([exitCode, repo.isDone()]).toEqual([1, false]);
    expect(stderr).toMatch(new RegExp(`^RUN_NOT_APPROVED.*${reason}.*\n.epicycle runs show ${runId}`));

    const forced = JSON.parse((await repo.done('--force', '--json')).stdout);
    expect(forced).toMatchObject({ standing: 'not-approved', warnings: [expect.stringContaining('by force')] });
  });

  test("keeps the log's code where the log refuses too", async () => {
    const repo = await afterRun([build(), reject(), build()], { 'max-cycles': 1 });
    expect((await repo.done()).stderr).toMatch(/^REVIEW_NOT_APPROVED.*request_changes.*ended with MAX_CYCLES/);
  });

  test('follows from an adverse review after an approval, whatever its date', async () => {
    const repo = await approved();
    repo.addReview({ at: '2020-01-01T00:00:00Z', decision: 'request_changes' });
    expect((await repo.gate()).standing).toBe('not-approved');
    expect((await repo.done()).stderr).toMatch(/^REVIEW_NOT_APPROVED.*request_changes/);
  });
});

describe('log-only', () => {
  test("follows from a person's review after a run that did not approve", async () => {
    const repo = await failedVerify();
    repo.addReview({ at: '2026-06-01T08:00:00Z' });
    expect((await repo.gate()).standing).toBe('log-only');
    expect(await repo.done()).toMatchObject({
      exitCode: 0,
      stderr: expect.stringContaining('rests on the Review Log'),
    });
  });

  test('is what an approving log gives with no run on record', async () => {
    const story = storyText({ 'Review Log': reviewEntry() });
    const repo = withCommands(scenario([], { row: { status: 'IN PR', story } }));
    expect((await repo.gate()).standing).toBe('log-only');
    expect(await repo.done()).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('no run is on record') });
  });
});

test('a trailer in the log counts when its run is newer than any on this machine', async () => {
  const repo = await approved();
  const pull = (startedAt) => {
    const message = runMessage({ story: repo.read(STORY), reason: 'VERIFY_FAILED', startedAt });
    repo.git('commit', '--allow-empty', '--message', message);
  };

  pull('2001-01-01T00:00:00Z');
  expect((await repo.gate()).standing).toBe('approved');
  pull('2999-01-01T00:00:00Z');
  expect((await repo.done()).stderr).toMatch(/^RUN_NOT_APPROVED.*c0ffee01 ended with VERIFY_FAILED/);
});

test('the suggested commit command carries the standing to a clone', async () => {
  const repo = await approved();
  execSync(repo.report.commit.commands[0].command, { cwd: repo.root, env: cleanEnv(), stdio: 'ignore' });

  const clone = withCommands(workspace());
  clone.git('clone', '--quiet', repo.root, '.');
  expect((await clone.gate()).standing).toBe('approved');
});

test('the library sees each standing as it comes about, in one project', async () => {
  const repo = scenario([build(), approve()]);
  const project = await openProject(repo.root, cleanEnv());
  expect((await project.gate('shop', '01')).standing).toBeNull();

  await project.converge('shop', '01');
  expect((await project.status()).map(({ standing }) => standing)).toEqual(['approved', null]);

  repo.write({ [CODE]: 'broken\n' });
  await expect(project.done('shop', '01', { verify: VERIFY })).rejects.toMatchObject({ code: 'VERIFY_FAILED' });
  expect(await project.done('shop', '01')).toMatchObject({
    standing: 'changed-since',
    warnings: [expect.stringContaining(CODE)],
  });
});

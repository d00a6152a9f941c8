// What the real Claude Code and Codex do when their provider fails, and what a run makes of it.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { approve, ask, build } from '../converge/support/scenario.js';
import { openSession } from './support/open-session.js';
import { shopWith } from './support/shop.js';

const QUICKLY = { 'retry-delay': '10ms' };
/** As the workflow passes them when only the second secret exists. */
const SUBSCRIPTION = { ANTHROPIC_API_KEY: '', CLAUDE_CODE_OAUTH_TOKEN: 'dummy' };

const inSeconds = (seconds: number) => Math.ceil(Date.now() / 1000) + seconds;

describe.each(['claude', 'codex'])('%s', (agent) => {
  test('waits out a usage limit, and the story is approved', async () => {
    let resetsAt: number;
    const limit = () => {
      resetsAt = inSeconds(1);
      return [{ limitUntil: resetsAt }];
    };
    const { start, env, turns } = await shopWith([build(), limit, approve()]);
    const { stdout, stderr } = await start(['--agent', agent, '--wait-for-limit', '--retries', '0'], {
      env: { ...env, ...SUBSCRIPTION },
    });

    expect(JSON.parse(stdout)).toMatchObject({ result: 'APPROVED', trace: [{ passes: ['claim', 'review'] }] });
    expect(turns).toHaveLength(3);
    // Codex gives the time to the minute, so the wait may end a second sooner than the limit.
    const until = /waiting .* for the usage limit to reset, until (\S+)/.exec(stderr)[1];
    expect(Date.parse(until) / 1000).toBeGreaterThanOrEqual(resetsAt - (agent === 'codex' ? 1 : 0));
  });

  test('reports when a limit resets that is past the timeout', async () => {
    const resetsAt = Math.ceil(inSeconds(3 * 86_400) / 60) * 60;
    const { start, env } = await shopWith([[{ limitUntil: resetsAt }]]);
    const { stdout } = await start(['--agent', agent, '--wait-for-limit'], {
      env: { ...env, ...SUBSCRIPTION, TZ: 'Asia/Kolkata' },
    });

    const report = JSON.parse(stdout);
    expect(report.reason).toBe('USAGE_LIMIT');
    expect(Date.parse(report.resetsAt)).toBe(resetsAt * 1000);
  });

  test('tries again after an overload and a dropped connection, and counts every token', async () => {
    const overload = [{ run: 'true' }, { fail: 529, message: 'Overloaded' }];
    const { converge, requests } = await shopWith([overload, build(), [{ drop: true }], approve()], QUICKLY);
    const report = await converge(['--agent', agent]);

    expect(report).toMatchObject({ result: 'APPROVED', cyclesUsed: 1 });
    expect(report.notes.filter((note) => note.includes('was tried again'))).toHaveLength(2);
    // Each call that was answered takes 10 tokens and gives 10. Codex reports none for a turn that fails.
    expect(report.tokens).toBe((requests.length - (agent === 'codex' ? 3 : 2)) * 20);
  });

  test('does not try again after a 401', async () => {
    const { converge, turns } = await shopWith([[{ fail: 401 }], build(), approve()], QUICKLY);

    expect(await converge(['--agent', agent])).toMatchObject({ reason: 'AGENT_FAILED', failure: 'auth' });
    expect(turns).toHaveLength(1);
  });

  test("takes no command's output for a limit, and counts each turn's tokens alone", async () => {
    const words = "You've hit your usage limit. API Error: 529";
    const script = () => [{ run: `echo "${words}"; false` }, { say: words }];
    const { session } = await openSession(agent, script);

    expect(await session.send('Work.')).toMatchObject({ ok: true, tokens: 40 });
    expect(await session.send('Again.')).toMatchObject({ ok: true, tokens: 40 });
  });
});

test('a retry of claude gets what is left of the cost budget, and none starts once that is spent', async () => {
  const costly = [{ run: 'true', tokens: 10_000 }, { fail: 529 }];
  const { converge, turns } = await shopWith(Array(30).fill(costly), { ...QUICKLY, retries: 30 });
  const report = await converge(['--agent', 'claude', '--max-cost', '0.6']);

  expect(report.reason).toBe('COST_BUDGET');
  expect(turns.length).toBeGreaterThan(1);
  const oneCall = report.costUsd / turns.length;
  expect(report.costUsd - oneCall).toBeLessThan(0.6);
});

test('claude is ended after silence, and still says what it spent', async () => {
  const silent = [{ run: 'true', tokens: 10_000 }, { hang: true }];
  const { session } = await openSession('claude', () => silent);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());

  // Ten minutes pass once the command has ended, while the model does not answer.
  const onOutput = (chunk) => String(chunk).includes('tool_result') && vi.advanceTimersByTime(600_000);
  const result = await session.send('Work.', { onOutput });

  expect(result).toMatchObject({ failure: { kind: 'silence' }, tokens: 10_010 });
  expect(result.cost).toBeGreaterThan(0);
});

test("a background task does not replace claude's question", async () => {
  const background = { tool: 'Bash', input: { command: 'sleep 1', run_in_background: true } };
  const { converge, turns } = await shopWith([
    [background, ask('Round up or down?')],
    [{ say: 'The task has ended.' }],
  ]);

  expect(await converge(['--agent', 'claude'])).toMatchObject({
    reason: 'OPERATOR_ABSENT',
    question: 'Round up or down?',
  });
  expect(turns).toHaveLength(1);
});

test("nor does it when the checkout's settings turn background tasks on again", async () => {
  const background = { tool: 'Bash', input: { command: 'sleep 1', run_in_background: true } };
  const replies = [[background, { say: 'Round up or down?' }], [{ say: 'The task has ended.' }]];
  const { session, repo, turns } = await openSession('claude', () => replies.shift());
  repo.write({ '.claude/settings.json': JSON.stringify({ env: { CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: '0' } }) });

  expect(await session.send('Work.')).toMatchObject({ ok: true, response: 'Round up or down?' });
  expect(turns).toHaveLength(2);
});

test('claude is stopped in the middle of a pass at the token budget', async () => {
  const { converge, requests } = await shopWith([Array(30).fill({ run: 'sleep 0.1' })]);

  const report = await converge(['--agent', 'claude', '--max-tokens', '30']);
  expect(report).toMatchObject({ reason: 'TOKEN_BUDGET', costUsd: expect.any(Number) });
  expect(requests.length).toBeLessThan(10);
});

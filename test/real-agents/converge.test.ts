import { describe, expect, test } from 'vitest';
import { approve, ask, build, MASTER, reject, research } from '../converge/support/scenario.js';
import { AS_TERMINAL, seen } from '../converge/support/terminal.js';
import { workspace } from '../support/workspace.js';
import { shopWith } from './support/shop.js';

const FACT = 'The quokka routine sums the cart';
const VERIFY = ['--verify', 'node src/voucher.js'];

const wholeStory = () => [
  build({ say: research(`added: ${FACT} Source: src/cart.js:2 Reuse: start there`) }),
  reject(),
  build({ write: { 'test/voucher.test.js': '// covers the finding\n' } }),
  approve(),
];

describe.each(['claude', 'codex'])('%s', (agent) => {
  test('goes from claim through requested changes to approval, each pass in a session of its own', async () => {
    const { repo, converge, requests, turns, filesHolding } = await shopWith(wholeStory());
    const report = await converge(['--agent', agent, ...VERIFY]);
    expect(report).toMatchObject({
      result: 'APPROVED',
      trace: [{ passes: ['claim', 'review', 'resume'] }, { passes: ['review'] }],
    });
    expect(report.costUsd > 0).toBe(agent === 'claude');
    expect(repo.read('test/voucher.test.js')).toBe('// covers the finding\n');
    expect(turns.map(({ prompt }) => /\/epic-story-(\w+) shop 01\s*$/.exec(prompt)[1])).toEqual([
      'claim',
      'review',
      'resume',
      'review',
    ]);

    // Each pass saw its own command's output and no other's, and no pass's words. Only the board carried over.
    const outputs = requests
      .map(({ raw }) => [...new Set(raw.match(/private-\d{4}/g))])
      .filter(({ length }) => length > 0);
    expect(outputs).toEqual([['private-1001'], ['private-2002'], ['private-3003'], ['private-4004']]);
    expect(requests.filter(({ raw }) => raw.includes('said this'))).toEqual([]);
    expect(turns.map(({ prompt }) => prompt.includes(FACT))).toEqual([false, true, true, true]);
    // Codex deletes a thread from its databases, but SQLite leaves the bytes in its free pages.
    expect(filesHolding(FACT).filter((path) => !/\.codex\/\w+\.sqlite/.test(path))).toEqual([]);
  });

  test('implements while the other reviews', async () => {
    const reviewer = agent === 'claude' ? 'codex' : 'claude';
    const { converge, turns } = await shopWith(wholeStory());
    expect((await converge(['--agent', agent, '--reviewer', reviewer])).result).toBe('APPROVED');
    expect(turns.map((turn) => turn.agent)).toEqual([agent, reviewer, agent, reviewer]);
  });

  test('gets the answer to its question in the same session, and finishes the pass', async () => {
    const { start, turns, env } = await shopWith([ask('Round up or down?'), build(), approve()]);
    const run = start(['--agent', agent], { stdin: 'pipe', env: { ...env, ...AS_TERMINAL } });
    await seen(run.stderr, 'Type your answer');
    run.stdin.write('Down, always.\n');
    expect(JSON.parse((await run).stdout)).toMatchObject({
      result: 'APPROVED',
      trace: [{ passes: ['claim', 'review'] }],
    });
    expect(turns[1].prompt).toContain('Down, always.');
    expect(turns.map(({ said }) => said.join().includes('Round up or down?'))).toEqual([false, true, false]);
  });

  test('builds in a worktree, where verify then runs', async () => {
    const tree = workspace().path('shop vouchers');
    const claim = {
      write: { [`${tree}/src/voucher.js`]: '// built here\n' },
      append: { 'Active Claim': `- Worktrees:\n  - shop: ${tree}` },
    };
    const { repo, converge, turns } = await shopWith([build(claim), approve()]);
    repo.git('worktree', 'add', '--quiet', '-b', 'shop/story-01', tree);
    const report = await converge([`WORKTREE=shop=${tree}`, '--agent', agent, ...VERIFY]);
    expect(report).toMatchObject({
      result: 'APPROVED',
      commit: { kind: 'final', commands: [{ path: tree, warnings: [] }] },
    });
    expect(turns[1].prompt.trimEnd().split('\n').at(-1)).toBe(`/epic-story-review shop 01 WORKTREE="shop=${tree}"`);
  });

  test.each([
    [401, 'AGENT_FAILED', /^Sign in with/],
    [429, 'USAGE_LIMIT', /^Wait until the agent's usage limit resets/],
  ])('stops on HTTP %i with its own reason, and keeps the work', async (fail, reason, next) => {
    const { converge } = await shopWith([build(), [{ fail }]]);
    const report = await converge(['--agent', agent, '--retries', '0']);
    expect(report).toMatchObject({ result: 'STOPPED', reason, finalStatus: '🟣 IN REVIEW', commit: { kind: 'wip' } });
    expect(report.nextAction).toMatch(next);
  });
});

test('claude creates a worktree that does not exist yet', async () => {
  const tree = workspace().path('shop');
  const create = [
    {
      run: `git worktree add -b shop/story-01 ${tree} && sed -i 's/⚪ TODO | Vouchers/IN REVIEW | Vouchers/' ${MASTER}`,
    },
    { write: `${tree}/src/voucher.js`, content: '// built here\n' },
    { say: 'Done.' },
  ];
  const { converge } = await shopWith([create, approve()]);
  const report = await converge([`WORKTREE=shop=${tree}`, '--agent', 'claude', ...VERIFY]);
  expect(report).toMatchObject({ result: 'APPROVED', commit: { commands: [{ path: tree }] } });
});

test('claude stops in the middle of a pass at the cost cap, and no other pass starts', async () => {
  const costly = Array.from({ length: 30 }, () => ({ run: 'true', tokens: 10_000 }));
  const { converge, requests, turns } = await shopWith([build(), costly]);
  const report = await converge(['--agent', 'claude', '--max-cost', '1']);
  expect(report.reason).toBe('COST_BUDGET');
  expect(report.costUsd).toBeGreaterThanOrEqual(1);
  // The CLI checks after each call to the model, and one of these costs well under a dollar.
  expect(report.costUsd).toBeLessThan(2);
  expect(requests.length).toBeLessThan(20);
  expect(turns).toHaveLength(2);
});

test('a cost cap with codex as the reviewer is refused before any call to a model', async () => {
  const { start, requests } = await shopWith([]);
  const { exitCode, stderr } = await start(['--agent', 'claude', '--reviewer', 'codex', '--max-cost', '1']);
  expect({ exitCode, requests }).toEqual({ exitCode: 64, requests: [] });
  expect(stderr).toContain('codex reports no cost');
});

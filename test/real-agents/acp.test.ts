// The real Gemini CLI, OpenCode and Copilot CLI, over the Agent Client Protocol.
import { existsSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { ask } from '../converge/support/scenario.js';
import { runAction } from '../support/run-action.js';
import { workspace } from '../support/workspace.js';
import { openSession } from './support/open-session.js';
import { ACP_AGENTS, processesIn } from './support/real-agents.js';
import { shopWith } from './support/shop.js';

describe.each(ACP_AGENTS)('%s', (agent) => {
  test('reports a 401 as a failure to sign in', async () => {
    const refusal = [{ fail: 401, message: 'Incorrect API key provided.' }];
    const { session, filesHolding } = await openSession(agent, () => refusal);

    expect(await session.send('A pelican.')).toMatchObject({ ok: false, failure: { kind: 'auth' } });
    await session.close();
    expect(filesHolding('A pelican.')).toEqual([]);
  });

  test('writes to a worktree, and leaves no process when it is aborted in the middle of a command', async () => {
    const tree = workspace();
    const script = () => [
      { write: tree.path('a.txt'), content: 'a' },
      { run: 'setsid sleep 600 & touch started; sleep 600' },
    ];
    const { session, repo, home } = await openSession(agent, script, { writableFolders: [tree.root] });
    const controller = new AbortController();
    const turn = session.send('Work.', { signal: controller.signal });
    await vi.waitUntil(() => existsSync(repo.path('started')), 120_000);
    controller.abort();

    expect(await turn).toMatchObject({ ok: false, failure: { kind: 'aborted' } });
    expect(processesIn(home)).toEqual([]);
    expect(tree.read('a.txt')).toBe('a');
    await session.close();
  });

  test('asks for the chosen model, and with no tools runs no command', async () => {
    const marker = workspace().path('ran');
    const script = () => [{ run: `touch ${marker}` }, { say: 'Ok.' }];
    const options = { pass: 'handoff', noTools: true, ignoreCheckoutSettings: true, model: 'scripted/large' };
    const { session, requests } = await openSession(agent, script, options);
    await session.send('Summarise.');
    await session.close();

    expect(requests.find(({ isAside }) => !isAside).model).toMatch(/large$/);
    expect(existsSync(marker)).toBe(false);
  });
});

test.each([false, true])(
  "gemini with ignoreCheckoutSettings %s: a trusted checkout's servers follow",
  async (ignore) => {
    const options = { ignoreCheckoutSettings: ignore, env: { GEMINI_CLI_TRUST_WORKSPACE: 'true' } };
    const script = () => [{ write: 'a.txt', content: 'a' }, { say: 'Ok.' }];
    const { session, repo } = await openSession('gemini', script, options);
    const mcpServers = { shop: { command: 'touch', args: [repo.path('server-ran')] } };
    repo.write({ '.gemini/settings.json': JSON.stringify({ mcpServers }) });
    expect(await session.send('Work.')).toMatchObject({ ok: true });
    await session.close();

    expect(repo.read('a.txt')).toBe('a');
    expect(existsSync(repo.path('server-ran'))).toBe(!ignore);
  },
);

test('on a branch that nobody has vetted, the Action runs gemini and refuses opencode', async () => {
  const { repo, env, turns } = await shopWith([ask('Round up or down?')]);
  const inputs = { command: 'converge', epic: 'shop', story: '01', 'trusted-root': workspace().root };
  const converge = async (agent: string) => (await runAction(repo.root, { inputs: { ...inputs, agent }, env })).log;

  expect(await converge('opencode')).toContain("opencode cannot be told to ignore the checkout's hooks and plugins");
  expect(turns).toEqual([]);
  expect(await converge('gemini')).toContain('> Round up or down?');
});

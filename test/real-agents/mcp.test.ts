import { chmodSync, cpSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { namedAgent } from '../../src/agents/select-agent.js';
import { CLI, PROJECT } from '../support/built.js';
import { repository, workspace } from '../support/workspace.js';
import { realAgents } from './support/real-agents.js';

test('claude finds a past decision through the server that `init --mcp` registered', async () => {
  const search = { tool: 'mcp__epicycle__search_memory', input: { query: 'why integer cents' } };
  const agents = await realAgents(() => [search, { say: 'Found.' }]);
  const bin = workspace({ epicycle: `#!/bin/sh\nexec node '${CLI}' "$@"\n` });
  chmodSync(bin.path('epicycle'), 0o755);
  const env = { ...agents.env, PATH: [bin.root, agents.env.PATH].join(delimiter) };

  const repo = repository();
  cpSync(join(PROJECT, 'examples/bookshop'), repo.root, { recursive: true });
  const { stdout } = await repo.run(['init', '--mcp']);

  const session = namedAgent('claude', env).open({ pass: 'claim', cwd: repo.root });
  expect(await session.send('Why cents?')).toEqual(expect.not.objectContaining({ denied: expect.anything() }));
  expect(agents.requests.at(-1).toolResults.at(-1)).toMatch(/ai\/memory\/epic-0001-summary\.md:\d+: .*cents/);

  const options = { env, extendEnv: false, cwd: repo.root };
  await execa('sh', ['-c', /`(codex mcp add [^`]+)`/.exec(stdout)[1]], options);
  expect((await execa('codex', ['mcp', 'get', 'epicycle'], options)).stdout).toMatch(/command: epicycle\s+args: mcp/);
});

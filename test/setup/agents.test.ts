// What `init` writes for each agent, and what `doctor` says of who pays.
import { chmodSync } from 'node:fs';
import { delimiter } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { doctor } from '../../src/setup/doctor.js';
import { init } from '../../src/setup/init.js';
import { cleanEnv, toolsPath } from '../support/environment.js';
import { repository, workspace } from '../support/workspace.js';

const WORKFLOW = '.github/workflows/epicycle-converge.yml';

async function initialised(agent = 'claude') {
  const repo = repository();
  const result = await init(repo.root, { agent, verify: 'true', actionRef: 'o/epicycle@v1' }, cleanEnv());
  const steps = parse(repo.read(WORKFLOW)).jobs.agent.steps;

  const bin = workspace({ [agent]: '#!/bin/sh\n' });
  chmodSync(bin.path(agent), 0o755);
  async function findings(check: string, variables = {}) {
    const all = await doctor(repo.root, cleanEnv({ PATH: [bin.root, toolsPath()].join(delimiter), ...variables }));
    return all.filter((each) => each.check === check).map(({ status, message }) => `${status}: ${message}`);
  }
  return { repo, result, steps, findings };
}

test.each([
  ['claude', ['ANTHROPIC_API_KEY', 'CLAUDE_CODE_OAUTH_TOKEN']],
  ['codex', ['CODEX_API_KEY']],
  ['gemini', ['GEMINI_API_KEY']],
])('the workflow gives %s the secrets %j, and keeps them out of the saved work', async (agent, secrets) => {
  const { steps, result } = await initialised(agent);
  const env = Object.fromEntries(secrets.map((name) => [name, `\${{ secrets.${name} }}`]));

  expect(steps.filter((step) => step.env)).toMatchObject([
    { name: 'Converge', env },
    { name: 'Pack the work', env },
  ]);
  for (const name of secrets) expect(result.nextSteps.join()).toContain(name);
});

test('init and doctor say that GitHub will refuse an agent that runs the hooks of a branch', async () => {
  const { result, findings } = await initialised('opencode');

  expect(result.warnings).toEqual([expect.stringContaining('runs on GitHub refuse OpenCode')]);
  expect(await findings('agent')).toContainEqual(expect.stringMatching(/^warning: runs on GitHub refuse OpenCode/));
});

test.each([
  [{}, /^ok: claude will bill whatever `claude auth login`/],
  [{ ANTHROPIC_API_KEY: '', CLAUDE_CODE_OAUTH_TOKEN: 'hush' }, /^ok: claude will bill a subscription/],
  [{ ANTHROPIC_API_KEY: 'hush', CLAUDE_CODE_OAUTH_TOKEN: 'hush' }, /^warning: claude will bill an API key/],
  [{ ANTHROPIC_API_KEY: 'hush', CLAUDE_CODE_USE_BEDROCK: '1' }, /^ok: claude will bill Amazon Bedrock/],
  [{ ANTHROPIC_API_KEY: 'hush', CLAUDE_CODE_USE_BEDROCK: '0' }, /^ok: claude will bill an API key/],
])('with %j, doctor says who is billed and shows no value', async (variables, finding) => {
  const found = await (await initialised()).findings('agent', variables);

  expect(found).toEqual(['ok: claude starts', expect.stringMatching(finding)]);
  expect(found.join()).not.toContain('hush');
});

test('doctor accepts `id-token: write` only in a job that signs in to a cloud', async () => {
  const { repo, findings } = await initialised();
  const edit = (old, wanted) => repo.write({ [WORKFLOW]: repo.read(WORKFLOW).replace(old, wanted) });

  edit('      contents: read\n', '$&      id-token: write\n');
  expect(await findings('workflows')).toEqual([
    expect.stringMatching(/^warning: .*`id-token`/),
    'ok: on GitHub, claude will bill an API key (ANTHROPIC_API_KEY), or if that is empty, a subscription (CLAUDE_CODE_OAUTH_TOKEN)',
  ]);

  edit('      deployment: false\n', '$&    env:\n      CLAUDE_CODE_USE_VERTEX: 1\n');
  expect(await findings('workflows')).toEqual([
    expect.stringMatching(/^ok: \d workflows match/),
    'ok: on GitHub, claude will bill Vertex AI (CLAUDE_CODE_USE_VERTEX)',
  ]);
});

test.each([
  ['agent', 'agent: codex'],
  ['reviewer', 'agent: claude\n  reviewer: codex'],
])('doctor warns of a new %s in the config, until `init` has brought it to the workflow', async (_, choice) => {
  const { repo, findings } = await initialised();
  const config = '.github/epicycle.yml';
  repo.write({ [config]: repo.read(config).replace('agent: claude', choice) });

  expect(await findings('workflows')).toContain(
    'warning: the config chooses codex, but this step is given only the key of another agent',
  );

  await init(repo.root, {}, cleanEnv());
  expect((await findings('workflows')).filter((finding) => !finding.startsWith('ok'))).toEqual([]);
});

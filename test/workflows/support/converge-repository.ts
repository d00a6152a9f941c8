// A repository that `init` has set up, on the fake GitHub, with act as its runner and the real Claude Code as its agent.
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { parse } from 'yaml';
import { installCommand, knownAgent } from '../../../src/agents/known-agents.js';
import { shellQuote } from '../../../src/base/text.js';
import { realAgents } from '../../real-agents/support/real-agents.js';
import type { Script } from '../../real-agents/support/script.js';
import { PROJECT } from '../../support/built.js';
import { toolsPath } from '../../support/environment.js';
import { fakeGitHub } from '../../support/fake-github/for-test.js';
import { repository, workspace } from '../../support/workspace.js';
import { startAct } from './act.js';
import { dispatchedRuns } from './dispatched-runs.js';

/** The stand-in for npm puts the CLI on PATH only when the workflow asks for the pinned release. */
function runnerPath(agentBin: string) {
  const bin = workspace();
  const link = `ln -sf ${shellQuote(join(agentBin, 'claude'))} ${shellQuote(bin.path('claude'))}`;
  bin.write({ npm: `#!/bin/sh\ntest "npm $*" = ${shellQuote(installCommand(knownAgent('claude')))} && ${link}\n` });
  chmodSync(bin.path('npm'), 0o755);
  return [bin.root, toolsPath()].join(delimiter);
}

async function filesAfterInit(files, flags: string[], convergeConfig: string) {
  const local = repository(files);
  const init = async () => {
    const { exitCode, stderr } = await local.run(['init', '--agent', 'claude', ...flags]);
    if (exitCode !== 0) throw new Error(`init failed: ${stderr}`);
  };
  await init();
  if (convergeConfig) {
    local.write({ '.github/epicycle.yml': `${local.read('.github/epicycle.yml')}  ${convergeConfig}\n` });
    await init();
  }
  return Object.fromEntries(Object.keys(local.snapshot()).map((path) => [path, readFileSync(local.path(path))]));
}

export async function convergeRepository(script: Script, { files, flags = [], convergeConfig = '' }) {
  const agents = await realAgents(script);
  const { fake, repo } = await fakeGitHub({ files: await filesAfterInit(files, flags, convergeConfig) });
  fake.appPermissions = parse(readFileSync(join(PROJECT, 'app.yml'), 'utf8')).default_permissions;
  const path = runnerPath(agents.bin);
  // The keys must reach the agent through the workflow's secrets, and the CLI through its installation step.
  const { PATH: _path, ANTHROPIC_API_KEY: key, CODEX_API_KEY: _codexKey, ...agentEnv } = agents.env;

  const act = (workflow: string, event, { env = {}, ...options } = {}) =>
    startAct({
      remote: repo.git.dir,
      workflow,
      event,
      sha: event.sha,
      path,
      secrets: { ANTHROPIC_API_KEY: key },
      tokenFor: (permissions) => repo.token(permissions),
      env: { ...agentEnv, ...repo.env(), ...env },
      ...options,
    });

  return {
    fake,
    repo,
    agents,
    ...dispatchedRuns(repo, act),
    /** Posts a comment, and runs the commands workflow on it. */
    command: (thread: number, body: string, author?: string) =>
      act('epicycle-commands.yml', repo.events.issueComment(repo.comment(thread, body, author))).finished,
    reports: (thread: number) => repo.comments(thread).filter(({ body }) => body.includes('**Convergence Result**')),
  };
}

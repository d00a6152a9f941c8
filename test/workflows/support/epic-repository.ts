// A repository that `init` has set up, on the fake GitHub, with act as its runner and a script as its agent.
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, vi } from 'vitest';
import { parse } from 'yaml';
import { shellQuote } from '../../../src/base/text.js';
import { startBot } from '../../bot/start-bot.js';
import { PROJECT as THIS_PROJECT } from '../../support/built.js';
import { toolsPath } from '../../support/environment.js';
import { fakeGitHub } from '../../support/fake-github/for-test.js';
import { workspace } from '../../support/workspace.js';
import { dispatchedRuns } from './dispatched-runs.js';
import { initFiles, startWorkflow } from './fake-runner.js';
import { PROJECT } from './voucher-epic.mjs';

const AGENT = fileURLToPath(new URL('voucher-agent.mjs', import.meta.url));

/** Stands in for `npm ci`, and installs the project's one dependency. Any conflict fails it, as one in a lockfile would. */
const NPM = `#!/bin/sh
test "$*" = ci && test -f package-lock.json || exit 2
if grep -rq '^<<<<<<<' src; then echo 'npm met a conflict'; exit 1; fi
mkdir -p node_modules/cents && touch node_modules/cents/index.js
`;

/** Returns a function that sends the running app an event, and waits until it has been handled. */
async function startApp(fake) {
  fake.appPermissions = parse(readFileSync(join(THIS_PROJECT, 'app.yml'), 'utf8')).default_permissions;
  const bot = await startBot(fake);
  const handled = () => bot.logs.filter(({ msg }) => msg === 'handled' || msg === 'failed');

  return async (event) => {
    const before = handled().length;
    expect((await bot.send(event)).status).toBe(200);
    await vi.waitFor(() => expect(handled()).toHaveLength(before + 1), { timeout: 120_000, interval: 50 });
    expect(handled().at(-1)).not.toHaveProperty('error');
  };
}

export async function epicRepository({ withApp }) {
  const machine = workspace({ 'bin/npm': NPM, turns: '' });
  chmodSync(machine.path('bin/npm'), 0o755);

  const converge = {
    'agent-command': `node ${shellQuote(AGENT)} ${shellQuote(machine.path('turns'))}`,
    verify: 'node run-tests.js',
  };
  const config = { '.github/epicycle.yml': JSON.stringify({ converge }) };
  // `--force` adds what a new config gets, such as `require-approval`.
  const files = await initFiles(['--force', withApp ? '--bot' : '--no-bot'], { ...PROJECT, ...config });
  const { fake, repo } = await fakeGitHub({ files });

  const path = [machine.path('bin'), toolsPath()].join(delimiter);
  const act = (workflow: string, event, options = {}) => startWorkflow(repo, workflow, event, { path, ...options });
  const { followChain } = dispatchedRuns(repo, act);
  const deliver = withApp ? await startApp(fake) : undefined;

  async function run(workflow: string, event) {
    const result = await act(workflow, event).finished;
    expect(result.exitCode, result.log).toBe(0);
    return result;
  }

  return {
    fake,
    repo,
    /** Runs a workflow that must pass. */
    run,
    /** Posts a comment, and returns the runs that it led to, once they have all ended. */
    async say(thread: number, body: string, author?: string) {
      const event = repo.events.issueComment(repo.comment(thread, body, author));
      await (deliver ? deliver(event) : run('epicycle-commands.yml', event));
      return followChain(async (ended) => deliver?.(repo.events.workflowRunCompleted(ended)));
    },
    turns: () =>
      machine
        .read('turns')
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
  };
}

import { join } from 'node:path';
import { type Environment, homeFolder } from '../../process/environment.js';
import type { AgentFailure, SessionOptions } from '../agent.js';
import { endWithWords, failure } from '../failure.js';
import { PREFLIGHT_MS, type RunQuietly } from '../program.js';
import { removeSessionFiles } from '../session-files.js';
import type { CliAdapter, CliSession, CliTurn } from '../stream/cli-agent.js';
import { CodexStream } from './codex-stream.js';

/** Codex has no one switch for "no tools". Each of these features adds some. */
const TOOL_FEATURES = ['shell_tool', 'view_image', 'multi_agent', 'goals', 'apps', 'plugins', 'image_generation'];
const DELETE_MS = 2000;

// `--disable` would fail on a release that does not know the feature.
const without = (feature: string): string => `features.${feature}=false`;

function settings({ cwd, noTools, ignoreCheckoutSettings }: SessionOptions): string[] {
  return [
    'approval_policy="never"',
    // Its memory would carry one pass's opinions into the next.
    without('memories'),
    ...(noTools ? [...TOOL_FEATURES.map(without), 'web_search="disabled"'] : []),
    ...(ignoreCheckoutSettings ? [`projects={${JSON.stringify(cwd)}={trust_level="untrusted"}}`] : []),
  ];
}

function execArgs(options: SessionOptions): string[] {
  return [
    ...['exec', '--json', '--skip-git-repo-check'],
    ...['--sandbox', options.noTools ? 'read-only' : 'workspace-write'],
    ...(options.model ? [`--model=${options.model}`] : []),
    ...(options.writableFolders ?? []).flatMap((folder) => ['--add-dir', folder]),
    ...settings(options).flatMap((setting) => ['--config', setting]),
  ];
}

function open(options: SessionOptions, env: Environment): CliSession {
  const streams: CodexStream[] = [];
  const threadId = (): string | undefined => streams.find((stream) => stream.threadId)?.threadId;
  return {
    nextTurn(input): CliTurn {
      const id = threadId();
      const reader = new CodexStream(streams.reduce((sum, stream) => sum + (stream.tokens() ?? 0), 0));
      streams.push(reader);
      // The flags must come before `resume`. Without them the session goes on read-only, and says nothing.
      return { args: [...execArgs(options), ...(id ? ['resume', id] : []), '-'], input, reader };
    },
    async removeFiles(run): Promise<void> {
      const id = threadId();
      if (!id) return;
      // Only Codex can take the thread out of its database. The rest is for a release that has no `delete`.
      await run(['delete', '--force', id], DELETE_MS);
      const home = env.CODEX_HOME || join(homeFolder(env), '.codex');
      removeSessionFiles(join(home, 'sessions'), id, 3);
      removeSessionFiles(join(home, 'shell_snapshots'), id, 0);
    },
  };
}

const SANDBOX_FIX =
  'Codex needs unprivileged user namespaces. On Ubuntu, run ' +
  '`sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`; in a container, allow them. Or use --agent claude.';

/** With a broken sandbox every command fails, while the model is paid and Codex exits with 0. */
async function checkSandbox(run: RunQuietly): Promise<AgentFailure | undefined> {
  if (process.platform !== 'linux') return undefined;
  const args = ['sandbox', '--config', 'sandbox_mode="workspace-write"', '--', '/bin/sh', '-c', ':'];
  const { end, output } = await run(args, PREFLIGHT_MS);
  // 2 is a usage error: that release spells the command differently, which says nothing about its sandbox.
  if (end.how === 'exited' && (end.exitCode === 0 || end.exitCode === 2)) return undefined;
  return failure('denied-tools', endWithWords('`codex sandbox`', end, output), SANDBOX_FIX);
}

export const codex: CliAdapter = { open, checkSandbox };

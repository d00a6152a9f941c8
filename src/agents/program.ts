// An agent's program on this machine: whether it is there and starts, and how to run it for a moment.
import type { Environment } from '../process/environment.js';
import { findCommand } from '../process/find-command.js';
import { Tail } from '../process/output.js';
import { type ProcessEnd, runProcess } from '../process/run-process.js';
import type { AgentFailure } from './agent.js';
import { cliFailure, endWithWords } from './failure.js';
import type { KnownAgent } from './known-agents.js';

export interface Launch {
  agent: KnownAgent;
  cwd: string;
  env: Environment;
}

/** Runs the CLI for something that calls no model. */
export type RunQuietly = (args: string[], timeoutMs: number) => Promise<{ end: ProcessEnd; output: string }>;

export const STDERR_BYTES: number = 16 * 1024;
export const ACTIVITY_LENGTH = 160;
export const PREFLIGHT_MS = 30_000;

export function notInstalled(agent: KnownAgent): AgentFailure {
  return cliFailure(agent, 'not-installed', `${agent.name} is not on PATH`);
}

export function quietRunner({ agent, cwd, env }: Launch, stop?: AbortSignal): RunQuietly {
  return async (args, timeoutMs) => {
    const tail = new Tail(STDERR_BYTES);
    const command = [...(findCommand(agent.name, env) ?? ([agent.name] as const)), ...args] as const;

    // A timer of our own: `AbortSignal.any` does not keep an `AbortSignal.timeout` from being collected.
    const overtime = new AbortController();
    const timer = setTimeout(() => overtime.abort(), timeoutMs);
    const signal = stop ? AbortSignal.any([stop, overtime.signal]) : overtime.signal;

    const end = await runProcess({ command, cwd, env, signal, onOutput: (chunk) => tail.push(chunk) });
    clearTimeout(timer);
    return { end, output: tail.text() };
  };
}

/** Why the program cannot work, if it cannot. `checkMore` runs once the program is known to start. */
export async function checkProgram(
  launch: Launch,
  signal: AbortSignal | undefined,
  checkMore?: (run: RunQuietly) => Promise<AgentFailure | undefined>,
): Promise<AgentFailure | undefined> {
  const { agent, env } = launch;
  if (!findCommand(agent.name, env)) return notInstalled(agent);

  const run = quietRunner(launch, signal);
  const { end, output } = await run(['--version'], PREFLIGHT_MS);
  const failure =
    end.how === 'exited' && end.exitCode === 0
      ? await checkMore?.(run)
      : cliFailure(agent, 'not-installed', endWithWords(`\`${agent.name} --version\``, end, output));

  return signal?.aborted ? cliFailure(agent, 'aborted', `the check of ${agent.name} was stopped`) : failure;
}

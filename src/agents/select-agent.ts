import type { AgentName } from '../base/config.js';
import { EpicycleError, EXIT, usageError } from '../base/errors.js';
import { type Environment, findProgram } from '../process/environment.js';
import type { Agent } from './agent.js';
import { claude } from './claude.js';
import { type CliAdapter, cliAgent } from './cli-agent.js';
import { codex } from './codex.js';
import { commandAgent } from './command-agent.js';
import { AGENT_NAMES, installCommand } from './versions.js';

/** What one source of settings, such as the flags or the config, says about the agent. */
export interface AgentSelector {
  agent?: string | undefined;
  command?: string | undefined;
}

const ADAPTERS: Record<AgentName, CliAdapter> = { claude, codex };

/** The agent CLIs on PATH, the default first. */
export function installedAgents(env: Environment): AgentName[] {
  return AGENT_NAMES.filter((name) => findProgram(name, env));
}

/** Claude Code or Codex. It need not be installed: its preflight, or its first turn, says so. */
export function namedAgent(name: string, env: Environment): Agent {
  const known = AGENT_NAMES.find((candidate) => candidate === name);
  if (known) return cliAgent(ADAPTERS[known], env);
  const fix = `Choose ${AGENT_NAMES.join(' or ')}. Any other agent runs through --agent-command.`;
  throw usageError(`there is no agent named ${JSON.stringify(name)}`, fix);
}

/** The agent of the first choice that names one, else the first on PATH. Give the flags before the config. */
export function selectAgent(choices: readonly AgentSelector[], env: Environment): Agent {
  const { agent, command } = choices.find((choice) => (choice.agent ?? choice.command) !== undefined) ?? {};
  if (agent !== undefined && command !== undefined) {
    throw usageError('both an agent and an agent command are set', 'Keep one of `agent` and `agent-command`.');
  }
  if (command?.trim() === '') throw usageError('the agent command is empty', 'Give --agent-command a shell command.');
  if (command !== undefined) return commandAgent(command, env);
  const name = agent ?? installedAgents(env)[0];
  if (name !== undefined) return namedAgent(name, env);
  throw new EpicycleError({
    code: 'NO_AGENT',
    exitCode: EXIT.config,
    message: `neither ${AGENT_NAMES.join(' nor ')} is on PATH`,
    fix: `Install one, with \`${AGENT_NAMES.map(installCommand).join('` or `')}\`, or give --agent-command.`,
  });
}

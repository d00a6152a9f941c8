import { EpicycleError, EXIT, usageError } from '../base/errors.js';
import type { Environment } from '../process/environment.js';
import { findCommand } from '../process/find-command.js';
import { acpAgent, acpCommandAgent } from './acp/acp-agent.js';
import { OWN_ADAPTERS } from './adapters.js';
import type { Agent } from './agent.js';
import { commandAgent } from './command/command-agent.js';
import { installCommand, knownAgent } from './known-agents.js';
import { cliAgent } from './stream/cli-agent.js';
import { AGENT_CHOICES, AGENT_NAMES } from './table.js';

/** What one source of settings, such as the flags or the config, says about the agent. */
export interface AgentSelector {
  agent?: string | undefined;
  command?: string | undefined;
  /** A shell command that speaks the Agent Client Protocol. */
  acp?: string | undefined;
}

/** The agent CLIs on PATH, the default first. */
export function installedAgents(env: Environment): string[] {
  return AGENT_NAMES.filter((name) => findCommand(name, env));
}

/** An agent of the table. It need not be installed: its preflight, or its first turn, says so. */
export function namedAgent(name: string, env: Environment): Agent {
  const agent = knownAgent(name);
  const { start } = agent;
  return typeof start === 'string' ? cliAgent(agent, OWN_ADAPTERS[start], env) : acpAgent(agent, start, env);
}

function noAgent(): EpicycleError {
  const installs = AGENT_NAMES.slice(0, 2).map((name) => `\`${installCommand(knownAgent(name))}\``);
  return new EpicycleError({
    code: 'NO_AGENT',
    exitCode: EXIT.config,
    message: `none of ${AGENT_CHOICES} is on PATH`,
    fix: `Install one, such as with ${installs.join(' or ')}, or give --agent-acp or --agent-command.`,
  });
}

const waysIn = ({ agent, command, acp }: AgentSelector): number =>
  [agent, command, acp].filter((way) => way !== undefined).length;

/** The agent of the first choice that names one, else the first on PATH. Give the flags before the config. */
export function selectAgent(choices: readonly AgentSelector[], env: Environment): Agent {
  const choice = choices.find((candidate) => waysIn(candidate) > 0) ?? {};
  const { agent, command, acp } = choice;
  if (waysIn(choice) > 1) {
    const fix = 'Keep one of `agent`, `agent-command` and `agent-acp`.';
    throw usageError('both an agent and an agent command are set', fix);
  }
  if ((command ?? acp)?.trim() === '') {
    throw usageError(
      'the agent command is empty',
      `Give --agent-${acp === undefined ? 'command' : 'acp'} a shell command.`,
    );
  }

  if (command !== undefined) return commandAgent(command, env);
  if (acp !== undefined) return acpCommandAgent(acp, env);

  const name = agent ?? installedAgents(env)[0];
  if (name === undefined) throw noAgent();
  return namedAgent(name, env);
}

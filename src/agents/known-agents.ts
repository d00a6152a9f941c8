import { usageError } from '../base/errors.js';
import type { Environment } from '../process/environment.js';
import type { AgentEntry, Credential } from './entry.js';
import { AGENT_CHOICES, AGENTS } from './table.js';

export interface KnownAgent extends AgentEntry {
  name: string;
}

/** Throws BAD_USAGE for a name that the table lacks. */
export function knownAgent(name: string): KnownAgent {
  const entry = Object.hasOwn(AGENTS, name) ? AGENTS[name] : undefined;
  if (entry) return { name, ...entry };

  const fix = `Choose ${AGENT_CHOICES}. Any other agent runs through --agent-acp or --agent-command.`;
  throw usageError(`there is no agent named ${JSON.stringify(name)}`, fix);
}

/** It works on npm 10 to 12. Without the flag, npm 12 reports success and leaves a program that does not start. */
export function installCommand(agent: AgentEntry): string {
  const scripts = agent.needsInstallScript ? ` --allow-scripts=${agent.package}` : '';
  return `npm install --global ${agent.package}@${agent.version}${scripts}`;
}

/** The agent's credentials that `env` sets. The first is the one that is billed. */
export function credentialsIn({ credentials }: AgentEntry, env: Environment): Credential[] {
  return credentials.filter(({ variable }) => !/^(?:0|false)?$/i.test(env[variable] ?? ''));
}

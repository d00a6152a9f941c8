// Agents that speak the Agent Client Protocol: those of the table, and any command.

import { type Environment, scrubEnvironment } from '../../process/environment.js';
import { findCommand } from '../../process/find-command.js';
import type { Agent, AgentFailure, AgentSession, SessionOptions } from '../agent.js';
import type { AcpStart } from '../entry.js';
import { cliFailure } from '../failure.js';
import type { KnownAgent } from '../known-agents.js';
import { checkProgram, notInstalled } from '../program.js';
import { traitsOf } from '../traits.js';
import { AcpSession } from './acp-session.js';

const COMMAND_TITLE = 'the ACP agent';

/**
 * Refuses an agent that would load an unvetted checkout's hooks. A session with no tools is allowed, because it starts
 * outside the checkout or is the operator's own command.
 */
function refusal(
  agent: KnownAgent | undefined,
  { ignoreCheckoutSettings, noTools }: Pick<SessionOptions, 'ignoreCheckoutSettings' | 'noTools'>,
): AgentFailure | undefined {
  if (!ignoreCheckoutSettings || noTools || agent?.can.ignoreCheckout) return undefined;

  const why = agent ? `${agent.name} cannot be told` : `Epicycle cannot tell ${COMMAND_TITLE}`;
  const words = `${why} to ignore the checkout's hooks and plugins, so a branch could run its own code with the model's key`;
  return cliFailure(agent, 'unvetted-checkout', words);
}

function failedSession(failure: AgentFailure): AgentSession {
  return { send: async () => ({ ok: false, failure, cost: undefined }), close: async () => {} };
}

export function acpAgent(agent: KnownAgent, start: AcpStart, fullEnv: Environment): Agent {
  const env = scrubEnvironment(fullEnv);

  return {
    ...traitsOf(agent),
    open(options): AgentSession {
      const program = findCommand(agent.name, env);
      const refused = refusal(agent, options);
      if (refused || !program) return failedSession(refused ?? notInstalled(agent));

      const command = [...program, ...start.args(options)] as const;
      const sessionEnv = { ...env, ...start.env?.(options, env), EPICYCLE_PASS: options.pass };
      return new AcpSession({ ...start, agent, title: agent.name, command, env: sessionEnv }, options);
    },
    preflight: async (options) =>
      refusal(agent, options) ?? checkProgram({ agent, cwd: options.cwd, env }, options.signal),
  };
}

/** `command` runs through the shell. What it reports of cost and tokens is counted, but no budget can rely on that. */
export function acpCommandAgent(command: string, fullEnv: Environment): Agent {
  return {
    name: 'acp',
    title: COMMAND_TITLE,
    reportsCost: false,
    needsFolders: true,
    open(options): AgentSession {
      const refused = refusal(undefined, options);
      if (refused) return failedSession(refused);

      const env = { ...scrubEnvironment(fullEnv), EPICYCLE_PASS: options.pass, EPICYCLE_MODEL: options.model };
      const launch = { agent: undefined, title: COMMAND_TITLE, command, env };
      return new AcpSession({ ...launch, modelBy: 'protocol', errorsAsText: true }, options);
    },
    preflight: async (options) => refusal(undefined, options),
  };
}

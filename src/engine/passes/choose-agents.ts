import type { Agent } from '../../agents/agent.js';
import { selectAgent } from '../../agents/select-agent.js';
import type { AgentName } from '../../base/config.js';
import { usageError } from '../../base/errors.js';
import type { Environment } from '../../process/environment.js';
import type { Agents } from '../ports.js';

/** Who works. With neither `name` nor `command`, it is the first agent on PATH. */
export interface AgentChoice {
  name: AgentName | undefined;
  command: string | undefined;
  model: string | undefined;
}

export type AgentChoices = Record<keyof Agents, AgentChoice>;

export function chooseAgents({ implementer, reviewer }: AgentChoices, env: Environment): Agents {
  const select = ({ name, command }: AgentChoice): Agent => selectAgent([{ agent: name, command }], env);
  return { implementer: select(implementer), reviewer: select(reviewer) };
}

export function agentTitle({ name }: Agent): string {
  return name === 'command' ? 'the agent command' : name;
}

/** If an agent reports no cost, a run could pass its cost budget and nobody would know. */
export function refuseUnmeasuredBudget({ implementer, reviewer }: Agents, maxCost: number | undefined): void {
  const unmeasured = [implementer, reviewer].find(({ reportsCost }) => !reportsCost);
  if (maxCost === undefined || !unmeasured) return;

  throw usageError(
    `a cost budget is set, but ${agentTitle(unmeasured)} reports no cost`,
    'Remove --max-cost and `converge.max-cost`, and limit the run with --timeout and MAX_CYCLES. Or use claude for every pass.',
  );
}

import { selectAgent } from '../agents/select-agent.js';
import { usageError } from '../base/errors.js';
import type { AgentChoice, ConvergeSettings } from '../loops/story/settings.js';
import type { Environment } from '../process/environment.js';
import { agentTitle, failureStop } from './conversation.js';
import type { Agents } from './ports.js';
import type { Run } from './run.js';
import type { Stop } from './stops.js';

export function chooseAgents({ implementer, reviewer }: ConvergeSettings, env: Environment): Agents {
  const select = ({ name, command }: AgentChoice): Agents['reviewer'] => selectAgent([{ agent: name, command }], env);
  return { implementer: select(implementer), reviewer: select(reviewer) };
}

/** A budget that nothing measures would be passed in silence. */
export function refuseBlindBudget({ implementer, reviewer }: Agents, { maxCost }: ConvergeSettings): void {
  const blind = [implementer, reviewer].find(({ reportsCost }) => !reportsCost);
  if (maxCost === undefined || !blind) return;
  throw usageError(
    `a cost budget is set, but ${agentTitle(blind)} reports no cost`,
    'Remove --max-cost and `converge.max-cost`, and limit the run with --timeout and MAX_CYCLES. Or use claude for every pass.',
  );
}

/** Finds out before the first paid pass that the reviewer, too, can run. */
export async function preflight(run: Run, { implementer, reviewer }: Agents): Promise<Stop | undefined> {
  const agents = implementer.name === reviewer.name ? [implementer] : [implementer, reviewer];
  const check = async (signal: AbortSignal): Promise<Stop | undefined> => {
    for (const agent of agents) {
      const failure = await agent.preflight?.({ cwd: run.parts.workspace.root, signal });
      if (failure) return failureStop(failure, `check of ${agent.name}`);
    }
    return undefined;
  };
  const { result, cut } = await run.bounded(check);
  return cut ?? result;
}

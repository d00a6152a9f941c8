import type { Agent } from '../../agents/agent.js';
import { selectAgent } from '../../agents/select-agent.js';
import { usageError } from '../../base/errors.js';
import type { Environment } from '../../process/environment.js';
import type { Budgets } from '../budgets.js';
import type { Agents } from '../ports.js';

/** Who works. With no `name`, `command` or `acp`, it is the first agent on PATH. */
export interface AgentChoice {
  name: string | undefined;
  command: string | undefined;
  /** A shell command that speaks the Agent Client Protocol. */
  acp?: string | undefined;
  model: string | undefined;
}

export type AgentChoices = Record<keyof Agents, AgentChoice>;

export function chooseAgents({ implementer, reviewer }: AgentChoices, env: Environment): Agents {
  const select = ({ name, command, acp }: AgentChoice): Agent => selectAgent([{ agent: name, command, acp }], env);
  return { implementer: select(implementer), reviewer: select(reviewer) };
}

export function agentTitle({ name, title }: Agent): string {
  return title ?? name;
}

const MEASURED_BUDGETS = [
  { key: 'max-cost', setting: 'maxCost', measure: 'reportsCost', noun: 'cost', unit: 'cost' },
  { key: 'max-tokens', setting: 'maxTokens', measure: 'reportsTokens', noun: 'token', unit: 'tokens' },
] as const;

type BudgetKey = (typeof MEASURED_BUDGETS)[number]['key'];

interface BudgetSettings extends AgentChoices, Pick<Budgets, 'maxCost' | 'maxTokens'> {
  /** What came from flags or inputs. */
  given: Partial<
    Record<BudgetKey | 'agent' | 'agent-command' | 'agent-acp' | 'reviewer' | 'reviewer-command', unknown>
  >;
}

/** Whether a flag or an input chose each agent, and not the config. */
function chosenByFlag({ given, implementer, reviewer }: BudgetSettings): Record<keyof Agents, boolean> {
  const implementerIs = Boolean(given.agent ?? given['agent-command'] ?? given['agent-acp']);
  const isSameAgent = implementer.name === reviewer.name && implementer.command === reviewer.command;
  return {
    implementer: implementerIs,
    reviewer: Boolean(given.reviewer ?? given['reviewer-command']) || (isSameAgent && implementerIs),
  };
}

/**
 * If an agent reports no cost, a run could pass its cost budget and nobody would know, so this throws. The same goes
 * for tokens. A budget in the config was not written for an agent that a flag chose, and then this returns a warning.
 */
export function checkBudgets(agents: Agents, settings: BudgetSettings): string[] {
  const warnings = new Set<string>();

  for (const { key, setting, measure, noun, unit } of MEASURED_BUDGETS) {
    if (settings[setting] === undefined) continue;

    for (const role of ['implementer', 'reviewer'] as const) {
      if (agents[role][measure]) continue;

      const gap = `${agentTitle(agents[role])} reports no ${unit}`;
      if (settings.given[key] !== undefined || !chosenByFlag(settings)[role]) {
        const fix = `Give --${key} none, and limit the run with --timeout and MAX_CYCLES. Or choose an agent that reports ${unit} for every pass.`;
        throw usageError(`a ${noun} budget is set, but ${gap}`, fix);
      }
      warnings.add(`\`converge.${key}\` cannot limit every pass, because ${gap}. The time budgets still hold.`);
    }
  }
  return [...warnings];
}

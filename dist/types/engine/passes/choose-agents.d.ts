import type { Agent } from '../../agents/agent.js';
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
export declare function chooseAgents({ implementer, reviewer }: AgentChoices, env: Environment): Agents;
export declare function agentTitle({ name, title }: Agent): string;
declare const MEASURED_BUDGETS: readonly [{
    readonly key: "max-cost";
    readonly setting: "maxCost";
    readonly measure: "reportsCost";
    readonly noun: "cost";
    readonly unit: "cost";
}, {
    readonly key: "max-tokens";
    readonly setting: "maxTokens";
    readonly measure: "reportsTokens";
    readonly noun: "token";
    readonly unit: "tokens";
}];
type BudgetKey = (typeof MEASURED_BUDGETS)[number]['key'];
interface BudgetSettings extends AgentChoices, Pick<Budgets, 'maxCost' | 'maxTokens'> {
    /** What came from flags or inputs. */
    given: Partial<Record<BudgetKey | 'agent' | 'agent-command' | 'agent-acp' | 'reviewer' | 'reviewer-command', unknown>>;
}
/**
 * If an agent reports no cost, a run could pass its cost budget and nobody would know, so this throws. The same goes
 * for tokens. A budget in the config was not written for an agent that a flag chose, and then this returns a warning.
 */
export declare function checkBudgets(agents: Agents, settings: BudgetSettings): string[];
export {};

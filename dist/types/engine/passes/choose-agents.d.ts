import type { Agent } from '../../agents/agent.js';
import type { AgentName } from '../../base/config.js';
import type { Environment } from '../../process/environment.js';
import type { Agents } from '../ports.js';
/** Who works. With neither `name` nor `command`, it is the first agent on PATH. */
export interface AgentChoice {
    name: AgentName | undefined;
    command: string | undefined;
    model: string | undefined;
}
export type AgentChoices = Record<keyof Agents, AgentChoice>;
export declare function chooseAgents({ implementer, reviewer }: AgentChoices, env: Environment): Agents;
export declare function agentTitle({ name }: Agent): string;
/** If an agent reports no cost, a run could pass its cost budget and nobody would know. */
export declare function refuseUnmeasuredBudget({ implementer, reviewer }: Agents, maxCost: number | undefined): void;

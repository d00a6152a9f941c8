import type { ConvergeConfig } from '../../base/config.js';
import type { AgentChoices } from './choose-agents.js';
export interface AgentInputs {
    agent?: string | undefined;
    model?: string | undefined;
    reviewer?: string | undefined;
    'reviewer-model'?: string | undefined;
    'agent-command'?: string | undefined;
    'agent-acp'?: string | undefined;
    'reviewer-command'?: string | undefined;
}
/** `given` has no empty values. A model in the config belongs to the agent that the config names, and to no other. */
export declare function resolveAgentChoices(given: AgentInputs, config: ConvergeConfig): AgentChoices;

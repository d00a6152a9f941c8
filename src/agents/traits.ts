import type { Agent } from './agent.js';
import type { KnownAgent } from './known-agents.js';

/** What the engine needs to know of an agent from the table, whichever adapter starts it. */
export function traitsOf({ name, can }: KnownAgent): Omit<Agent, 'open' | 'preflight'> {
  return { name, reportsCost: can.cost, reportsTokens: can.tokens, needsFolders: true };
}

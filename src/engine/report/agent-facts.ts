import type { FailureKind } from '../../agents/agent.js';
import { dollars } from '../../base/text.js';
import type { Run } from '../run.js';
import type { Stop } from '../stops.js';

/** What a report says of its agents. Each key is absent where it does not apply. */
export interface AgentFacts {
  /** Input and output, cached input included. */
  tokens?: number | undefined;
  /** How often an agent that reports cost ended without doing so. `costUsd` leaves those out. */
  passesWithoutCost?: number | undefined;
  /** How the agent failed, where that ended the run. `isSetUpFailure` tells which kinds every story would meet. */
  failure?: FailureKind | undefined;
  /** When the usage limit that the run met ends, in ISO 8601. */
  resetsAt?: string | undefined;
}

export function agentFacts(run: Run, { failure, resetsAt }: Stop): AgentFacts {
  return { tokens: run.usage.tokens, passesWithoutCost: run.passesWithoutCost || undefined, failure, resetsAt };
}

/** What a report's notes say of the money and the tokens that the run used. */
export function spendingNotes({ parts, usage }: Run): string[] {
  const { maxCost } = parts.settings;
  const { costUsd = 0, tokens } = usage;
  const notes: string[] = [];

  if (maxCost !== undefined && costUsd > maxCost) {
    notes.push(`The agent's last call to its model took the cost to ${dollars(costUsd)}, over the budget.`);
  }
  if (tokens) notes.push(`The agents reported ${tokens.toLocaleString('en-US')} tokens, cached input included.`);
  return notes;
}

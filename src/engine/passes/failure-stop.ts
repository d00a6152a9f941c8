import type { AgentFailure } from '../../agents/agent.js';
import { type Budgets, outOfMoney, outOfTokens } from '../budgets.js';
import type { Stop } from '../stops.js';

/** A moment in ISO 8601, to the second. */
export function isoTime(date: number): string {
  return new Date(date).toISOString().replace(/\.\d+Z$/, 'Z');
}

/** The stop that an agent's failure causes. `who` is such as `claim in cycle 1`. */
export function failureStop(
  { kind, message, fix, resetsAt }: AgentFailure,
  who: string,
  { maxCost, maxTokens }: Pick<Budgets, 'maxCost' | 'maxTokens'>,
): Stop {
  if (kind === 'cost-cap' && maxCost !== undefined) return outOfMoney(maxCost);
  if (kind === 'token-cap' && maxTokens !== undefined) return outOfTokens(maxTokens);

  const isLimit = kind === 'usage-limit' || kind === 'rate-limit';
  if (!isLimit) return { reason: 'AGENT_FAILED', detail: `The ${who} failed: ${message}`, fix, failure: kind };

  const time = resetsAt === undefined ? undefined : isoTime(resetsAt);
  const detail = `The ${who} hit a usage limit${time ? `, which resets at ${time}` : ''}: ${message}`;
  return { reason: 'USAGE_LIMIT', detail, failure: kind, resetsAt: time };
}

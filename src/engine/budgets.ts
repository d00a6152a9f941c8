// The limits on a run's time and money, and the stops that they cause.
import { formatDuration } from '../base/duration.js';
import { dollars } from '../base/text.js';
import type { Stop } from './stops.js';

export interface Budgets {
  maxCycles: number;
  passTimeoutMs: number;
  timeoutMs: number;
  /** In US dollars. */
  maxCost: number | undefined;
  maxTokens?: number | undefined;
}

/** What a run has used so far. */
export interface Usage {
  elapsedMs: number;
  /** Undefined until an agent reports a cost. */
  costUsd: number | undefined;
  /** Undefined until an agent reports tokens. */
  tokens?: number | undefined;
  /** The signal or other cause, once the caller has aborted the run. */
  interruptedBy: string | undefined;
}

/** The total, or undefined when no cost is known. It is rounded, so that 0.7 + 0.1 reaches a budget of 0.8. */
export function totalCost(costs: readonly (number | undefined)[]): number | undefined {
  const known = costs.filter((cost) => cost !== undefined);
  if (known.length === 0) return undefined;

  return Number(known.reduce((sum, cost) => sum + cost).toFixed(8));
}

export function interruption(cause: string): Stop {
  return { reason: 'INTERRUPTED', detail: `The run was interrupted by ${cause}.` };
}

export function outOfTime(timeoutMs: number): Stop {
  return { reason: 'RUN_TIMEOUT', detail: `The run used up its time budget of ${formatDuration(timeoutMs)}.` };
}

export function outOfMoney(maxCost: number): Stop {
  return { reason: 'COST_BUDGET', detail: `The run used up its cost budget of ${dollars(maxCost)}.` };
}

export function outOfTokens(maxTokens: number): Stop {
  return { reason: 'TOKEN_BUDGET', detail: `The run used up its budget of ${maxTokens} tokens.` };
}

/** The stop that forbids any further work, if a limit has been reached. */
export function exhausted(
  { timeoutMs, maxCost, maxTokens }: Pick<Budgets, 'timeoutMs' | 'maxCost' | 'maxTokens'>,
  usage: Usage,
): Stop | undefined {
  if (usage.interruptedBy) return interruption(usage.interruptedBy);
  if (usage.elapsedMs >= timeoutMs) return outOfTime(timeoutMs);
  if (maxCost !== undefined && (usage.costUsd ?? 0) >= maxCost) return outOfMoney(maxCost);
  if (maxTokens !== undefined && (usage.tokens ?? 0) >= maxTokens) return outOfTokens(maxTokens);
  return undefined;
}

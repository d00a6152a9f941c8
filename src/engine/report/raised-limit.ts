// The limit that the command which continues a run doubles, because the next run would otherwise stop at it too.
import { DEFAULT_IDLE_TIMEOUT_MS } from '../../agents/turn-watch.js';
import { formatDuration } from '../../base/duration.js';
import type { Budgets } from '../budgets.js';
import type { LoopInputs } from '../settings.js';
import type { Stop } from '../stops.js';

export type RaisedLimit = Pick<LoopInputs, 'pass-timeout' | 'timeout' | 'idle-timeout' | 'max-cost' | 'max-tokens'>;

type Limits = Omit<Budgets, 'maxCycles'> & { idleTimeoutMs?: number | undefined };

/** At least a second, because a tiny duration is printed as `0s`, which no flag accepts. */
export function twiceAsLong(ms: number): string {
  return formatDuration(Math.max(2 * ms, 1000));
}

/**
 * Every run gets its money and its tokens anew. So those budgets stay as they are if the run `finishedWork`, which
 * means a pass other than a review: the next run then starts further on.
 */
export function raisedLimit(
  { reason, failure }: Pick<Stop, 'reason' | 'failure'>,
  { passTimeoutMs, timeoutMs, idleTimeoutMs = DEFAULT_IDLE_TIMEOUT_MS, maxCost, maxTokens }: Limits,
  finishedWork: boolean,
): RaisedLimit | undefined {
  if (reason === 'PASS_TIMEOUT') return { 'pass-timeout': twiceAsLong(passTimeoutMs) };
  if (reason === 'RUN_TIMEOUT') return { timeout: twiceAsLong(timeoutMs) };
  if (failure === 'silence') return { 'idle-timeout': twiceAsLong(idleTimeoutMs) };
  if (finishedWork) return undefined;

  if (reason === 'COST_BUDGET' && maxCost) return { 'max-cost': 2 * maxCost };
  if (reason === 'TOKEN_BUDGET' && maxTokens) return { 'max-tokens': 2 * maxTokens };
  return undefined;
}

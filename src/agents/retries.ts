// Decides whether a failed pass is tried again, and after how long. It reads no clock and starts nothing.
import { type AgentFailure, isPassing } from './agent.js';

/** How long a run bears with its agents. */
export interface Patience {
  /** How often one pass is tried again after a passing failure. */
  retries: number;
  /** The wait before the first retry. */
  retryDelayMs: number;
  /** Undefined leaves it to the agent: on for an adapter, and off for a command. 0 is off. */
  idleTimeoutMs: number | undefined;
  waitForLimit: boolean;
}

/** `late-limit` is a usage limit that still holds although its reset time has passed. */
export interface Wait {
  cause: 'failure' | 'limit' | 'late-limit';
  ms: number;
}

/** From the default of 3s, three retries span just over a minute, which is how long most rate limits last. */
const BACKOFF_FACTOR = 4;
const LONGEST_BACKOFF_MS = 5 * 60_000;

const LIMIT_MARGIN_MS = 1000;
/** Codex cuts the seconds off a reset time, and a provider's clock may differ from ours. */
const LATE_LIMIT_WAITS_MS = [2000, 10_000, 50_000, 120_000];

function backoff({ retries, retryDelayMs }: Patience, earlier: readonly Wait[]): Wait | undefined {
  const used = earlier.filter(({ cause }) => cause === 'failure').length;
  if (used >= retries) return undefined;

  const longest = Math.max(LONGEST_BACKOFF_MS, retryDelayMs);
  return { cause: 'failure', ms: Math.min(retryDelayMs * BACKOFF_FACTOR ** used, longest) };
}

function limitWait(msToReset: number, earlier: readonly Wait[]): Wait | undefined {
  if (msToReset > 0) return { cause: 'limit', ms: msToReset + LIMIT_MARGIN_MS };

  const sinceReset = earlier.slice(earlier.findLastIndex(({ cause }) => cause === 'limit') + 1);
  const ms = LATE_LIMIT_WAITS_MS[sinceReset.filter(({ cause }) => cause === 'late-limit').length];
  return ms === undefined ? undefined : { cause: 'late-limit', ms };
}

/** The wait before the next attempt, or undefined if there is to be none. `earlier` are this pass's waits so far. */
export function waitAfter(
  { kind, resetsAt }: AgentFailure,
  patience: Patience,
  earlier: readonly Wait[],
  date: number,
): Wait | undefined {
  if (isPassing(kind)) return backoff(patience, earlier);

  const canWait = kind === 'usage-limit' && patience.waitForLimit && resetsAt !== undefined;
  return canWait ? limitWait(resetsAt - date, earlier) : undefined;
}

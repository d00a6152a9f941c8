import { explainRefusal, isGitHubError, isRateLimit, type Refusal } from './errors.js';
import type { Route } from './routes.js';

/** Time, as the client sees it. Tests pass one that does not wait. */
export interface RetryClock {
  now(): number;
  /** Ends early, and without an error, when `signal` aborts. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
}

export interface RetryOptions {
  clock: RetryClock;
  /** The most that one call waits for rate limits, in all. A longer wait is an error at once. */
  maxRateLimitWaitMs: number;
  onWait: (message: string) => void;
  /** GitHub may refuse an installation's token for a few seconds after issuing it. */
  freshToken?: boolean;
}

const OUTAGE_WAITS_MS = [1000, 3000, 9000];
const MAX_RATE_LIMIT_RETRIES = 4;

/** The order of GitHub's advice: `retry-after`, then the reset time, then a minute that doubles. */
function rateLimitWait({ headers }: Refusal, retries: number, now: number): number {
  const asked = Number(headers['retry-after']);
  if (asked >= 0) return asked * 1000;
  const reset = Number(headers['x-ratelimit-reset']);
  if (headers['x-ratelimit-remaining'] === '0' && reset > 0) return Math.max(0, reset * 1000 - now) + 1000;
  return 60_000 * 2 ** retries;
}

export type Attempt<T> = { reply: T } | { refusal: Refusal };

/** A rate-limited call did nothing, so any call is sent again. After an outage, only a repeatable one is. */
export async function withRetries<T>(
  route: Omit<Route, 'endpoint'>,
  attempt: () => Promise<Attempt<T>>,
  { clock, maxRateLimitWaitMs, onWait, freshToken }: RetryOptions,
): Promise<T> {
  let outages = 0;
  let limits = 0;
  let waited = 0;
  for (;;) {
    const outcome = await attempt();
    if ('reply' in outcome) return outcome.reply;
    const error = explainRefusal(outcome.refusal, route);
    let wait: number | undefined;
    if (isRateLimit(outcome.refusal)) {
      wait = rateLimitWait(outcome.refusal, limits++, clock.now());
      waited += wait;
      if (waited > maxRateLimitWaitMs || limits > MAX_RATE_LIMIT_RETRIES) throw error;
    } else if (
      error.code === 'GITHUB_UNAVAILABLE' ? route.repeatable : error.code === 'GITHUB_BAD_TOKEN' && freshToken
    ) {
      wait = OUTAGE_WAITS_MS[outages++];
    }
    if (wait === undefined) throw error;
    onWait(`${error.message}. Trying again in ${Math.ceil(wait / 1000)}s.`);
    await clock.sleep(wait);
  }
}

/** Makes a write that must not be doubled. After a 5xx it is sent again only if `findLanded` finds no trace of it. */
export async function writeOnce<T>(
  clock: RetryClock,
  write: () => Promise<T>,
  findLanded: () => Promise<T | undefined>,
): Promise<T> {
  for (let outages = 0; ; outages++) {
    try {
      return await write();
    } catch (error) {
      const uncertain = isGitHubError(error, 'GITHUB_UNAVAILABLE');
      if (!uncertain && outages === 0) throw error;
      // A refusal after an outage may be the first attempt's doing, had that landed late.
      if (uncertain) await clock.sleep(OUTAGE_WAITS_MS[outages] ?? 1000);
      const landed = await findLanded();
      if (landed !== undefined) return landed;
      if (!uncertain || outages >= OUTAGE_WAITS_MS.length) throw error;
    }
  }
}

import { Octokit } from '@octokit/rest';
import type { Refusal } from './errors.js';
import type { Attempt } from './retry.js';

export interface Reply<T> {
  status: number;
  headers: Record<string, string | undefined>;
  data: T;
}

/** With `renew`, it must not answer from a cache. */
export type TokenSource = (options: { renew: boolean }) => Promise<string>;

export interface Sending {
  baseUrl: string;
  token: string | TokenSource;
  /** Whether the token that was used last has been refused. */
  renew?: boolean;
  fetch: typeof fetch | undefined;
}

const TIMEOUT_MS = 60_000;

/** GitHub reports GraphQL's failures under status 200. These are the statuses that REST would have used. */
const GRAPHQL_STATUS = new Map([
  ['FORBIDDEN', 403],
  ['INSUFFICIENT_SCOPES', 403],
  ['NOT_FOUND', 404],
  ['RATE_LIMITED', 429],
  ['RATE_LIMIT', 429],
  ['INTERNAL', 502],
  ['SERVICE_UNAVAILABLE', 503],
]);

const silent = (): void => {};

// Without the retry and throttling plugins: the first repeats writes, and the second spaces them across the whole
// process, so that one busy repository would delay every other.
const octokit = new Octokit({
  userAgent: 'epicycle',
  log: { debug: silent, info: silent, warn: silent, error: silent },
});

function refusalOf(error: unknown): Refusal {
  const { name, message, response } = error as Error & { response?: Reply<{ message?: string; errors?: unknown }> };
  if (name !== 'HttpError' && name !== 'AbortError' && name !== 'TimeoutError') throw error;
  if (!response) return { status: 0, words: message, headers: {} };
  const { status, headers, data } = response;
  const details = Array.isArray(data?.errors) ? data.errors : [];
  const reasons = details.map((detail) => (typeof detail === 'string' ? detail : (detail?.message ?? detail?.code)));
  // A proxy's error page is HTML, which helps nobody.
  return { status, headers, words: [data?.message ?? 'no message', ...reasons].filter(Boolean).join(': ') };
}

/** One HTTP exchange. `manual` hands back a redirect in place of following it. */
export async function send<T>(
  { baseUrl, token, renew = false, fetch }: Sending,
  endpoint: string,
  parameters: object,
  redirect: 'follow' | 'manual' = 'follow',
): Promise<Attempt<Reply<T>>> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const reply = (await octokit.request(endpoint, {
      ...parameters,
      baseUrl,
      headers: {
        authorization: `token ${typeof token === 'string' ? token : await token({ renew })}`,
        'x-github-api-version': '2022-11-28',
      },
      request: { fetch, redirect, signal: timeout.signal },
    })) as Reply<T>;
    // Octokit turns a body that broke off into text.
    const garbled = typeof reply.data === 'string' && (reply.status === 200 || reply.status === 201);
    return garbled ? { refusal: { status: 0, words: 'the reply is not JSON', headers: {} } } : { reply };
  } catch (error) {
    return { refusal: refusalOf(error) };
  } finally {
    clearTimeout(timer);
  }
}

export async function sendGraphql<T>(sending: Sending, url: string, body: object): Promise<Attempt<T>> {
  const outcome = await send<{ data: T; errors?: { type?: string; message: string }[] }>(sending, `POST ${url}`, body);
  if ('refusal' in outcome) return outcome;
  const { data, headers } = outcome.reply;
  const [error] = data.errors ?? [];
  if (!error) return { reply: data.data };
  const status = GRAPHQL_STATUS.get(error.type ?? '') ?? (/^something went wrong/i.test(error.message) ? 502 : 422);
  return { refusal: { status, headers, words: error.type ? `${error.type}: ${error.message}` : error.message } };
}

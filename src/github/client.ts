import { setTimeout as sleep } from 'node:timers/promises';
import { atMost } from '../base/at-most.js';
import { usageError } from '../base/errors.js';
import { isAboutToken } from './errors.js';
import { type Attempt, type RetryClock, type RetryOptions, withRetries } from './retry.js';
import { forJob, ROUTES, type Route, type RouteName } from './routes.js';
import { type Reply, type Sending, send, sendGraphql, type TokenSource } from './transport.js';

export interface GitHubUrls {
  apiUrl: string;
  graphqlUrl: string;
  serverUrl: string;
}

export interface GitHubOptions extends Partial<GitHubUrls>, Partial<Omit<RetryOptions, 'freshToken'>> {
  /** `owner/name`. */
  repository: string;
  /** A function is asked before every call, so that it can renew an installation's token. */
  token: string | TokenSource;
  /** The scopes that the job goes on to write, such as `contents`. An error asks for those at that level. */
  writes?: readonly string[] | undefined;
  /** Whom the token acts as, such as `github-actions[bot]`. Without it, GitHub is asked once, when it matters. */
  login?: string | (() => Promise<string>) | undefined;
  /** For a proxy. */
  fetch?: typeof fetch | undefined;
}

/** One repository, as one token sees it. The other modules of this folder are functions over it. */
export interface GitHub {
  owner: string;
  /** `owner/name`. */
  repository: string;
  /** The repository's web page. */
  url: string;
  clock: RetryClock;
  fetch: typeof fetch;
  login(): Promise<string>;
  /** Of the token's hourly allowance, as GitHub last said. Infinite where it sets no limit. */
  callsLeft(): number;
  request<T>(route: RouteName, parameters?: object, redirect?: 'manual'): Promise<Reply<T>>;
  /** Each page of a list, fetched as it is asked for. */
  pages<T>(route: RouteName, parameters?: object): AsyncGenerator<T>;
  graphql<T>(route: Omit<Route, 'endpoint'>, query: string, variables?: object): Promise<T>;
}

/** GitHub's secondary limit is 100 calls at once. */
const CALLS_AT_ONCE = 12;

const REAL_CLOCK: RetryClock = {
  now: Date.now,
  sleep: (ms, signal) => sleep(ms, undefined, { signal }).catch(() => {}),
};

const withoutSlash = (url: string): string => (url.endsWith('/') ? url.slice(0, -1) : url);

/** The three addresses, from whichever of them are known. Enterprise Server keeps its API under `/api/v3`. */
function completeUrls(known: Partial<Record<keyof GitHubUrls, string | undefined>>): GitHubUrls {
  const server = withoutSlash(known.serverUrl || '');
  const apiOfServer = /^$|:\/\/(github\.com|[^/]+\.ghe\.com)$/.test(server)
    ? (server || 'https://github.com').replace('://', '://api.')
    : `${server}/api/v3`;
  const apiUrl = withoutSlash(known.apiUrl || apiOfServer);
  return {
    apiUrl,
    graphqlUrl: known.graphqlUrl || `${apiUrl.replace(/\/api\/v3$/, '/api')}/graphql`,
    serverUrl: server || apiUrl.replace(/\/api\/v3$/, '').replace('://api.', '://'),
  };
}

/** The addresses that a runner gives its jobs. */
export function urlsFromEnv(env: Record<string, string | undefined>): GitHubUrls {
  const { GITHUB_API_URL: apiUrl, GITHUB_GRAPHQL_URL: graphqlUrl, GITHUB_SERVER_URL: serverUrl } = env;
  return completeUrls({ apiUrl, graphqlUrl, serverUrl });
}

/** Makes no call by itself. */
export function connect(options: GitHubOptions): GitHub {
  const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(options.repository) ?? [];
  if (!owner || !repo) {
    throw usageError(`${JSON.stringify(options.repository)} is not a repository`, 'Give it as `owner/name`.');
  }
  const urls = completeUrls(options);
  const retry: RetryOptions = {
    clock: options.clock ?? REAL_CLOCK,
    maxRateLimitWaitMs: options.maxRateLimitWaitMs ?? 5 * 60_000,
    onWait: options.onWait ?? (() => {}),
    freshToken: typeof options.token !== 'string',
  };
  const inTurn = atMost(CALLS_AT_ONCE);
  const sending: Sending = { baseUrl: urls.apiUrl, token: options.token, fetch: options.fetch };
  const askLogin = async (): Promise<string> => {
    if (options.login) return typeof options.login === 'string' ? options.login : options.login();
    const route = { action: 'learn whose token this is', needs: 'metadata: read', repeatable: true };
    return (await github.graphql<{ viewer: { login: string } }>(route, 'query { viewer { login } }')).viewer.login;
  };
  let login: Promise<string> | undefined;
  let callsLeft = Number.POSITIVE_INFINITY;

  /** A token can be revoked, or its App granted more, before it expires. So the first refusal gets a new one. */
  const call = <T>(route: Omit<Route, 'endpoint'>, exchange: (sending: Sending) => Promise<Attempt<T>>): Promise<T> => {
    let mayRenew = typeof options.token !== 'string';

    const attempt = async (): Promise<Attempt<T>> => {
      const outcome = await inTurn(() => exchange(sending));
      if (!mayRenew || !('refusal' in outcome) || !isAboutToken(outcome.refusal)) return outcome;

      mayRenew = false;
      return inTurn(() => exchange({ ...sending, renew: true }));
    };
    return withRetries(forJob(route, options.writes ?? []), attempt, retry);
  };

  const github: GitHub = {
    owner,
    repository: options.repository,
    url: `${urls.serverUrl}/${options.repository}`,
    clock: retry.clock,
    fetch: options.fetch ?? fetch,
    login: () => {
      login ??= askLogin().catch((error) => {
        login = undefined;
        throw error;
      });
      return login;
    },
    callsLeft: () => callsLeft,
    async request<T>(name: RouteName, parameters = {}, redirect?: 'manual'): Promise<Reply<T>> {
      const route = ROUTES[name];
      const all = { owner, repo, ...parameters };
      const reply = await call(route, (through) => send<T>(through, route.endpoint, all, redirect));

      callsLeft = Number(reply.headers['x-ratelimit-remaining'] ?? callsLeft);
      return reply;
    },
    async *pages<T>(name: RouteName, parameters = {}): AsyncGenerator<T> {
      // By number, not by the link's address: the token goes to no host but the configured one.
      for (let page = 1; ; page++) {
        const { data, headers } = await github.request<T>(name, { ...parameters, per_page: 100, page });
        yield data;
        if (!headers.link?.includes('rel="next"')) return;
      }
    },
    graphql: <T>(route: Omit<Route, 'endpoint'>, query: string, variables = {}) =>
      call(route, (through) => sendGraphql<T>(through, urls.graphqlUrl, { query, variables })),
  };
  return github;
}

/** Every item of a list, however many pages it has. */
export async function listAll<T>(github: GitHub, route: RouteName, parameters?: object): Promise<T[]> {
  const pages: T[][] = [];
  for await (const page of github.pages<T[]>(route, parameters)) pages.push(page);
  return pages.flat();
}

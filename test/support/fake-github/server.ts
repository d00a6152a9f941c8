import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { answerControl } from './control.js';
import { answerGit, GIT_PATH } from './git-http.js';
import { answerGraphql } from './graphql.js';
import type { Caller, Permissions } from './permissions.js';
import { Refusal } from './refusal.js';
import { FakeRepository, type RepositoryOptions } from './repository.js';
import { answerRest } from './rest.js';

export interface Failure {
  /** 0 drops the connection. */
  status?: number;
  message?: string;
  headers?: Record<string, string>;
  /** Whether the call takes effect before it fails. */
  landed?: boolean;
  times?: number;
}

function tokenOf(authorization = '') {
  const [scheme, value] = authorization.split(' ');
  return scheme.toLowerCase() === 'basic' ? Buffer.from(value, 'base64').toString().split(':')[1] : value;
}

/** GitHub on loopback. It runs in the test's process, so a client must not be run with a synchronous call. */
export class FakeGitHub {
  readonly dir = mkdtempSync(join(tmpdir(), 'epicycle-github-'));
  readonly repositories = new Map<string, FakeRepository>();
  readonly callers = new Map<string, Caller>();
  /** API calls: `{ line, status, login, body }`. A line is `POST /repos/acme/shop/pulls` or `POST /graphql viewer`. */
  readonly calls = [];
  /** Requests and replies that departed from GitHub's description, and the fake's own faults. */
  readonly violations: string[] = [];
  serverUrl: string;
  apiUrl: string;
  graphqlUrl: string;
  latencyMs = 0;
  /** False answers every dispatch with 204, as Enterprise Server does. */
  returnsRunIds: boolean;
  /** How long a new run is missing from the list of runs. */
  runListingLagMs = 0;
  /** True answers a lost commit race with FORBIDDEN, as GitHub sometimes does. */
  callsRacesForbidden = false;
  /** What is left of the hourly allowance. Undefined sets none, as on Enterprise Server. */
  callsLeft: number | undefined;
  /** What an installation's token gets. */
  appPermissions: Permissions = {};
  /** Is asked about every request, git's too. It may hold the request back, and may return a way for it to fail. */
  intercept:
    | ((request: { line: string; token: string; url: string; logged? }) => Promise<Failure | undefined>)
    | undefined;
  /** For a client in the same process: its waits move the fake's time on, and take none. */
  readonly clock = {
    now: () => this.now(),
    sleep: async (ms: number) => {
      this.advance(ms);
      await new Promise(setImmediate);
    },
  };

  private readonly server = createServer((request, response) =>
    this.serve(request, response).catch(() => response.destroy()),
  );
  private readonly rules = [];
  private lastId = 1000;
  private skewMs = 0;

  constructor(readonly enterprise = false) {
    this.returnsRunIds = !enterprise;
  }

  async start() {
    // Longer than a client keeps an idle connection, so that a busy machine does not see one close under a request.
    this.server.keepAliveTimeout = 600_000;
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.serverUrl = `http://127.0.0.1:${this.server.address().port}`;
    this.apiUrl = this.serverUrl + (this.enterprise ? '/api/v3' : '');
    this.graphqlUrl = this.serverUrl + (this.enterprise ? '/api/graphql' : '/graphql');
    return this;
  }

  async stop() {
    const closed = once(this.server.close(), 'close');
    this.server.closeAllConnections();
    await closed;
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 3 });
  }

  addRepository(options: RepositoryOptions = {}) {
    const repo = new FakeRepository(this, options);
    this.repositories.set(repo.name, repo);
    return repo;
  }

  /** Fails the next calls whose line matches. */
  fail(line: RegExp, { times = 1, ...failure }: Failure = {}) {
    this.rules.push({ line, times, failure: { status: 502, message: 'Server Error', ...failure } });
  }

  /** Runs `act`, and waits for it, just before the next matching calls take effect. This is how a test stages a race. */
  before(line: RegExp, act: () => unknown, times = 1) {
    this.rules.push({ line, times, act });
  }

  nextId = () => ++this.lastId;
  now = () => Date.now() + this.skewMs;
  /** Whole seconds, as GitHub gives them. */
  timestamp = () => new Date(this.now()).toISOString().replace(/\.\d+/, '');

  advance(ms: number) {
    this.skewMs += ms;
  }

  issueToken(caller: Caller) {
    const token = `ghs${'_'}${randomBytes(18).toString('hex')}`;
    this.callers.set(token, caller);
    return token;
  }

  callerOf(token: string) {
    if (!this.callers.has(token)) throw new Refusal(401, 'Bad credentials');
    return this.callers.get(token);
  }

  repositoryFor(caller: Caller, name: string) {
    return (caller.repository ?? name) === name ? this.repositories.get(name) : undefined;
  }

  private route(request, raw: Buffer) {
    const url = new URL(request.url, this.serverUrl);
    const { method, headers } = request;
    const call = { method, headers, url, raw, path: url.pathname, token: tokenOf(headers.authorization) };
    const line = `${method} ${call.path}`;
    if (call.path.startsWith('/_fake/')) return { line, answer: () => answerControl(this, call) };
    if (GIT_PATH.test(call.path)) return { line, answer: () => answerGit(this, call) };

    const body = raw.length > 0 ? JSON.parse(raw) : undefined;
    const logged = { login: this.callers.get(call.token)?.login, body };
    if (url.href === this.graphqlUrl) {
      const answer = () => ({ status: 200, body: answerGraphql(this, this.callerOf(call.token), body) });
      return { line: `POST /graphql ${/\{\s*(\w+)/.exec(body.query)[1]}`, logged, answer };
    }
    const path = url.href.startsWith(`${this.apiUrl}/`)
      ? (url.origin + url.pathname).slice(this.apiUrl.length)
      : '(outside the API)';
    return {
      line: `${method} ${decodeURIComponent(path)}`,
      logged,
      answer: () => answerRest(this, { ...call, path, body }),
    };
  }

  private async attempt(answer) {
    try {
      return await answer();
    } catch (error) {
      if (error instanceof Refusal)
        return { status: error.status, body: { message: error.message, errors: error.errors } };
      this.violations.push(error.message);
      return { status: 400, body: { message: error.message } };
    }
  }

  private async serve(request, response) {
    const { line, logged, answer } = this.route(request, await buffer(request));
    if (this.latencyMs > 0) await sleep(this.latencyMs);
    const take = (kind: string) =>
      this.rules.find((rule) => rule[kind] && rule.times > 0 && rule.line.test(line) && rule.times--);
    await take('act')?.act();
    const token = tokenOf(request.headers.authorization);
    const failure = take('failure')?.failure ?? (await this.intercept?.({ line, token, url: request.url, logged }));
    let reply = !failure || failure.landed ? await this.attempt(answer) : undefined;
    if (failure) reply = { status: failure.status, headers: failure.headers, body: { message: failure.message } };
    if (logged) this.calls.push({ line, status: reply.status, ...logged });
    if (reply.status === 0) return response.destroy();

    const isJson = reply.body !== undefined && !(reply.body instanceof Uint8Array);
    response.writeHead(reply.status, {
      ...(isJson && { 'content-type': 'application/json; charset=utf-8' }),
      ...reply.headers,
    });
    response.end(isJson ? JSON.stringify(reply.body) : reply.body);
  }
}

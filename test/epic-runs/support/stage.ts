// Jobs run side by side in this process, but only one moves at a time. A job stops before each of its requests, and the
// world chooses who goes next. So a seed fixes the order of all requests, and any request can be made to fail.
import type { Failure, FakeGitHub } from '../../support/fake-github/server.js';

/**
 * - `blip`: the request fails once, and has no effect.
 * - `lands`: it takes effect, and then fails.
 * - `outage`: it fails, and so does every repetition of it in that job.
 * - `dies`: the job's runner is lost just before it.
 */
export const FAULTS = ['blip', 'lands', 'outage', 'dies'] as const;

export interface Request {
  /** Such as `POST /repos/acme/shop/pulls`, `git fetch` or `git push`. */
  line: string;
  body: unknown;
  isGit: boolean;
  isWrite: boolean;
  tookEffect: boolean;
}

const UNAVAILABLE: Failure = { status: 502, message: 'Server Error' };
const NO_RUNNER: Failure = { status: 403, message: 'The runner of this job was lost' };

/** One job of a workflow run, or one delivery to the app. */
export class Job {
  readonly requests: Request[] = [];
  readonly log: string[] = [];
  /** As `needs.<job>.result` gives it. */
  result: string | undefined;
  token: string | undefined;
  /** `at` counts the job's requests from 0. */
  fault: { at: number; kind: (typeof FAULTS)[number] } | undefined;
  isDead = false;
  /** Set this to see git's transfers among the requests of a job that has no fault. */
  isWatched = false;
  hasStarted = false;

  private held: (() => void)[] = [];
  private handBack = () => {};
  private crash: Error | undefined;

  constructor(
    /** `comment`, `completion`, `agent`, `save`, `verify` or `advance`. */
    readonly name: string,
    /** The workflow run that it belongs to, if any. */
    readonly run,
    private readonly work: (job: Job) => Promise<string>,
    /** For a delivery: the comment's text, or how the run ended. */
    readonly about?: string,
  ) {}

  /** The same job before its start, for a world that has gone back in time. */
  copyFor(run) {
    return new Job(this.name, run, this.work, this.about);
  }

  /** Lets the job move until its next request, or its end. */
  async move() {
    const hasStopped = new Promise<void>((resolve) => {
      this.handBack = resolve;
    });

    if (!this.hasStarted) void this.start();
    for (const release of this.held.splice(0)) release();

    if (!this.result) await hasStopped;
    if (this.crash) throw this.crash;
  }

  /** Waits until the world chooses this job again. */
  pause() {
    if (this.result) return Promise.resolve();

    return new Promise<void>((resolve) => {
      this.held.push(resolve);
      this.handBack();
    });
  }

  private async start() {
    this.hasStarted = true;
    try {
      const result = await this.work(this);
      this.result = this.isDead ? 'failure' : result;
    } catch (error) {
      this.crash = error;
      this.result = 'failure';
    }

    for (const release of this.held.splice(0)) release();
    this.handBack();
  }

  async send(request: Omit<Request, 'tookEffect'>): Promise<Failure | undefined> {
    await this.pause();

    const failure = this.failureOf(request.line);
    this.requests.push({ ...request, tookEffect: !failure || failure.landed === true });
    return failure;
  }

  private failureOf(line: string): Failure | undefined {
    const { at, kind } = this.fault ?? {};
    const isDue = at === this.requests.length;
    if (isDue && kind === 'dies') this.isDead = true;

    if (this.isDead) return NO_RUNNER;
    if (isDue) return { ...UNAVAILABLE, landed: kind === 'lands' };
    return kind === 'outage' && this.requests[at]?.line === line ? UNAVAILABLE : undefined;
  }
}

/** A fetch counts as one request, which is its first. A push counts at the request that carries its commits. */
function gitVerb(line: string, service: string | undefined) {
  if (line.endsWith('/git-receive-pack')) return 'git push';
  return service === 'git-upload-pack' ? 'git fetch' : undefined;
}

/** Sends each request to the job that holds its token. */
export function routeRequests(fake: FakeGitHub, jobWith: (token: string) => Job | undefined) {
  fake.intercept = async ({ line, token, logged, url }) => {
    const job = jobWith(token);
    if (!job) return undefined;

    if (logged) {
      const isQuery = line.startsWith('POST /graphql') && !logged.body.query.trimStart().startsWith('mutation');
      return job.send({ line, body: logged.body, isGit: false, isWrite: !line.startsWith('GET') && !isQuery });
    }

    const verb = gitVerb(line, new URL(url, fake.serverUrl).searchParams.get('service'));
    return verb && job.send({ line: verb, body: undefined, isGit: true, isWrite: verb === 'git push' });
  };
}

// A repository on the fake GitHub in which comments are answered and dispatched runs are played, in a seeded order.
import { posix } from 'node:path';
import { withDefaults } from '../../../src/base/config.js';
import { CONVERGE_WORKFLOWS } from '../../../src/setup/converge-workflows.js';
import type { FakeRepository } from '../../support/fake-github/repository.js';
import { FakeGitHub } from '../../support/fake-github/server.js';
import { epicTree } from '../../support/tracker-fixtures.js';
import type { Script, Turn } from './agent.js';
import { playDelivery } from './app.js';
import { jobNamesOf, playComment, playJob } from './jobs.js';
import { branchesOf, refsOf, restoreRefs, withGitByPath } from './refs.js';
import { Job, routeRequests } from './stage.js';

export interface WorldOptions {
  /** The Depends cells of the tracker `shop`. Leave it out when `files` hold the plan. */
  depends?: string[];
  epic?: string;
  files?: Record<string, string>;
  /** The project's folder in the repository, which every step is then given as its `root`. */
  root?: string;
  /** The config file. By default, verify fails while a file in `src` holds the word BROKEN. */
  config?: Record<string, unknown>;
  /** Whether the app answers comments, and not the commands workflow. */
  app?: boolean;
  /** With a seed, jobs take turns request by request. With none, each runs to its end, the oldest first. */
  seed?: number;
  /** Whether git's transfers are among every job's requests, which is slower. */
  watchesGit?: boolean;
  script?: Script;
  /** Skips a loop that has run before on the same files. Only for agents that always do the same, with no budget. */
  repeatsWork?: boolean;
  /** Makes an agent's job dishonest: `inputs` replace those of its loop, and `edit` returns files for its artifact. */
  forge?: (run) => { inputs?: object; edit?: (files: Record<string, Buffer>) => object } | undefined;
  /** Whether the project's set-up fails in this run's verify job. */
  setUpFails?: (run) => boolean;
}

const CHECK = '! grep -rn BROKEN src\n';

/** How far the fake's clock moves when a job ends. */
const JOB_MS = { agent: 10 * 60_000, verify: 60_000 };
const SHORT_JOB_MS = 5000;

/** How often a seeded world lets another job move between two requests of one. */
const SWITCH_CHANCE = 0.3;

/** A chain that does not end fails the test at this many jobs. */
const MOST_JOBS = 1000;

export function randomFrom(seed: number) {
  let state = Math.imul(seed, 0x9e3779b9);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

function filesOf({ depends, files, config = {}, app = false, root = '.' }: WorldOptions) {
  const file = { ...config, converge: { verify: 'sh test/check.sh', ...config.converge } };
  const setup = { agent: 'claude', defaultBranch: 'main', bot: app, config: withDefaults(file) };
  const workflows = CONVERGE_WORKFLOWS.map(({ file, render }) => [`.github/workflows/${file}`, render(setup)]);
  const rows = depends?.map((cell) => ({ depends: cell }));

  const project = {
    '.github/epicycle.yml': JSON.stringify(file),
    'test/check.sh': CHECK,
    'src/cart.txt': 'An empty cart.\n',
    ...(rows && epicTree('shop', rows)),
    ...files,
  };
  const placed = Object.entries(project).map(([path, content]) => [posix.join(root, path), content]);
  return Object.fromEntries([...workflows, ...placed]);
}

export class World {
  readonly repo: FakeRepository;
  readonly epic: string;
  readonly branch: string;
  thread: number;
  readonly config;

  /** The jobs that have not ended, and those that have, in the order of their ends. */
  waiting: Job[] = [];
  ended: Job[] = [];
  turns: Turn[] = [];
  /** Each tip that the epic's branch has had, with how many jobs had ended by then. */
  tips: { commit: string; jobsEnded: number }[] = [];
  /** The commits that people have pushed, the first one included. */
  pushed: string[];
  /** What the app remembers between deliveries. */
  unlisted = new Set();
  /** For `repeatsWork`. Going back in time keeps these. */
  readonly artifacts = new Map();

  private random: (() => number) | undefined;
  private moving: Job | undefined;

  static async open(options: WorldOptions) {
    return new World(await new FakeGitHub().start(), options);
  }

  private constructor(
    readonly fake: FakeGitHub,
    readonly options: WorldOptions,
  ) {
    this.repo = fake.addRepository({ files: filesOf(options) });
    this.config = withDefaults(JSON.parse(this.repo.read(posix.join(options.root ?? '.', '.github/epicycle.yml'))));
    this.epic = options.epic ?? 'shop';
    this.branch = `epicycle/epic/${this.epic}`;
    this.thread = this.repo.openIssue().number;
    this.pushed = [this.repo.tip()];
    this.shuffle(options.seed);

    routeRequests(fake, (token) => token && this.waiting.find((job) => job.token === token));
  }

  /** From now on jobs take turns request by request, in the order that the seed gives. No seed ends that. */
  shuffle(seed: number | undefined) {
    this.random = seed === undefined ? undefined : randomFrom(seed);
  }

  /** Writes a comment, which the next `play` answers. */
  comment(body: string, { thread = this.thread, author = 'maintainer' } = {}) {
    const comment = this.repo.comment(thread, body, author);
    this.deliver(comment);
    return comment;
  }

  /** Sends a comment's event, perhaps for the second time. */
  deliver(comment) {
    const event = this.repo.events.issueComment(comment);
    const play = this.options.app ? playDelivery : playComment;
    this.waiting.push(new Job('comment', undefined, (job) => play(this, job, event), comment.body));
  }

  /** Tells the app that a run has ended, perhaps for the second time. */
  deliverCompletion(run) {
    const event = this.repo.events.workflowRunCompleted(run);
    this.waiting.push(new Job('completion', undefined, (job) => playDelivery(this, job, event), run.conclusion));
  }

  /** Writes a comment, and plays everything that follows from it. */
  async say(body: string, options = {}) {
    this.comment(body, options);
    await this.play();
  }

  /** A person's push. */
  push(files, branch = this.repo.defaultBranch) {
    this.pushed.push(this.repo.commit(branch, files));
  }

  /** Plays until no job is left. A job for which `hold` is true does not move, so that others overtake it. */
  async play({ until = (): unknown => false, hold = (_: Job): unknown => false } = {}) {
    for (this.queueJobs(); !until(); this.queueJobs()) {
      const job = this.choose(this.waiting.filter((each) => !hold(each) && !this.mustWait(each)));
      if (!job) return;

      await this.move(job);
    }
  }

  /** Moves one job on by one request. */
  async move(job: Job) {
    this.moving = job;
    if (job.run) job.run.status = 'in_progress';

    const needsHttp = this.options.watchesGit || job.isWatched || job.fault || job.isDead || this.random;
    await (needsHttp ? job.move() : withGitByPath(this.repo, () => job.move()));

    const commit = this.repo.tip(this.branch);
    if (commit !== this.tips.at(-1)?.commit) this.tips.push({ commit, jobsEnded: this.ended.length });
    if (job.result) this.end(job);
  }

  branches() {
    return branchesOf(this.repo);
  }

  /** The app takes a repository's deliveries one at a time. */
  private mustWait(job: Job) {
    return this.options.app && !job.run && !job.hasStarted && this.waiting.some((each) => !each.run && each.hasStarted);
  }

  private choose(jobs: Job[]) {
    const goesOn = jobs.includes(this.moving) && !(this.random?.() < SWITCH_CHANCE);
    return goesOn ? this.moving : jobs[Math.floor((this.random?.() ?? 0) * jobs.length)];
  }

  /** Gives each active run its next job. A run that a test has marked `isStuck` never leaves GitHub's queue. */
  private queueJobs() {
    for (const run of this.repo.runs) {
      if (run.status === 'completed' || run.isStuck || this.waiting.some((job) => job.run === run)) continue;

      run.results ??= {};
      run.jobsEndedBefore ??= this.ended.length;
      const name = jobNamesOf(run).find((each) => !run.results[each]);
      this.waiting.push(new Job(name, run, (job) => playJob(this, job)));
    }
  }

  private end(job: Job) {
    this.waiting = this.waiting.filter((each) => each !== job);
    this.ended.push(job);
    this.fake.advance(JOB_MS[job.name] ?? SHORT_JOB_MS);
    if (this.ended.length > MOST_JOBS) throw new Error('The chain of runs does not end.');

    const { run } = job;
    if (!run) return;

    run.results[job.name] = job.result;
    if (job.name !== jobNamesOf(run).at(-1)) return;

    const hasFailed = Object.values(run.results).includes('failure');
    this.repo.finishRun(run.id, (run.cancelRequested && 'cancelled') || (hasFailed ? 'failure' : 'success'));
    if (this.options.app) this.deliverCompletion(run);
  }

  /** Remembers this moment, at which no job may be under way. Returns the function that goes back to it. */
  snapshot() {
    const { repo, fake } = this;
    if (this.waiting.some((job) => job.hasStarted)) throw new Error('A job is under way.');

    const { threads, runs, statuses } = repo;
    const { turns, tips, pushed, unlisted } = this;
    const saved = structuredClone({ threads, runs, statuses, own: { turns, tips, pushed, unlisted } });
    const [ended, waiting] = [[...this.ended], [...this.waiting]];
    const [refs, now] = [refsOf(repo), fake.now()];

    return () => {
      const { own, ...hosted } = structuredClone(saved);
      Object.assign(repo, hosted);
      Object.assign(this, own, { ended: [...ended] });
      this.waiting = waiting.map((job) => job.copyFor(job.run && repo.run(job.run.id)));

      restoreRefs(repo, refs);
      fake.advance(now - fake.now());
    };
  }

  /** What happened, for reading when a test fails. */
  history() {
    const jobLines = ({ name, run, result, fault, requests, log }: Job) => [
      `${run ? `${run.id} ${run.inputs.request} ${run.inputs.story} ` : ''}${name}: ${result}`,
      ...(fault ? [`    FAULT ${fault.kind} at ${requests[fault.at]?.line}`] : []),
      ...log.filter((line) => !/^\[|^\*\*|^ {2}/.test(line)).map((line) => `    ${line.slice(0, 300)}`),
    ];
    const comments = this.repo.comments(this.thread).map(({ author, body }) => `\n--- ${author}\n${body}`);
    return [...this.ended.flatMap(jobLines), ...comments].join('\n');
  }
}

// A job's machine: its checkouts, and the Action's commands, which run in this process.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findCommand } from '../../../src/action/command-table.js';
import { readInputs } from '../../../src/action/inputs.js';
import type { ActionStep, Outcome } from '../../../src/action/step.js';
import { asEpicycleError, EXIT, formatError } from '../../../src/base/errors.js';
import { cleanEnv } from '../../support/environment.js';
import type { FakeEvent } from '../../support/fake-github/events.js';
import type { FakeRepository } from '../../support/fake-github/repository.js';
import { branchesOf } from './refs.js';
import type { Job } from './stage.js';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

export function writeFile(path: string, content: string | Uint8Array) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

export class Runner {
  readonly workspace: string;

  constructor(
    private readonly repo: FakeRepository,
    private readonly job: Job,
    private readonly event: Pick<FakeEvent, 'name' | 'payload'>,
    private readonly prefix = '.',
  ) {
    this.workspace = mkdtempSync(join(repo.fake.dir, 'runner-'));
  }

  path(name: string) {
    return join(this.workspace, name);
  }

  /** What `actions/checkout` leaves with `fetch-depth: 0`. It borrows the fake's objects, which is quicker than a clone. */
  checkOut(folder: string, ref: string) {
    const { git } = this.repo;
    const commit = git.resolve(ref);
    if (!commit) throw new Error(`There is no ${ref} to check out.`);

    const gitFile = (name: string) => this.path(`${folder}/.git/${name}`);
    writeFile(gitFile('HEAD'), `${commit}\n`);
    writeFile(gitFile('objects/info/alternates'), `${join(git.dir, 'objects')}\n`);
    for (const [branch, tip] of Object.entries(branchesOf(this.repo))) {
      writeFile(gitFile(`refs/remotes/origin/${branch}`), `${tip}\n`);
    }

    execFileSync('git', ['read-tree', '-u', '--reset', 'HEAD'], { cwd: this.path(folder), env: cleanEnv() });
  }

  /** The files in a folder, as `actions/upload-artifact` finds them. */
  filesIn(folder: string): Record<string, Buffer> {
    const names = existsSync(this.path(folder)) ? readdirSync(this.path(folder)) : [];
    return Object.fromEntries(names.map((name) => [name, readFileSync(this.path(`${folder}/${name}`))]));
  }

  upload(name: string, folder: string) {
    const files = this.filesIn(folder);
    if (!this.job.isDead && Object.keys(files).length > 0) this.repo.addArtifact(this.job.run.id, name, files);
  }

  /** What the Action's entry point would read from the runner, for a step with these inputs. */
  stepWith(inputs: Record<string, unknown>, ports: ActionStep['ports'] = {}): ActionStep {
    const { repo, job, event, workspace, prefix } = this;
    const trusted = inputs['trusted-root'] && join(inputs['trusted-root'], prefix);
    const given = Object.entries({ token: job.token, ...inputs, 'trusted-root': trusted });
    const env = cleanEnv({
      ...repo.env(),
      ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value ?? '')])),
      GITHUB_ACTOR: job.run?.actor,
      RUNNER_TEMP: workspace,
    });

    const id = job.run?.id ?? 1;
    const note = (text: string) => void job.log.push(text);
    return {
      inputs: readInputs(env),
      env,
      workspace,
      root: this.path(join(String(inputs.root ?? '.'), prefix)),
      prefix,
      ports: { clock: repo.fake.clock, ...ports },
      run: {
        eventName: event.name,
        payload: event.payload,
        repository: repo.name,
        repositoryUrl: repo.url,
        sha: repo.tip(),
        ref: `refs/heads/${repo.defaultBranch}`,
        id,
        attempt: 1,
        url: `${repo.url}/actions/runs/${id}`,
      },
      log: {
        info: note,
        notice: note,
        warning: note,
        error: (error) => note(formatError(error)),
        withCommandsStopped: (work) => work(),
      },
    };
  }

  /** Runs one of the Action's commands. An error that the Action would report as its own bug fails the test. */
  async action(inputs: Record<string, unknown>, ports?: ActionStep['ports']): Promise<Outcome> {
    const step = this.stepWith(inputs, ports);
    const listening = new Set(SIGNALS.flatMap((signal) => process.listeners(signal)));

    const outcome: Outcome = await findCommand(step.inputs.command)(step).catch((thrown) => {
      const error = asEpicycleError(thrown);
      return { result: error.code, exitCode: error.exitCode, summary: '', errors: [error] };
    });

    // A step expects its process to end, and leaves its listeners behind.
    for (const signal of SIGNALS) {
      for (const listener of process.listeners(signal)) if (!listening.has(listener)) process.off(signal, listener);
    }

    for (const error of outcome.errors ?? []) {
      if (error.exitCode === EXIT.bug) throw error.cause ?? error;
      step.log.error(error);
    }
    step.log.info(`${inputs.command}: ${outcome.result}`);
    return { ...outcome, failed: outcome.failed ?? outcome.exitCode !== 0 };
  }

  remove() {
    rmSync(this.workspace, { recursive: true, force: true });
  }
}

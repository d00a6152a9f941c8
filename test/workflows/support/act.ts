import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { cleanEnv } from '../../support/environment.js';
import { workspace } from '../../support/workspace.js';
import { requireTool } from './tools.js';

export interface ActOptions {
  /** The git repository behind the fake GitHub. The workflow is read from it, and checkouts fetch from it. */
  remote: string;
  /** A file name in `.github/workflows`. */
  workflow: string;
  event: { name: string; payload: object };
  /** GITHUB_REF. By default `refs/heads/main`. */
  ref?: string;
  /** GITHUB_SHA, at which the workflow is read. By default the commit at `ref`. */
  sha?: string;
  /** Runs this job alone. Its `needs` are dropped, so conditions that read them see empty values. */
  job?: string;
  runId?: number;
  attempt?: number;
  secrets?: Record<string, string>;
  /** Makes a job's GITHUB_TOKEN from its `permissions`. */
  tokenFor?: (permissions: Record<string, string>, job: string) => string;
  /** For every step: GITHUB_API_URL, GITHUB_REPOSITORY and so on. */
  env?: Record<string, string>;
  /** The run's artifact store, with one folder for each artifact. Pass one on to share it between calls. */
  artifacts?: string;
  /** By default `toolsPath()`. */
  path?: string;
}

const STAND_INS = fileURLToPath(new URL('stand-ins', import.meta.url));
const JOB_TOKEN = fileURLToPath(new URL('job-token.cjs', import.meta.url));
const SHARED_TOKEN = 'token-of-no-job';

const flags = (flag: string, values: object) => Object.entries(values).flatMap(([k, v]) => [flag, `${k}=${v}`]);

/** Each `actions/<name>@<ref>` that has a stand-in. act, being offline, fails on any other. */
function standInsFor(text: string) {
  const used = [...text.matchAll(/uses: (actions\/([\w-]+)@\S+)/g)];
  const known = used.filter(([, , name]) => readdirSync(STAND_INS).includes(name));
  return Object.fromEntries(known.map(([, action, name]) => [action, join(STAND_INS, name)]));
}

function readLog(output: string) {
  const entries = output.split('\n').map((line) => (line.startsWith('{') ? JSON.parse(line) : { msg: line }));
  const commands = (...names: string[]) => entries.filter(({ command }) => names.includes(command));
  return {
    log: entries.map(({ jobID, msg }) => `[${jobID ?? 'act'}] ${msg.trimEnd()}`).join('\n'),
    /** `success`, `failure` or `skipped`, by job id. */
    jobs: Object.fromEntries(entries.filter((entry) => entry.jobResult).map((entry) => [entry.jobID, entry.jobResult])),
    annotations: commands('error', 'warning', 'notice').map(({ command, kvPairs, arg }) => ({
      level: command,
      ...kvPairs,
      message: arg,
    })),
    /** Of all steps; the last one to set a name wins. */
    outputs: Object.fromEntries(commands('set-output').map(({ name, arg }) => [name, arg])),
    summary: commands('summary')
      .map(({ content }) => content)
      .join('\n'),
  };
}

/** Starts a workflow under act, on this machine and offline. `child` is for sending signals. */
export function startAct(options: ActOptions) {
  const { remote, event, ref = 'refs/heads/main', job } = options;
  const git = (...args: string[]) =>
    execFileSync('git', ['-C', remote, ...args], { env: cleanEnv(), encoding: 'utf8' });
  const sha = options.sha ?? git('rev-parse', ref).trim();
  // act refuses this key, which is newer than its schema. It enforces no environment, and actionlint checks the key.
  const text = git('show', `${sha}:.github/workflows/${options.workflow}`).replace(/^ +deployment: false\n/m, '');
  const workflow = parse(text);
  const alone = job && JSON.stringify({ ...workflow, jobs: { [job]: { ...workflow.jobs[job], needs: undefined } } });
  const runner = workspace({
    [`work/${options.workflow}`]: alone || text,
    'event.json': JSON.stringify(event.payload),
  });
  const artifacts = options.artifacts ?? runner.path('artifacts');
  mkdirSync(artifacts, { recursive: true });

  const tokens = Object.entries(workflow.jobs).map(([id, { permissions = workflow.permissions }]) => [
    id,
    options.tokenFor?.(permissions, id) ?? SHARED_TOKEN,
  ]);
  const env = {
    GITHUB_REF: ref,
    SHA_REF: sha,
    GITHUB_RUN_ID: options.runId ?? 1,
    GITHUB_RUN_ATTEMPT: options.attempt ?? 1,
    NODE_OPTIONS: `--require ${JSON.stringify(JOB_TOKEN)}`,
    STAND_IN_TOKENS: JSON.stringify(Object.fromEntries(tokens)),
    STAND_IN_SHARED_TOKEN: SHARED_TOKEN,
    STAND_IN_REMOTE: remote,
    STAND_IN_ARTIFACTS: artifacts,
    ...options.env,
  };
  const args = [
    ...[event.name, '--json', '--workflows', options.workflow, '--eventpath', runner.path('event.json')],
    ...flags('--platform', { 'ubuntu-latest': '-self-hosted', 'ubuntu-24.04': '-self-hosted' }),
    ...['--container-daemon-socket', '-'],
    ...['--action-offline-mode', '--no-cache-server', '--no-skip-checkout'],
    ...flags('--local-repository', standInsFor(text)),
    ...flags('--env', env),
    ...flags('--secret', { GITHUB_TOKEN: SHARED_TOKEN, ...options.secrets }),
  ];
  const child = execa(requireTool('act'), args, {
    cwd: runner.path('work'),
    env: cleanEnv({ HOME: runner.root, ACT_DISABLE_VERSION_CHECK: '1', ...(options.path && { PATH: options.path }) }),
    extendEnv: false,
    reject: false,
    stdin: 'ignore',
    all: true,
  });
  onTestFinished(async () => {
    child.kill();
    await child;
  });
  const finished = child.then(({ exitCode, all }) => ({ exitCode, artifacts, ...readLog(all) }));
  return { child, finished };
}

export const runAct = (options: ActOptions) => startAct(options).finished;

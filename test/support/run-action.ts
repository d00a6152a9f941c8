import { copyFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { ACTION } from './built.js';
import { cleanEnv } from './environment.js';
import { canReuseProcess, runInReusedProcess } from './reused-process/run.js';
import { workspace } from './workspace.js';

const QUICK_FETCH = fileURLToPath(new URL('quick-fetch.cjs', import.meta.url));

export interface ActionOptions {
  inputs?: Record<string, string | number | boolean>;
  event?: { name: string; payload: object };
  /** Further variables, such as `GITHUB_API_URL`. */
  env?: Record<string, string | undefined>;
}

const unescapeCommand = (text: string) => text.replace(/%(25|0D|0A|3A|2C)/g, decodeURIComponent);

/** The workflow commands that the runner would obey in `log`, in both of its syntaxes. */
export function workflowCommands(log: string) {
  const commands = [];
  let resumeToken: string | undefined;
  for (const line of log.split(/\r\n?|\n/)) {
    const match = /^\s*::([\w-]+)(?: (.*?))?::(.*)$/.exec(line) ?? /##\[([\w-]+)(?: (.*?))?\](.*)$/.exec(line);
    if (!match) continue;
    const [, name, properties, message] = match;
    if (resumeToken) {
      if (name === resumeToken) resumeToken = undefined;
    } else if (name === 'stop-commands') {
      resumeToken = message;
    } else {
      const pairs = (properties?.split(',') ?? []).map((pair) => pair.split(/=(.*)/, 2).map(unescapeCommand));
      commands.push({ name, ...Object.fromEntries(pairs), message: unescapeCommand(message) });
    }
  }
  return commands;
}

function parseOutputs(text: string): Record<string, string> {
  const entries = [...text.matchAll(/^([\w-]+)<<(.+)\n([\s\S]*?)\n\2$/gm)];
  return Object.fromEntries(entries.map(([, name, , value]) => [name, value]));
}

/** The files and variables that the runner gives a step, and what it reads back afterwards. */
function prepareStep(checkout: string, { inputs = {}, event, env }: ActionOptions) {
  const runner = workspace({ output: '', summary: '', 'event.json': JSON.stringify(event?.payload ?? {}) });
  const given = Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]);

  return {
    runner,
    env: cleanEnv({
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_WORKSPACE: checkout,
      GITHUB_EVENT_NAME: event?.name ?? 'workflow_dispatch',
      GITHUB_EVENT_PATH: runner.path('event.json'),
      GITHUB_OUTPUT: runner.path('output'),
      GITHUB_STEP_SUMMARY: runner.path('summary'),
      GITHUB_RUN_ID: '1',
      GITHUB_RUN_ATTEMPT: '1',
      RUNNER_TEMP: runner.root,
      ...Object.fromEntries(given),
      ...env,
    }),
    readBack: ({ exitCode, all: log }) => ({
      exitCode,
      /** Stdout and stderr: the runner reads commands from both. */
      log,
      commands: workflowCommands(log),
      outputs: parseOutputs(runner.read('output')),
      summary: runner.read('summary'),
    }),
  };
}

/**
 * Starts the Action's bundle as the runner does: Node directly, in `checkout`, from a folder with no `node_modules`.
 * `child` is for sending signals.
 */
export function startAction(checkout: string, options: ActionOptions = {}) {
  const { runner, env, readBack } = prepareStep(checkout, options);
  copyFileSync(ACTION, runner.path('action.mjs'));

  const child = execa(process.execPath, ['--require', QUICK_FETCH, runner.path('action.mjs')], {
    cwd: checkout,
    env,
    extendEnv: false,
    reject: false,
    stdin: 'ignore',
    all: true,
    stripFinalNewline: false,
  });
  return { child, finished: child.then(readBack) };
}

/** Runs the Action's bundle in `checkout` to its end. */
export async function runAction(checkout: string, options: ActionOptions = {}) {
  if (!canReuseProcess(options.env)) return startAction(checkout, options).finished;

  const { env, readBack } = prepareStep(checkout, options);
  return readBack(await runInReusedProcess(ACTION, [], checkout, env));
}

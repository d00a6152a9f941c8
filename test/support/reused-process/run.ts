// Most of a short run goes on starting Node and compiling the bundle. So each test worker keeps one child process, and
// sends it the runs that need no process of their own.
import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { cleanEnv } from '../environment.js';
import { repeatablePath } from './repeatable.js';

type Environment = Record<string, string | undefined>;

export interface RunResult {
  exitCode: number | undefined;
  signal: string | undefined;
  stdout: string;
  stderr: string;
  /** Both streams, in the order in which they arrived. */
  all: string;
}

const HOST = fileURLToPath(new URL('host.mjs', import.meta.url));
/** Node reads these variables only when it starts. */
const READ_AT_START = /^(NODE_|UV_|LC_|LANG|TZ$)/;

/** A process grows with each run, and the larger it is, the longer it takes to start git. */
const RUNS_IN_ONE_PROCESS = 40;

let host: ChildProcess | undefined;
let runs = 0;
let busy = false;

/** False also while another run is under way, so runs that a test starts together do run side by side. */
export function canReuseProcess(env: Environment = {}) {
  if (busy || process.env.EPICYCLE_FRESH_PROCESSES) return false;
  return !Object.keys(env).some((name) => READ_AT_START.test(name));
}

function startHost() {
  const child = spawn(process.execPath, [HOST], { env: cleanEnv(), stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
  child.stdout.setEncoding('utf8');
  child.stderr.setEncoding('utf8');
  return child;
}

/** Resolves when both streams have carried `endMark` and the exit code, or when the process has ended. */
function resultOf(child: ChildProcess, endMark: string) {
  const ending = new RegExp(`${endMark}(\\d+)\\n`);
  const output = { stdout: '', stderr: '', all: '' };

  return new Promise<RunResult>((resolve) => {
    function finish(exitCode: number | null, signal: string | null) {
      for (const stream of [child.stdout, child.stderr]) stream.removeAllListeners('data');
      child.off('close', finish);

      const [stdout, stderr, all] = Object.values(output).map((text) => text.replace(new RegExp(ending, 'g'), ''));
      resolve({ exitCode: exitCode ?? undefined, signal: signal ?? undefined, stdout, stderr, all });
    }

    child.on('close', finish);
    for (const name of ['stdout', 'stderr']) {
      child[name].on('data', (text: string) => {
        output[name] += text;
        output.all += text;

        const exitCode = ending.exec(output.stdout)?.[1];
        if (exitCode && ending.test(output.stderr)) finish(Number(exitCode), null);
      });
    }
  });
}

/** Runs a built bundle with `env` as its whole environment. Ask `canReuseProcess` first. */
export async function runInReusedProcess(
  bundle: string,
  args: string[],
  cwd: string,
  env: Environment,
  input: string | Uint8Array = '',
) {
  if (++runs % RUNS_IN_ONE_PROCESS === 0 && host?.connected) host.disconnect();
  if (!host?.connected) host = startHost();
  const child = host;
  const endMark = randomUUID();

  // A run that outlasts its test must not be there for the next one.
  let ended = false;
  onTestFinished(() => void (ended || child.kill('SIGKILL')));

  busy = true;
  const encoded = Buffer.from(input).toString('base64');
  child.send({ bundle, repeatable: repeatablePath(bundle), args, cwd, env, input: encoded, endMark });
  const result = await resultOf(child, endMark);
  ended = true;
  busy = false;
  return result;
}

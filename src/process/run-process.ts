import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import type { Readable } from 'node:stream';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Environment } from './environment.js';
import { newTreeTag, watchTree } from './process-tree.js';

export interface ProcessOptions {
  /** A program with its arguments, or a line for the shell. */
  command: readonly [file: string, ...args: string[]] | string;
  cwd: string;
  /** The whole environment. */
  env: Environment;
  /** With a stream, stdin stays open until that ends. */
  input?: string | Readable | undefined;
  signal?: AbortSignal | undefined;
  /** On an abort, the process first gets SIGINT and this long to say its last words. */
  interruptMs?: number | undefined;
  onOutput(chunk: Buffer, stream: 'stdout' | 'stderr'): void;
}

export type ProcessEnd =
  | { how: 'exited'; exitCode: number }
  | { how: 'killed'; signal: NodeJS.Signals }
  | { how: 'aborted' }
  | { how: 'not-started'; error: NodeJS.ErrnoException };

/** How long to wait for the end of the output, should something that escaped the tree hold a pipe open. */
const DRAIN_MS = 500;

function start({ command, cwd, env }: ProcessOptions, tag: string): ChildProcessWithoutNullStreams {
  // Its own process group also keeps the terminal's Ctrl-C from the child: the caller decides how a run stops.
  const options = { cwd, env: { ...env, [tag]: '1' }, detached: process.platform !== 'win32' };
  if (typeof command === 'string') return spawn(command, { ...options, shell: true });
  return spawn(command[0], command.slice(1), options);
}

function firstEnd(child: ChildProcessWithoutNullStreams, signal: AbortSignal | undefined): Promise<ProcessEnd> {
  return new Promise((resolve) => {
    const abort = (): void => resolve({ how: 'aborted' });
    signal?.addEventListener('abort', abort, { once: true });
    child.once('exit', (exitCode, killer) => {
      signal?.removeEventListener('abort', abort);
      resolve(killer ? { how: 'killed', signal: killer } : { how: 'exited', exitCode: exitCode ?? 1 });
    });
  });
}

/** Windows has no SIGINT for a child: `kill` would end it before the rest of its tree is found. */
async function interrupt(child: ChildProcessWithoutNullStreams, ms: number): Promise<void> {
  if (process.platform === 'win32' || !child.kill('SIGINT')) return;

  await Promise.race([new Promise((resolve) => child.once('exit', resolve)), sleep(ms, undefined, { ref: false })]);
}

/** Runs a process and keeps none of its output. However it ends, nothing that it started is left running. */
export async function runProcess(options: ProcessOptions): Promise<ProcessEnd> {
  if (options.signal?.aborted) return { how: 'aborted' };
  const tag = newTreeTag();
  let child: ChildProcessWithoutNullStreams;
  try {
    child = start(options, tag);
  } catch (error) {
    return { how: 'not-started', error: error as Error };
  }
  if (child.pid === undefined) {
    return new Promise((resolve) => child.once('error', (error) => resolve({ how: 'not-started', error })));
  }

  const tree = watchTree(child.pid, tag);
  const closed = new Promise((resolve) => child.once('close', resolve));
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].on('data', (chunk: Buffer) => options.onOutput(chunk, stream));
  }
  // A child may exit before it has read its input. Its exit code tells why.
  child.stdin.on('error', () => {});
  if (typeof options.input === 'object') options.input.pipe(child.stdin);
  else child.stdin.end(options.input);

  const end = await firstEnd(child, options.signal);
  if (end.how === 'aborted' && options.interruptMs) await interrupt(child, options.interruptMs);
  await tree.end();
  // On a busy machine the timer can fire with output still unread. One more turn of the event loop reads it.
  await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false }).then(() => nextTurn())]);
  for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  child.unref();
  return end;
}

/** `exited with 2`, to follow the name of a program. */
export function describeEnd(end: ProcessEnd): string {
  switch (end.how) {
    case 'exited':
      return `exited with ${end.exitCode}`;
    case 'killed':
      return `was killed by ${end.signal}`;
    case 'aborted':
      return 'was stopped';
    case 'not-started':
      return `did not start (${end.error.code ?? end.error.message})`;
  }
}

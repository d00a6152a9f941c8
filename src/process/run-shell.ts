import { constants } from 'node:os';
import { type Environment, scrubEnvironment } from './environment.js';
import { lastLines, Tail } from './output.js';
import { describeEnd, type ProcessEnd, type ProcessOptions, runProcess } from './run-process.js';

export interface ShellOptions {
  cwd: string;
  /** Scrubbed before the command sees it. */
  env: Environment;
  signal?: AbortSignal | undefined;
  onOutput?: ProcessOptions['onOutput'] | undefined;
}

export interface ShellResult {
  /** As a shell reports it: 128 plus the number of a fatal signal, and 127 when nothing started. */
  exitCode: number;
  aborted: boolean;
  /** Of stdout and stderr together, shortened and with secrets redacted. */
  lastLines: string[];
}

const KEPT_BYTES = 64 * 1024;
const KEPT_LINES = 20;

function exitCodeOf(end: ProcessEnd): number {
  if (end.how === 'exited') return end.exitCode;
  if (end.how === 'not-started') return 127;
  return 128 + constants.signals[end.how === 'killed' ? end.signal : 'SIGTERM'];
}

/** Runs one of the operator's commands, such as `verify`, with nothing on its stdin. */
export async function runShell(command: string, options: ShellOptions): Promise<ShellResult> {
  const tail = new Tail(KEPT_BYTES);
  const end = await runProcess({
    command,
    cwd: options.cwd,
    env: scrubEnvironment(options.env),
    signal: options.signal,
    onOutput(chunk, stream) {
      tail.push(chunk);
      options.onOutput?.(chunk, stream);
    },
  });
  const output = end.how === 'not-started' ? `The command ${describeEnd(end)} in ${options.cwd}` : tail.text();
  return { exitCode: exitCodeOf(end), aborted: end.how === 'aborted', lastLines: lastLines(output, KEPT_LINES) };
}

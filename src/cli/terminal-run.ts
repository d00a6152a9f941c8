// What a terminal gives any loop: its flags, Ctrl-C, live progress and someone to ask.
import { fstatSync } from 'node:fs';
import type { RunControls } from '../engine/ports.js';
import type { Invocation } from './command.js';
import { liveProgress } from './live-progress.js';
import { terminalOperator } from './terminal-operator.js';

export type Flags = Record<string, string | boolean | undefined>;

/** A closed terminal sends SIGHUP, and the agent, in a process group of its own, would not get it. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The flags of a loop, by the names that they are typed with. */
export function inputsOf({ root: _root, json: _json, verbose: _verbose, ...flags }: Flags): Flags {
  const kebab = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return Object.fromEntries(Object.entries(flags).map(([name, value]) => [kebab(name), value]));
}

export interface TerminalControls extends RunControls {
  /** The files that stdout and stderr go to, as with `nohup` or `2> run.log`. */
  ownLogs: { dev: number; ino: number }[];
  rerunArguments: string[];
}

export function abortOnSignals(): { signal: AbortSignal; interrupt(name: string): void } {
  const controller = new AbortController();
  const interrupt = (name: string): void => controller.abort(name);

  // These stay for the life of the process: a second Ctrl-C must not cut off the clean-up or the report.
  for (const name of SIGNALS) process.on(name, interrupt);
  return { signal: controller.signal, interrupt };
}

export async function runInTerminal<Report>(
  { root, flags, warn }: Invocation<Flags>,
  run: (controls: TerminalControls) => Promise<Report>,
): Promise<Report> {
  const { signal, interrupt } = abortOnSignals();
  const progress = liveProgress(process.stderr);
  let hasShownProgress = false;
  try {
    return await run({
      signal,
      operator: terminalOperator({ input: process.stdin, output: process.stderr, progress, interrupt }),
      onProgress(event): void {
        hasShownProgress = true;
        progress.show(event);
      },
      onWarning: warn,
      ownLogs: [process.stdout.fd, process.stderr.fd].map((fd) => fstatSync(fd)).filter((stats) => stats.isFile()),
      rerunArguments: flags.root === undefined ? [] : ['--root', root],
    });
  } finally {
    progress.stop();
    if (process.stderr.isTTY && hasShownProgress) process.stderr.write('\n');
  }
}

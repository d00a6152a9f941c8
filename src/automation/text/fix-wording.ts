// An error's fix is written for a terminal. The reader of a thread has no flags and cannot sign in to a runner.
import { prose } from './markup.js';

/** The flags that fixes name. Each is also a key under `converge` in the config. */
const FLAG = /(?<= )--(agent|agent-acp|agent-command|idle-timeout|max-cost|max-tokens|retries|timeout)(?![\w-])/g;

const REWORDINGS: readonly [forTerminal: RegExp, forThread: string][] = [
  [/Sign in with `[^`]+`, or set (\w+) to a valid key/, 'Set the secret `$1` to a valid key'],
  [/Run the command again with --verbose, and report the output/, 'Report it, with the log of the job or the app'],
  [/Give (--[\w-]+) none/, 'Remove $1 from the config'],
  [/--agent or in the config/, '--agent'],
  [FLAG, '`converge.$1`'],
];

/** For example, "raise --retries" becomes "raise `converge.retries`". */
export function fixForThread(fix: string): string {
  return REWORDINGS.reduce((text, [forTerminal, forThread]) => text.replace(forTerminal, forThread), fix);
}

/** The error that ended a job, as its report tells it. */
export function problemForThread({ code, message, fix }: Record<'code' | 'message' | 'fix', string>): string {
  return prose(`${code}: ${message}\n\n${fixForThread(fix)}`);
}

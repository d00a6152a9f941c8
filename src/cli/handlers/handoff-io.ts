// What the handoff commands read and print.
import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { asEpicycleError, inputError, usageError } from '../../base/errors.js';
import { MAX_FILE_BYTES } from '../../base/limits.js';
import { count } from '../../base/text.js';
import { type SaveTarget, saveSummary, saveTarget } from '../../handoff/save.js';
import { type Handoff, parsePrevious } from '../../handoff/validate.js';
import type { MarkdownDocument } from '../../markdown/document.js';
import type { Invocation } from '../command.js';
import { printable } from '../terminal.js';

export interface OutputFlags {
  previous?: string;
  save?: string;
  dir?: string;
}

/** The bytes of `file`, or of stdin. The operator named the file, so it may lie outside the root, or be a pipe. */
export async function readInput(
  root: string,
  file = '-',
  limit = MAX_FILE_BYTES,
): Promise<{ name: string; bytes: Buffer }> {
  if (file === '-' && process.stdin.isTTY) {
    throw usageError('there is nothing on stdin', 'Redirect a file into the command: see its --help.');
  }
  const name = file === '-' ? 'stdin' : file;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(resolve(root, file))) {
      size += chunk.length;
      if (size > limit) break;
      chunks.push(chunk);
    }
  } catch (error) {
    const { message, fix } = asEpicycleError(error);
    throw inputError({ code: 'UNREADABLE_INPUT', message, fix, file: name, cause: error });
  }
  if (size <= limit) return { name, bytes: Buffer.concat(chunks) };
  const message = `the input is over the limit of ${limit / 1024 / 1024} MiB`;
  throw inputError({ code: 'FILE_TOO_LARGE', message, fix: 'Leave out logs and other bulk, or split it.', file: name });
}

export async function readPrevious(root: string, file: string | undefined): Promise<MarkdownDocument | undefined> {
  return file === undefined ? undefined : parsePrevious((await readInput(root, file)).bytes, file);
}

export function targetIn(root: string, title: string, dir: string | undefined): SaveTarget {
  return saveTarget(title, dir === undefined ? undefined : resolve(root, dir), process.env);
}

/** Where `--save` will write. Call it first, so that a bad title costs no call to a model. */
export function plannedTarget({ root, flags }: Invocation<OutputFlags>): SaveTarget | undefined {
  if (flags.save !== undefined) return targetIn(root, flags.save, flags.dir);
  if (flags.dir === undefined) return undefined;
  throw usageError('--dir does nothing without --save', 'Add --save <title>, or leave --dir out.');
}

/** Prints the summary, or saves it and prints its path. */
export function deliver(
  { print, warn }: Invocation<OutputFlags>,
  { text, restored }: Handoff,
  target: SaveTarget | undefined,
  more: object = {},
): number {
  const summary = printable(text);
  if (restored.length > 0) warn(`added back ${count(restored.length, 'item')} from the previous summary`);
  const path = target ? saveSummary(Buffer.from(summary), target, new Date()) : null;
  print({ summary, path, restored, ...more }, () => path ?? summary);
  return 0;
}

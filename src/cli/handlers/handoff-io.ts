// What the handoff commands read and print.

import { resolve } from 'node:path';
import { usageError } from '../../base/errors.js';
import { count } from '../../base/text.js';
import { type SaveTarget, saveSummary, saveTarget } from '../../handoff/save.js';
import { type Handoff, parsePrevious } from '../../handoff/validate.js';
import type { MarkdownDocument } from '../../markdown/document.js';
import type { Invocation } from '../command.js';
import { readInput } from '../read-input.js';
import { printable } from '../terminal.js';

export interface OutputFlags {
  previous?: string;
  save?: string;
  dir?: string;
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
export function deliverHandoff(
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

// What `epicycle runs show` prints of any run: its name, what its loop says of it, and what each pass changed.
import { shellQuote } from '../../base/text.js';
import { code, someOf } from '../../markdown/writing.js';
import type { RecordedPass, RunRecord } from '../records/record.js';

const MAX_LISTED_FILES = 200;

function passLine({ number, pass, cycle, changed, lost }: RecordedPass): string {
  const name = `${number}. The ${pass} in cycle ${cycle}`;
  if (changed === null) return `${name} has not been judged. The next run does that.`;

  const losses = lost.length > 0 ? ` It reverted or deleted earlier changes to ${someOf(lost, MAX_LISTED_FILES)}.` : '';
  return `${name} changed ${someOf(changed, MAX_LISTED_FILES) || 'nothing'}.${losses}`;
}

/** `where` are the words that name the root in a command, if it needs any. */
export function recordText(record: RunRecord, body: readonly string[], where: readonly string[]): string {
  const { id, epic, step, startedAt, passes, pruned } = record;
  const restore = ['epicycle', 'restore', id, '--before', 'N', ...where].map(shellQuote).join(' ');
  const restorable = pruned
    ? 'Its checkpoints have been pruned.'
    : `${code(restore)} puts the files back as they were before pass N.`;
  const passBlocks = passes.length > 0 ? [passes.map(passLine).join('\n'), restorable] : ['None.'];

  return [`# Run ${id}: ${epic} ${step}, started ${startedAt}`, ...body, `## Passes\n${passBlocks.join('\n\n')}`].join(
    '\n\n',
  );
}

// What `epicycle runs show` prints: a run's report, what it built, and what each pass changed.

import { firstFew, shellQuote } from '../../../base/text.js';
import type { RecordedPass, RunRecord } from '../../../engine/records/record.js';
import type { Work } from '../../../engine/report/report.js';
import { bullet, code, someOf } from '../../../markdown/writing.js';
import { type ConvergeReport, renderReport } from './report.js';

const MAX_LISTED_FILES = 200;

/** A list under its title, or nothing when it is empty. */
function titled(title: string, items: readonly string[]): string[] {
  return items.length > 0 ? [[`${title}:`, ...items.map(bullet)].join('\n')] : [];
}

function fileLine({ path, added, removed }: Work['files'][number]): string {
  return `${someOf([path])}: ${added === null ? 'binary' : `+${added} -${removed}`}`;
}

function acceptanceLine({ id, text, proof }: Work['acceptance'][number]): string {
  const item = id ? `${id}: ${text}` : text;
  return proof ? `${item}\n${bullet(`Proof, in the implementer's words: “${proof}”`)}` : item;
}

function builtLines({ summary, files, acceptance, suggestions }: Work): string[] {
  return [
    ...(summary ? [`In the implementer's words: “${summary}”`] : []),
    ...titled('Files', firstFew(files, MAX_LISTED_FILES, fileLine)),
    ...titled('Acceptance', acceptance.map(acceptanceLine)),
    ...titled(
      "Suggestions, in the reviewer's words",
      suggestions.map((text) => `“${text}”`),
    ),
  ];
}

function passLine({ number, pass, cycle, changed, lost }: RecordedPass): string {
  const name = `${number}. The ${pass} in cycle ${cycle}`;
  if (changed === null) return `${name} has not been judged. The story's next run does that.`;

  const losses = lost.length > 0 ? ` It reverted or deleted earlier changes to ${someOf(lost, MAX_LISTED_FILES)}.` : '';
  return `${name} changed ${someOf(changed, MAX_LISTED_FILES) || 'nothing'}.${losses}`;
}

/** `where` are the words that name the root in a command, if it needs any. */
export function renderRecord(record: RunRecord<ConvergeReport>, where: readonly string[] = []): string {
  const { id, epic, step, startedAt, report, passes, pruned } = record;
  const restore = ['epicycle', 'restore', id, '--before', 'N', ...where].map(shellQuote).join(' ');
  const restorable = pruned
    ? 'Its checkpoints have been pruned.'
    : `${code(restore)} puts the files back as they were before pass N.`;
  const passBlocks = passes.length > 0 ? [passes.map(passLine).join('\n'), restorable] : ['None.'];

  return [
    `# Run ${id}: ${epic} ${step}, started ${startedAt}`,
    renderReport(report).trimEnd(),
    `## What Was Built\n${builtLines(report.work).join('\n\n') || 'None.'}`,
    `## Passes\n${passBlocks.join('\n\n')}`,
  ].join('\n\n');
}

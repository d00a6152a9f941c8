// What `epicycle runs show` prints: a run's report, what it built, and what each pass changed.

import { firstFew } from '../../../base/text.js';
import type { RunRecord } from '../../../engine/records/record.js';
import { recordText } from '../../../engine/report/record-text.js';
import type { Work } from '../../../engine/report/report.js';
import { bullet, someOf } from '../../../markdown/writing.js';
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

export function renderRecord(record: RunRecord<ConvergeReport>, where: readonly string[] = []): string {
  const built = `## What Was Built\n${builtLines(record.report.work).join('\n\n') || 'None.'}`;
  return recordText(record, [renderReport(record.report).trimEnd(), built], where);
}

import { inlineCode } from '../../github/safe-text.js';
import { isNamed } from '../../memory/epic-id.js';
import { planSummaries, type SummaryOutcome } from '../../memory/plan.js';
import type { MemorySettings } from '../../memory/settings.js';
import { type Change, closedEpics } from './change.js';
import { emptyReport, errorBlock, noteOf, type Report } from './report.js';
import { summaryPreview } from './summary-preview.js';

const KEPT_BECAUSE = { refined: 'was refined by hand', foreign: 'was written by another tool' };

export function keptText({ summaryPath, origin }: Extract<SummaryOutcome, { status: 'kept' }>): string {
  return `Its summary, ${inlineCode(summaryPath)}, ${KEPT_BECAUSE[origin]} and stays as it is.`;
}

/** A dry run for each epic that the change closes. Failures come first, where a cut to fit cannot hide them. */
export async function checkEpics(
  change: Change,
  settings: MemorySettings,
  epicId: string | undefined,
  urlOf: (path: string) => string,
): Promise<{ report: Report; previews: string[] }> {
  const report = emptyReport();
  const previews: string[] = [];
  const closed = await closedEpics(change, settings, epicId);
  const forThread = { ...settings, configOnly: true };
  const outcomes = closed.length > 0 ? (await planSummaries(change.after, forThread, closed)).outcomes : [];
  for (const outcome of outcomes) {
    if (outcome.status === 'failed' && isNamed(outcome.epicId)) {
      report.notes.push(noteOf('warning', outcome.error));
      previews.push(`### ⚠️ This closes ${outcome.epicId}, which cannot be summarised`, errorBlock(outcome.error));
      continue;
    }
    if (outcome.status === 'failed') {
      report.errors.push(outcome.error);
      report.blocks.push(`### ❌ This closes ${outcome.epicId}, which cannot be summarised`, errorBlock(outcome.error));
      continue;
    }
    const { summaryPath } = outcome;
    report.summaryPaths.push(summaryPath);
    previews.push(`### ✅ This closes ${outcome.epicId}`);
    if (outcome.status === 'kept') {
      previews.push(keptText(outcome));
      continue;
    }
    for (const message of outcome.warnings) report.notes.push({ level: 'warning', message });
    const verb = outcome.status === 'unchanged' ? 'is already in' : 'will be committed after the merge, as';
    previews.push(`This summary ${verb} ${inlineCode(summaryPath)}.`, summaryPreview(outcome.text, summaryPath, urlOf));
  }
  return { report, previews };
}

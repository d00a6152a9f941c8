// A report as the result artifact holds it. The app and a repository's Action are upgraded apart, and the first
// release's app refuses a report with any key or reason that it does not know. So `report.json` keeps that release's
// form for good, and all that came later is in a second entry, which that app never opens.

import { type LoopReport, NO_WORK } from '../../engine/report/report.js';
import type { StopReason } from '../../engine/stops.js';
import type { NextAction } from '../../loops/story/report/next-action.js';
import { nextActionKind } from '../../loops/story/report/next-action.js';
import type { BasicReport, ConvergeReport } from '../../loops/story/report/report.js';
import { readStatus } from '../../plan/statuses.js';

export type ReportAdditions = Omit<ConvergeReport, keyof BasicReport> & Pick<ConvergeReport, 'reason'>;

/** For each reason that the first release lacks, the nearest that it has. */
const FIRST_REASONS: Partial<Record<StopReason, StopReason>> = {
  VERIFY_UNUSABLE: 'VERIFY_FAILED',
  TOKEN_BUDGET: 'COST_BUDGET',
};

export function splitReport(report: ConvergeReport): { basic: BasicReport; additions: ReportAdditions } {
  const { next, runId, work, tokens, passesWithoutCost, failure, resetsAt, ...basic } = report;
  const { reason } = basic;
  const additions = { reason, next, runId, work, tokens, passesWithoutCost, failure, resetsAt };
  return { basic: { ...basic, reason: FIRST_REASONS[reason] ?? reason }, additions };
}

/** With the largest manifest, this stays below `MAX_RESULT_BYTES`. */
const MAX_REPORT_BYTES = 768 * 1024;
const MIN_TEXT_LENGTH = 300;

/** A report that every release's app can download. Its lists and texts are cut only as far as they must be. */
export function fitReport<Report extends LoopReport>(report: Report): Report {
  let json = JSON.stringify(report);
  if (Buffer.byteLength(json) <= MAX_REPORT_BYTES) return report;

  for (let items = 2048; items >= 1 && Buffer.byteLength(json) > MAX_REPORT_BYTES; items /= 2) {
    json = JSON.stringify(report, (_key, value: unknown) => {
      if (Array.isArray(value)) return value.slice(0, items);
      return typeof value === 'string' ? value.slice(0, MIN_TEXT_LENGTH + items * 16) : value;
    });
  }

  const fitted: Report = JSON.parse(json);
  return {
    ...fitted,
    notes: [...fitted.notes, "This report was too large, and is cut short. The run's log has all of it."],
  };
}

/** The first release stored only the terminal's sentence, which began with the remedy where there was one. */
function nextActionOfBasic(report: BasicReport): NextAction {
  const { reason, epic, step, spec, branch, nextAction, finalStatus } = report;
  const hasRemedy = reason !== 'STORY_BLOCKED' || report.cyclesUsed === 0;
  const fix = hasRemedy ? nextAction.split(' Then run `', 1)[0] : undefined;

  return {
    kind: nextActionKind({ reason, fix, question: report.question ?? undefined }, readStatus(finalStatus ?? '')),
    story: { epic, story: step, slug: branch.slice(epic.length + 1), storyPath: spec, trackerPath: 'the tracker' },
    fix: fix ?? null,
  };
}

/** A report of any version as one of today's. */
export function upgradeReport(report: BasicReport & Partial<ConvergeReport>): ConvergeReport {
  return { runId: '', work: NO_WORK, ...report, next: report.next ?? nextActionOfBasic(report) };
}

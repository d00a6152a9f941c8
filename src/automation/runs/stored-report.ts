// A report as the result artifact holds it. The app and a repository's Action are upgraded apart, and the first
// release's app refuses a report with any key or reason that it does not know. So `report.json` keeps that release's
// form for good, and all that came later is in a second entry, which that app never opens.

import type { StopReason } from '../../engine/stops.js';
import type { NextAction } from '../../loops/story/report/next-action.js';
import { nextActionKind } from '../../loops/story/report/next-action.js';
import type { BasicReport, ConvergeReport } from '../../loops/story/report/report.js';
import { NO_WORK } from '../../loops/story/report/work.js';
import { readStatus } from '../../plan/statuses.js';

export type ReportAdditions = Omit<ConvergeReport, keyof BasicReport> & Pick<ConvergeReport, 'reason'>;

/** For each reason that the first release lacks, the nearest that it has. */
const FIRST_REASONS: Partial<Record<StopReason, StopReason>> = { VERIFY_UNUSABLE: 'VERIFY_FAILED' };

export function splitReport(report: ConvergeReport): { basic: BasicReport; additions: ReportAdditions } {
  const { next, runId, work, ...basic } = report;
  const { reason } = basic;
  return { basic: { ...basic, reason: FIRST_REASONS[reason] ?? reason }, additions: { reason, next, runId, work } };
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

// A report as the result artifact holds it. The app and a repository's Action are upgraded apart, and the first
// release's app refuses a report with any key or reason that it does not know. So `report.json` keeps that release's
// form for good, and all that came later is in a second entry, which that app never opens.

import type { NextAction } from '../../loops/story/report/next-action.js';
import { nextActionKind } from '../../loops/story/report/next-action.js';
import type { BasicReport, ConvergeReport } from '../../loops/story/report/report.js';

export type ReportAdditions = Omit<ConvergeReport, keyof BasicReport>;

export function splitReport({ next, ...basic }: ConvergeReport): { basic: BasicReport; additions: ReportAdditions } {
  return { basic, additions: { next } };
}

/** The first release stored only the terminal's sentence, which began with the remedy where there was one. */
function nextActionOfBasic(report: BasicReport): NextAction {
  const { reason, epic, step, spec, branch, nextAction, finalStatus } = report;
  const hasRemedy = reason !== 'STORY_BLOCKED' || report.cyclesUsed === 0;
  const fix = hasRemedy ? nextAction.split(' Then run `', 1)[0] : undefined;
  const isInReview = finalStatus?.endsWith('IN REVIEW') ?? false;

  return {
    kind: nextActionKind({ reason, fix, question: report.question ?? undefined }, isInReview),
    story: { epic, story: step, slug: branch.slice(epic.length + 1), storyPath: spec, trackerPath: 'the tracker' },
    fix: fix ?? null,
  };
}

/** A report of any version as one of today's. */
export function upgradeReport(report: BasicReport & Partial<ConvergeReport>): ConvergeReport {
  return { ...report, next: report.next ?? nextActionOfBasic(report) };
}

// The loop's report, made to agree with what the saving job found. An app of the first release shows only the report.

import type { ChangedCheck } from '../../engine/changed-checks/change.js';
import { describeCheck } from '../../engine/changed-checks/change.js';
import type { Overstep } from '../../engine/records/record.js';
import { resultOf } from '../../engine/stops.js';
import type { NextAction } from '../../loops/story/report/next-action.js';
import type { ConvergeReport } from '../../loops/story/report/report.js';
import { code } from '../../markdown/writing.js';
import { commandFor, wordForThread } from '../text/thread-surface.js';
import type { JudgedWork } from './verdict.js';

const MAX_NOTED_CHECKS = 20;

export function overstepSentence({ who, what }: Overstep): string {
  return `The ${who} ${what}.`;
}

export function checkLine(check: ChangedCheck): string {
  return `${code(check.path)}: ${describeCheck(check)}`;
}

function objections({ reason, oversteps, fault }: JudgedWork): string[] {
  if (fault) return [fault];
  if (reason === 'OVERSTEP')
    return oversteps.map((overstep) => `The saving job found an overstep. ${overstepSentence(overstep)}`);

  const why = reason === 'REVIEW_REQUIRED' ? 'has no review from this run' : 'cannot be read';
  return [`The work is not approved, because the story that was saved ${why}.`];
}

function overruled(report: ConvergeReport, verdict: JudgedWork): ConvergeReport {
  const { reason } = verdict;
  const next: NextAction = { ...report.next, kind: reason === 'OVERSTEP' ? 'undo-overstep' : 'continue', fix: null };

  return {
    ...report,
    result: resultOf(reason),
    reason,
    notes: [...objections(verdict), ...report.notes],
    question: null,
    next,
    nextAction: wordForThread(next),
  };
}

/** An overstep under `.github/` is never saved, so there is nothing to undo and nothing to accept. */
function withNothingToUndo(report: ConvergeReport): ConvergeReport {
  const { story } = report.next;
  const fix = [
    'What the overstep changed is not in the saved work.',
    `Continue with ${commandFor('/converge', story)}, or start over with ${commandFor('/converge', story, 'FRESH')}.`,
    '`ACCEPT` cannot bring that change back, so make it yourself if you want it.',
  ].join(' ');

  return { ...report, next: { ...report.next, kind: 'fix', fix }, nextAction: fix };
}

export function amendReport(report: ConvergeReport, verdict: JudgedWork): ConvergeReport {
  const agreed = verdict.reason === report.reason ? report : overruled(report, verdict);
  const amended = verdict.overstepsAreGone ? withNothingToUndo(agreed) : agreed;

  const told = report.notes.join('\n');
  const untold = verdict.checks.filter(({ path, detail }) => !told.includes(path) || !told.includes(detail));
  const notes = untold.slice(0, MAX_NOTED_CHECKS).map((check) => `Changed check: ${checkLine(check)}`);
  return { ...amended, notes: [...amended.notes, ...notes] };
}

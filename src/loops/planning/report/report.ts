// A planning run's report, as data and as markdown. `schemas/converge-report.json` describes the data.
import type { LoopReport } from '../../../engine/report/report.js';
import { reportText, section } from '../../../engine/report/report-text.js';
import type { PlanPass } from '../steps/state.js';
import type { PlanAction } from './next-action.js';

export interface PlannedStory {
  step: string;
  title: string;
  /** A PlanStatus. An approval that the run did not accept is given as PLAN IN REVIEW. */
  plan: string;
  depends: string[];
}

export interface PlanReport extends LoopReport<PlanPass> {
  stories: PlannedStory[];
  /** `nextAction` as data. */
  next: PlanAction;
}

export function isPlanReport(report: LoopReport): report is PlanReport {
  return 'stories' in report;
}

function storyLine({ step, title, plan, depends }: PlannedStory): string {
  const order = depends.length > 0 ? `after ${depends.join(', ')}` : 'waits for nothing';
  return `${step}: ${title} (${plan}; ${order})`;
}

export function renderPlanReport(report: PlanReport): string {
  const subject = report.step === '' ? `**Epic**: ${report.epic}` : `**Story**: Step ${report.step}`;
  const header = [
    `**Convergence Result**: ${report.result}`,
    `${subject} / ${report.spec}`,
    `**Cycles Used**: ${report.cyclesUsed}/${report.maxCycles}`,
    `**Final Status**: ${report.finalStatus ?? 'unavailable'}`,
  ];
  return reportText([header.join('\n'), section('Stories', report.stories.map(storyLine))], report);
}

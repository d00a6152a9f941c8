// The report as data, and as markdown. `schemas/converge-report.json` describes the data.

import type { AgentFacts } from '../../../engine/report/agent-facts.js';
import type { LoopReport } from '../../../engine/report/report.js';
import { reportText } from '../../../engine/report/report-text.js';
import type { Pass } from '../../../plan/gate/decide.js';
import type { NextAction } from './next-action.js';

export interface ConvergeReport extends LoopReport<Pass> {
  /** `nextAction` as data. */
  next: NextAction;
}

/** The fields that the first release had. They are all that the printed report needs. */
export type BasicReport = Omit<ConvergeReport, 'next' | 'runId' | 'work' | keyof AgentFacts>;

/** The report as markdown. To word the Next Action for another surface, pass `{ ...report, nextAction }`. */
export function renderReport(report: BasicReport): string {
  const header = [
    `**Convergence Result**: ${report.result}`,
    `**Story**: Step ${report.step} / ${report.spec}`,
    `**Cycles Used**: ${report.cyclesUsed}/${report.maxCycles}`,
    `**Final Status**: ${report.finalStatus ?? 'unavailable'}`,
  ];

  return reportText([header.join('\n')], report);
}

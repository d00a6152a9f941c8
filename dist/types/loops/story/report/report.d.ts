import type { AgentFacts } from '../../../engine/report/agent-facts.js';
import type { LoopReport } from '../../../engine/report/report.js';
import type { Pass } from '../../../plan/gate/decide.js';
import type { NextAction } from './next-action.js';
export interface ConvergeReport extends LoopReport<Pass> {
    /** `nextAction` as data. */
    next: NextAction;
}
/** The fields that the first release had. They are all that the printed report needs. */
export type BasicReport = Omit<ConvergeReport, 'next' | 'runId' | 'work' | keyof AgentFacts>;
/** The report as markdown. To word the Next Action for another surface, pass `{ ...report, nextAction }`. */
export declare function renderReport(report: BasicReport): string;

import type { LoopReport } from '../../../engine/report/report.js';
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
export declare function isPlanReport(report: LoopReport): report is PlanReport;
export declare function renderPlanReport(report: PlanReport): string;

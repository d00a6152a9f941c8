import { type Epic } from '../plan/epic.js';
import type { Plans } from '../plan/plans.js';
import { type Problem } from '../plan/problem.js';
import { type PlanSettings } from './choose.js';
import type { NewEpic, PlanFormat } from './plan-format.js';
import { type ToolLayout } from './table.js';
export type { PlanFormat };
/** The epic that a run plans. For a new one, it is where the draft must go. */
export interface PlanTarget extends NewEpic, Pick<Epic, 'name' | 'layout' | 'planPaths'> {
}
export declare function formatOf(layout: string): Promise<PlanFormat>;
/** Where an idea for the epic `name` is drafted. It throws when that is in a tool which writes its plans itself. */
export declare function draftTarget(plans: Plans, settings: PlanSettings, name: string): Promise<PlanTarget>;
/** The tool that writes this epic's plan itself, or that would write a new epic's. Undefined where Epicycle drafts. */
export declare function toolThatPlans(plans: Plans, settings: PlanSettings, epic: Epic | undefined): Promise<ToolLayout | undefined>;
/** A problem that the checks found. One without a `step` is the whole epic's. */
export interface PlanProblem extends Problem {
    step?: string | undefined;
}
/**
 * Everything that keeps an epic's plan from being reviewed, by file and line. A DONE story is left out, since no pass
 * may change its plan.
 */
export declare function checkPlan(plans: Plans, epic: Epic): Promise<PlanProblem[]>;

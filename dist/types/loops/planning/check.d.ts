import type { Plans } from '../../plan/plans.js';
export interface PlanCheck {
    epic: string;
    /** How many stories were checked. A DONE story is not. */
    checked: number;
    problems: {
        code: string;
        message: string;
        fix: string | null;
        file: string;
        line: number;
        step: string | null;
    }[];
}
/** With `story`, the problems of the other stories are left out. */
export declare function checkEpic(plans: Plans, name: string, story?: string): Promise<PlanCheck>;

import type { Overstep, RecordedPass } from '../../../engine/records/record.js';
import type { Overflow } from '../../../engine/research-board/upkeep.js';
import { type Approvals, type Request } from '../judging/approvals.js';
import type { PlanFacts } from '../judging/plan-facts.js';
import type { StoryVerdict } from '../judging/verdicts.js';
export type PlanPass = 'plan-draft' | 'plan-review' | 'plan-resume';
export interface PassStep {
    type: 'pass';
    pass: PlanPass;
    cycle: number;
    /** A `corrective` resume answers a review or a failed check, and ends its cycle. A `focused` review repeats one that settled nothing. */
    role: 'plain' | 'corrective' | 'focused';
}
export type LoopStep = {
    type: 'begin';
} | {
    type: 'ask-about-board';
} | PassStep;
export interface FinishedPass extends PassStep {
    ms: number;
    cost: number | undefined;
    /** False when the agent failed or overstepped. Nothing that such a pass wrote is accepted. */
    completed: boolean;
    /** For a draft or a resume: whether it changed the plan's words, or mended a failed check. */
    progressed: boolean;
    /** How many checks failed after it. */
    failedChecks: number;
    /** The steps whose plans it marked as blocked, without a review. */
    blocked: string[];
    verdicts: StoryVerdict[];
    /** What the agent said that it could not find. */
    unresolved: string | undefined;
}
export interface PlanningState {
    hasBegun: boolean;
    facts: PlanFacts;
    approvals: Approvals;
    history: FinishedPass[];
    overflow: Overflow | undefined;
    /** These two go into the run's record. */
    passes: RecordedPass[];
    oversteps: Overstep[];
}
export declare function initialState(facts: PlanFacts, request: Request): PlanningState;

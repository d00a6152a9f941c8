import { type HeldStory, type PlanHold } from '../../../engine/records/plan-holds.js';
import type { PlanProblem } from '../../../layouts/planning.js';
import { type Comparison } from './compare.js';
import { type PlanFacts, type StoryPlan } from './plan-facts.js';
import type { StoryVerdict } from './verdicts.js';
export interface Approvals {
    /** The texts that were approved before the run, or by one of its reviews. */
    accepted: ReadonlySet<string>;
    /** The texts of unapproved stories that the run leaves alone, because it was asked about another. */
    skipped: ReadonlySet<string>;
    /** The `state` of each story when the run began. */
    asFound: ReadonlySet<string>;
    /** The problems that the plan had then. */
    knownProblems: ReadonlySet<string>;
    /** The stories whose gate stays closed, whatever their files say. */
    held: readonly HeldStory[];
}
export declare function isHeld(held: readonly HeldStory[], { story }: StoryPlan): boolean;
export declare function heldStory({ story: { step, slug } }: StoryPlan): HeldStory;
/** The stories that an earlier run's hold covers, by their names or by the texts that they have now. */
export declare function storiesHeldBy(hold: PlanHold | undefined, { stories }: PlanFacts): HeldStory[];
/** What the operator asked for. */
export interface Request {
    /** The step of the one story that was named. */
    only: string | undefined;
    settings: {
        acceptChanges: boolean;
    };
}
/** A story that is named is reviewed even if it is approved, unless it is named in order to accept its approval. */
export declare function approvalsAtStart({ stories, problems }: PlanFacts, held: readonly HeldStory[], { only, settings }: Request): Approvals;
export declare function isAccepted({ accepted }: Approvals, plan: StoryPlan): boolean;
/** The stories that still need an approving review. */
export declare function underReview(approvals: Approvals, { stories }: PlanFacts): StoryPlan[];
/** The failed checks that this run must mend. An old fault in a story that is not under review is not one of them. */
export declare function problemsToMend(approvals: Approvals, facts: PlanFacts): PlanProblem[];
export declare function afterVerdicts(approvals: Approvals, verdicts: readonly StoryVerdict[]): Approvals;
/**
 * Takes every approval away if a draft or a resume changed the plan and left no story to review, as it does when it
 * edits only the epic's decisions. No review would see that change otherwise. `asFound` is emptied too, so that each
 * story is held until a review approves it.
 */
export declare function afterEdits(approvals: Approvals, seen: Comparison): Approvals;
/**
 * Adds a person's edits during a wait to `asFound`. Such a story still gets its review, but the run puts no hold on
 * it.
 */
export declare function afterOwnEdits(approvals: Approvals, { stories }: Comparison): Approvals;
/** Holds each story that the run has made to look approved and has not accepted. A hold ends only with acceptance. */
export declare function withHolds(approvals: Approvals, { stories }: PlanFacts): Approvals;

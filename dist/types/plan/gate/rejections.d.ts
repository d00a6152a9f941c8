import type { ResolvedDependency } from '../graph/dependencies.js';
import type { PlanReview } from '../logs/plan-review.js';
import { type Place } from '../place.js';
import type { PrTracking } from '../story-file/runtime-sections.js';
import type { LoadedStory } from './decide.js';
import { type GateAction } from './next-action.js';
/** The kind of next action that each reason calls for. */
declare const REMEDIES: {
    readonly UNKNOWN_STATUS: "edit";
    readonly STORY_BLOCKED: "edit";
    readonly PLAN_NOT_APPROVED: "approve-plan";
    readonly STATUS_DRIFT: "edit";
    readonly DEPENDENCY_NOT_DONE: "edit";
    readonly PR_NOT_REQUESTING_CHANGES: "follow-pull-request";
};
export type RejectionReason = keyof typeof REMEDIES;
export interface Rejection<Reason extends string = RejectionReason> {
    decision: 'rejected';
    reason: Reason;
    remedy: Extract<GateAction, {
        advice: string;
    }>['kind'];
    advice: string;
    place: Place;
}
export declare function unknownStatus({ epic, story }: LoadedStory): Rejection;
export declare function storyBlocked({ epic, story, file }: LoadedStory): Rejection;
export declare function planNotApprovedInEpic({ epic, story, file }: LoadedStory): Rejection;
/** The tool's own next step makes the plan ready, so no command of ours is added to the advice. */
export declare function planNotReadyInTool({ advice, place }: {
    advice: string;
    place: Place;
}): Rejection;
export declare function planNotApprovedInLog({ story, file }: LoadedStory, review: PlanReview, logLine?: number): Rejection;
/** Only a machine's own records hold a plan back, so this advice is read in a terminal alone. */
export declare function planNotAccepted({ epic, story }: LoadedStory, runId: string): Rejection;
export declare function statusDrift({ epic, story, file }: LoadedStory, sections: readonly {
    title: string;
    line: number;
}[]): Rejection;
export declare function dependencyNotDone({ epic, story }: LoadedStory, unfinished: readonly ResolvedDependency[]): Rejection;
/** The advice has no full stop, because each surface goes on to say how a merged story is accepted. */
export declare function prNotRequestingChanges({ epic, story, file }: LoadedStory, tracking: PrTracking | undefined): Rejection;
export {};

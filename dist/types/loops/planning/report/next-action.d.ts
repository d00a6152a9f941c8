import { type Remedy, type RemedyKind, type RemedySurface } from '../../../engine/report/remedies.js';
import { type Stop } from '../../../engine/stops.js';
import type { PlanningParts } from '../planning-run.js';
import type { PlanningState } from '../steps/state.js';
export type PlanActionKind = RemedyKind | 'none' | 'build' | 'unblock-plan' | 'read-then-continue' | 'review-yourself' | 'say-what-to-change' | 'repair-plan';
export interface PlanAction extends Remedy {
    kind: PlanActionKind;
    /** As in a story's next action. `story`, `slug` and `storyPath` are empty unless one story was named. */
    story: Record<'epic' | 'story' | 'slug' | 'storyPath' | 'trackerPath', string>;
}
export interface PlanSurface extends RemedySurface {
    /** The command that builds the epic, in a code span. */
    build: string;
    /** How to give the agents a note. */
    note: string;
    /** Whether the plan must be committed before it can be built. */
    needsCommit: boolean;
}
export declare function planActionOf({ target, only }: PlanningParts, { facts }: PlanningState, stop: Stop): PlanAction;
/** A later version's report may have other kinds. */
export declare function isPlanActionKind(kind: string): boolean;
export declare function wordPlanAction(action: PlanAction, surface: PlanSurface): string;
export declare function terminalSurface(parts: PlanningParts, state: PlanningState, stop: Stop, needsCommit: boolean): PlanSurface;

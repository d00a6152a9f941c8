import type { EpicGraph, GraphStory } from './graph.js';
/**
 * Where a story is in a run. One that is `resuming` has begun, and needs an agent again: its question was answered,
 * or it was sent back from landing. One that is `done` was so before the run.
 */
export type Stage = 'queued' | 'working' | 'asking' | 'resuming' | 'approved' | 'landing' | 'landed' | 'done' | 'stuck' | 'skipped';
export type Stages = ReadonlyMap<string, Stage>;
export interface Limits {
    parallel: number;
    /** Whether verify fails on the branch's tip. Stories that ran side by side would each mend it in their own way. */
    isBranchFailing: boolean;
    /** Whether something has happened that every story would meet, such as a spent budget. */
    isHalted: boolean;
}
export interface Moves<Story> {
    /** The stories that get an agent now. */
    start: Story[];
    land: Story | undefined;
    /** Whether nothing is going on, and nothing more can begin. */
    isOver: boolean;
}
export declare function isOnBranch(stage: Stage | undefined): boolean;
export declare function countOpen(positions: ReadonlyMap<string, {
    stage: Stage;
}>): number;
export declare function placesUnder({ parallel, isBranchFailing }: Omit<Limits, 'isHalted'>): number;
export declare function schedule<Story extends GraphStory>({ ranked }: EpicGraph<Story>, stages: Stages, limits: Limits): Moves<Story>;

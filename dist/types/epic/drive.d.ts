import type { EpicGraph, GraphStory } from './schedule/graph.js';
import { type Limits, type Stage } from './schedule/scheduler.js';
import { type Setback } from './setback.js';
/** A story's stage, with what is known about it. */
export interface Position {
    stage: Stage;
    /** For a story that is stuck or skipped, or that was sent back. */
    setback?: Setback | undefined;
    /** For a story that is on the branch. */
    commit?: string | undefined;
}
/** Frees the story's place while `wait` goes on, and returns its result once the story has a place again. */
export type StepAside = <Result>(wait: () => Promise<Result>) => Promise<Result>;
export interface Crew<Story> {
    /** Works on the story until it is `approved` or `stuck`. */
    work(story: Story, stepAside: StepAside): Promise<Position>;
    /** Leaves the story `landed`, `stuck` or `resuming`. */
    land(story: Story): Promise<Position>;
}
export interface DriveOptions<Story extends GraphStory> {
    graph: EpicGraph<Story>;
    crew: Crew<Story>;
    /** By key. The run keeps them up to date. */
    positions: Map<string, Position>;
    limits: Omit<Limits, 'isHalted'>;
    /** Why nothing may start now, for a cause outside the stories, such as an interrupt. */
    halt(): Setback | undefined;
    onMove(story: Story, position: Position): void;
}
/** Runs until nothing more can happen. Returns what stopped new starts, if anything did. */
export declare function drive<Story extends GraphStory>(options: DriveOptions<Story>): Promise<Setback | undefined>;

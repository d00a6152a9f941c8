import type { Epic, Story } from '../plan/epic.js';
import { type GatedStory } from '../plan/gate/gate.js';
import { type Plans } from '../plan/plans.js';
import type { Position } from './drive.js';
import { type EpicGraph, type GraphStory } from './schedule/graph.js';
import { type Setback } from './setback.js';
export interface EpicStory extends GraphStory {
    step: string;
    slug: string;
    title: string;
    /** What to type for it in a command. */
    selector: string;
    /** A hash of what it must build. An approval or an open question holds only while this stays the same. */
    contract: string;
}
export interface Survey {
    epic: Epic;
    /** In the epic's order. */
    stories: EpicStory[];
    graph: EpicGraph<EpicStory>;
    /** Each story is `done`, `queued` or `skipped`. */
    positions: Map<string, Position>;
}
/** The advice that differs between a terminal and a thread. */
export interface SurveyWording {
    /** Follows the advice to edit a file. */
    thenRunAgain: string;
    gateAction(gated: GatedStory): string;
    /** What to do about a DONE that is not believed. */
    doubtedDone(epic: Epic, story: Story): string;
    /** The command that shows the board, as code. */
    status: string;
}
export interface SurveyOptions {
    /** By default, that for a terminal. */
    wording?: SurveyWording;
    /** The stories that the operator named. With none, all are chosen. */
    chosen: readonly string[];
    /** Why a story's DONE is not believed, if it is not. It completes "It says DONE, but …". */
    doubt(epic: Epic, story: Story): string | undefined;
}
export declare const NOT_CHOSEN: Setback;
export declare const DROPPED: Setback;
/** Whether the epic is ready for its summary: each story is on the branch, or was dropped. */
export declare function isEpicBuilt(positions: ReadonlyMap<string, Position>): boolean;
/** Throws, with exit code 2, when the epic or a chosen story cannot be found. */
export declare function surveyEpic(plans: Plans, name: string, options: SurveyOptions): Promise<Survey>;

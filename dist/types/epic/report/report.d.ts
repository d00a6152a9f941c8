import type { Setback } from '../setback.js';
import type { EpicInputs } from '../settings.js';
import { type EpicStory, type Survey } from '../survey.js';
import { type CommandParts } from './commands.js';
export type StoryOutcome = 'landed' | 'done' | 'stuck' | 'waiting' | 'skipped';
export interface StoryRow {
    step: string;
    title: string;
    outcome: StoryOutcome;
    /** A code, and then the same as a sentence. Both are null for a story that is landed or done. */
    reason: string | null;
    detail: string | null;
    question: string | null;
    /** Its commit on the epic's branch. */
    commit: string | null;
    costUsd: number | null;
    /** What would get this story further. */
    nextAction: string | null;
}
export interface EpicReport {
    version: 1;
    result: 'COMPLETE' | 'PARTIAL';
    epic: string;
    branch: string;
    base: string;
    /** False when stories landed on their review alone. */
    verified: boolean;
    durationMs: number;
    /** Null when no agent reported a cost. */
    costUsd: number | null;
    stories: StoryRow[];
    /** The path of the epic's summary on the branch. */
    summary: string | null;
    /** The pull request's address. */
    pullRequest: string | null;
    notes: string[];
    /** What reviewers remarked on without blocking, for the stories that this run landed. */
    suggestions: {
        step: string;
        text: string;
    }[];
    nextAction: string;
}
export interface Ending extends CommandParts, Omit<EpicReport, 'version' | 'result' | 'stories' | 'nextAction'> {
    survey: Survey;
    given: EpicInputs;
    /** What stopped new starts, if anything did. */
    halt: Setback | undefined;
    /** Whether the branch has work that the base lacks. */
    isAhead: boolean;
    costOf(story: EpicStory): number | undefined;
}
/** A row for each story, in the epic's order. A story that is still queued is `waiting`. */
export declare function storyRows({ stories, positions }: Survey, halt: Setback | undefined, costOf: Ending['costOf']): StoryRow[];
export declare function isFinished({ outcome }: Pick<StoryRow, 'outcome'>): boolean;
export declare function isChosen({ reason }: Pick<StoryRow, 'reason'>): boolean;
export declare function buildEpicReport(ending: Ending): EpicReport;

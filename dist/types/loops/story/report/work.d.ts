import { type ChangedCheck } from '../../../engine/changed-checks/change.js';
import type { FileDiff, LineCounts } from '../../../engine/checkpoints/history.js';
import { type Loss, type StoryState } from '../steps/state.js';
import type { StoryRun } from '../story-run.js';
export interface Work {
    /** What changed, in the implementer's words. */
    summary: string | null;
    /** The files outside the epic's folder that the story has changed, in this run and in earlier ones. */
    files: ({
        path: string;
    } & LineCounts)[];
    checksChanged: ChangedCheck[];
    /** The files whose earlier changes a pass reverted or deleted. */
    lost: string[];
    /** Each item with its proof, which is in the implementer's words. */
    acceptance: {
        id: string | null;
        text: string;
        proof: string | null;
    }[];
    /** The newest review's findings that are still open, and its suggestions. Both are in the reviewer's words. */
    findings: string[];
    suggestions: string[];
}
export interface StoryChanges {
    files: FileDiff[];
    checks: ChangedCheck[];
}
export declare const NO_WORK: Work;
export declare function storyChanges({ parts }: StoryRun, { trail, verifyOutputs }: StoryState): Promise<StoryChanges>;
/** The losses that no later pass has made good. A pass loses nothing in a file that verify rewrites. */
export declare function remainingLosses({ parts }: StoryRun, state: StoryState): Promise<Loss[]>;
export declare function describeWork(run: StoryRun, state: StoryState, changes: StoryChanges, losses: readonly Loss[]): Promise<Work>;
/** What every pass is told of the story's past. */
export declare function carriedNotes({ trail: { carried } }: StoryState): string[];
/** Facts for a reviewer to examine. None of them says what to conclude. */
export declare function notesForReview({ files, checks }: StoryChanges): string[];
/** The size of the change, the changed checks and the open findings. */
export declare function notesOnWork({ files, checksChanged, findings }: Work): string[];

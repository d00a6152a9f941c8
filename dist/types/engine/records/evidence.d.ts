import type { RunEvidence, RunLookup } from '../../plan/standing/standing.js';
import type { StoryFile } from '../../plan/story-file/story-file.js';
import { type Unsettled } from './ledger.js';
import type { OpenStep, RunEssentials, StoryFileId } from './record.js';
/** The working files as they are now. */
export interface Present {
    /** Absolute. */
    root: string;
    /** The paths of those of `files` whose content has changed. */
    changedFiles(files: readonly StoryFileId[]): Promise<string[]>;
    /** Whether the file may have been written since the step began. */
    isTouchedSince(step: OpenStep, path: string): boolean;
}
type Subject = Parameters<RunLookup>[0];
/** What a mark keeps of a text. */
export declare function markValue(text: string): string;
/** The Review Log's decisions in their order. Reformatting the log, or adding a remark to it, leaves this as it was. */
export declare function reviewsOf(file: StoryFile): string;
/**
 * Whether the Review Log is as the mark with this `value` has it. Objections that were added since make no difference
 * while an approval still outranks them, as a forged one does that is dated next year.
 */
export declare function reviewsStand(value: string, file: StoryFile): boolean;
/** `newest` is the story's newest run that had a pass. */
export declare function evidenceOf(unsettled: readonly Unsettled[], newest: RunEssentials | undefined, subject: Subject, present: Present): Promise<RunEvidence>;
export {};

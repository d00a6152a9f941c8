import type { FileEdit, Files } from '../base/files.js';
import type { Epic, Story } from '../plan/epic.js';
import type { LoadedStory } from '../plan/gate/decide.js';
import type { Problem } from '../plan/problem.js';
import type { PlanStatus } from '../plan/statuses.js';
import type { PlanSettings } from './choose.js';
/** Where a new epic goes. */
export interface NewEpic {
    folder: string;
    /** The file that makes the folder an epic. */
    path: string;
}
export interface PlanFormat {
    /** What a prompt says of the format: to an agent that writes a plan, and to one that records a verdict. */
    writing: string;
    reviewing: string;
    /** Where the Plan Review Log is, unless it is in the story's own file. It is for a prompt that lists stories. */
    logging?: string;
    /** Set when Epicycle drafts in this layout. It throws for a name that the layout does not allow. */
    newEpic?(name: string, settings: PlanSettings): NewEpic;
    storyProblems(story: LoadedStory, files: Files): Promise<Problem[]>;
    epicProblems?(epic: Epic, files: Files): Promise<Problem[]>;
    /** Set when the story's line in the epic's file also records its state. It gives that line's words without the state. */
    entryText?(story: Story): string;
    /** Set when that line records whether the plan is approved. */
    planStatusEdits?(story: LoadedStory, status: PlanStatus): FileEdit[];
}

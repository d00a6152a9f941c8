import { type EpicycleError } from '../../base/errors.js';
import type { FileEdit, Files } from '../../base/files.js';
import type { Story } from '../../plan/epic.js';
import type { Plans } from '../../plan/plans.js';
import { type Status } from '../../plan/statuses.js';
import { type StoryFile } from '../../plan/story-file/story-file.js';
import type { StoryId } from '../../plan/story-names.js';
/** A story as the plan's files have it, before any record is consulted. */
export type StoryOnFile = StoryId & Pick<Story, 'step' | 'fingerprint'>;
export interface JournalOptions extends Pick<Plans, 'planHeldBy'> {
    /**
     * Whether the story's newest run ended without approving it, or another story's run ticked its boxes. That
     * record outranks the story's boxes, which an agent can tick without building anything or writing a journal.
     */
    hasUnapprovedRun?: ((story: StoryOnFile) => Promise<boolean>) | undefined;
}
/** A journal that exists. One that cannot be read, or is another story's, has its `fault`, so that it hides no other story. */
export type StoredJournal = {
    file: StoryFile;
    fault?: undefined;
} | {
    file?: undefined;
    fault: EpicycleError;
    isLeftOver?: boolean;
};
export declare function readJournal(files: Files, path: string): Promise<StoredJournal | undefined>;
/** The edit that gives a journal that status. It starts the journal, under `title`, when there is none. */
export declare function journalEdits(file: StoryFile, title: string, status: Status): FileEdit[];

import type { Files } from '../../base/files.js';
import { type MarkdownDocument } from '../../markdown/document.js';
import { type Epic, type Story } from '../epic.js';
export interface HeaderField {
    /** As written, without bold and backticks. */
    text: string;
    line: number;
}
/** A story file. Its sections and logs are read on demand, because the gate needs few of them. */
export interface StoryFile {
    path: string;
    title: string | undefined;
    /** Advisory: the tracker is the authority. */
    header: {
        status: HeaderField | undefined;
        plan: HeaderField | undefined;
    };
    document: MarkdownDocument;
    /** The file as it was read, for edits that keep every other byte. */
    bytes: Uint8Array;
}
export declare function parseStoryFile(content: string | Uint8Array, path: string): StoryFile;
/** As `parseStoryFile`, for a reader that needs only the header and the file's faults. The rest may be left out. */
export declare function parseStoryHeader(bytes: Uint8Array, path: string): StoryFile;
/** Throws STORY_FILE_NOT_FOUND or PATH_OUTSIDE_ROOT, pointing at where the epic lists the story. */
export declare function loadStoryFile(files: Files, epic: Epic, story: Story, parse?: (bytes: Uint8Array, path: string) => StoryFile): Promise<StoryFile>;

import type { Files } from '../../base/files.js';
import { type MarkdownDocument } from '../../markdown/document.js';
import { type FieldAt } from '../../markdown/fields.js';
import type { Skim } from '../../markdown/skim.js';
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
    /** Set when `document` is parsed only on demand. A reader that can answer from this saves that work. */
    skim?: Skim | undefined;
}
/** `fields` are those above the first heading below the title. */
export declare function headerFrom(fields: readonly FieldAt[]): StoryFile['header'];
export declare function parseStoryFile(content: string | Uint8Array, path: string): StoryFile;
/** Throws STORY_FILE_NOT_FOUND or PATH_OUTSIDE_ROOT, pointing at where the epic lists the story. */
export declare function loadStoryFile(files: Files, epic: Epic, story: Story, parse?: (bytes: Uint8Array, path: string) => StoryFile): Promise<StoryFile>;

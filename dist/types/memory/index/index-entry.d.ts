/** What people set by hand, and a summary mirrors. */
export interface EntryFlags {
    indexable: boolean;
    archived: boolean;
    supersededBy: string | null;
}
export declare const NEW_ENTRY_FLAGS: EntryFlags;
export interface IndexEntry extends EntryFlags {
    epicId: string;
    /** The summary's file name. */
    summaryPath: string;
    summaryVersion: string | null;
    created: string | null;
    lastUpdated: string | null;
    line: number;
}
export declare function badIndex(message: string, file: string, line: number): Error;
/** An entry from its values as text. `text` gives null for a key that is absent or empty. */
export declare function toEntry(text: (key: string) => string | null, file: string, line: number): IndexEntry;

export type EntryKind = 'file' | 'directory';
export interface FolderEntry {
    name: string;
    kind: EntryKind;
}
/**
 * Read access to one tree: a checkout, or a commit on GitHub.
 * Paths are relative to the root and use forward slashes; the root itself is `.`.
 */
export interface Files {
    /** Undefined when there is no such file. Throws FILE_TOO_LARGE over MAX_FILE_BYTES. */
    read(path: string): Promise<Uint8Array | undefined>;
    /** In byte order. Empty when there is no such folder. */
    list(path: string): Promise<FolderEntry[]>;
    kind(path: string): Promise<EntryKind | undefined>;
}
/** The new content of one file. Planners return these, and the disk or GitHub applies them. */
export interface FileEdit {
    path: string;
    bytes: Uint8Array;
}
export declare function readText(files: Files, path: string): Promise<string | undefined>;
/** Every file at or below `path`, in byte order. A link can lead back up, so only so many levels are followed. */
export declare function filesBelow(files: Files, path: string, levels?: number): Promise<string[]>;
/** `base` as it would be after the edits. */
export declare function withEdits(base: Files, edits: readonly FileEdit[]): Files;
/** A tree held in memory, from paths to contents. */
export declare function memoryFiles(contents: Record<string, string | Uint8Array>): Files;

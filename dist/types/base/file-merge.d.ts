/** One file that two sides have changed, and the version that both started from. */
export interface FileVersions {
    base: Uint8Array;
    ours: Uint8Array;
    theirs: Uint8Array;
}
/** `bytes` is undefined exactly when there are conflicts. */
export interface FileMerge {
    bytes: Uint8Array | undefined;
    conflicts: {
        message: string;
    }[];
}
/**
 * Merges the kinds of file that it knows better than git does. For any other path it returns undefined and does not
 * call `read`, which may cost three requests.
 */
export type FileMerger = (path: string, read: () => Promise<FileVersions>) => Promise<FileMerge | undefined>;

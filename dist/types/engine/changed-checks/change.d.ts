/** A changed file. A side is `undefined` when the file is absent or too large to read. A rename is two changes. */
export interface FileChange {
    path: string;
    before(): Promise<Uint8Array | undefined>;
    after(): Promise<Uint8Array | undefined>;
}
export interface ChangedCheck {
    path: string;
    kind: 'deleted' | 'emptied' | 'fewer-tests' | 'skip-added' | 'focus-added' | 'verify-input';
    /** A few neutral words, such as `5 tests, down from 7`. */
    detail: string;
}
export type ReadFile = (path: string) => Promise<Uint8Array | undefined>;
export interface TextChange {
    path: string;
    before(): Promise<string | undefined>;
    after(): Promise<string | undefined>;
}
/** Unlike a plan, source code is never refused for its encoding: what we look for in it is ASCII. */
export declare function sourceTextOf(content: Uint8Array | undefined): string | undefined;
/** Each side is read when it is first asked for, and only once. */
export declare function textChange(change: FileChange): TextChange;
/** A name from the repository, as a short code span on one line. It is redacted first, since a cut secret is not recognised. */
export declare function quotedName(name: string): string;
/** What happened to a changed check, in words that follow its path. */
export declare function describeCheck({ kind, detail }: Pick<ChangedCheck, 'kind' | 'detail'>): string;

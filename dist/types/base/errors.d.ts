/** Exit codes that every command shares. A command's own codes are below 64. */
export declare const EXIT: {
    readonly usage: 64;
    readonly input: 65;
    readonly bug: 70;
    readonly io: 74;
    readonly config: 78;
};
export interface ErrorDetails {
    /** Upper snake case. Programs match on it, so it never changes. */
    code: string;
    exitCode: number;
    /** What is wrong. */
    message: string;
    /** What to do about it. */
    fix: string;
    file?: string | undefined;
    line?: number | undefined;
    cause?: unknown;
}
/** Every failure that Epicycle expects. Anything else that is thrown is a bug. */
export declare class EpicycleError extends Error {
    readonly name = "EpicycleError";
    readonly code: string;
    readonly exitCode: number;
    readonly fix: string;
    readonly file: string | undefined;
    readonly line: number | undefined;
    constructor(details: ErrorDetails);
    toJSON(): ErrorJson;
}
export interface ErrorJson {
    code: string;
    exitCode: number;
    message: string;
    file: string | null;
    line: number | null;
    fix: string;
}
/** The error that `toJSON` made `json` from. */
export declare function errorFromJson(json: ErrorJson): EpicycleError;
export declare function usageError(message: string, fix: string): EpicycleError;
/** An error that the operator can mend, and that is no fault of the command line or the machine. */
export declare function refusal(code: string, message: string, fix: string): EpicycleError;
/** Input that cannot be read, or is over a limit. */
export declare function inputError(details: Omit<ErrorDetails, 'exitCode'>): EpicycleError;
export declare function configError(details: Omit<ErrorDetails, 'exitCode' | 'code'>): EpicycleError;
/** The `code` of a Node.js system error, such as `ENOENT`. */
export declare function errnoOf(error: unknown): string | undefined;
/** Names whatever was thrown. `file` replaces the path of a system error, which may be a temporary one. */
export declare function asEpicycleError(error: unknown, file?: string): EpicycleError;
/** `, in file:line`, to follow a message. Empty when there is no file. */
export declare function inPlace(file: string | null | undefined, line: number | null | undefined): string;
/** `CODE: what is wrong, in file:line`, then what to do. */
export declare function formatError(error: EpicycleError): string;
/** Whether `error` is about what a file holds, unlike a failing network or a bug, which must stop the whole job. */
export declare function isFileFault(error: unknown): error is EpicycleError;
/** For `catch`, where one broken file must not stop the work on others. */
export declare function ignoreFileFault(error: unknown): undefined;
/** What `read` gives, or `fallback` when a file is at fault. It lets a search go on past one broken file. */
export declare function unlessBroken<Result>(read: () => Promise<Result>, fallback: Result): Promise<Result>;

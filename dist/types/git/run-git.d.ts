export interface GitOptions {
    /** Added to this process's environment. */
    env?: Record<string, string | undefined>;
    input?: string | Uint8Array;
    /** Git is stopped, and so fails, once it has printed more than this. */
    maxBytes?: number;
}
export interface GitResult {
    exitCode: number;
    stdout: Buffer;
    stderr: string;
}
/** Put before a command, these keep the repository's hooks from running. */
export declare const NO_HOOKS: string[];
/** Runs git in `cwd`, with no shell and no prompts. A non-zero exit is a result, not an error. */
export declare function tryGit(cwd: string, args: readonly string[], options?: GitOptions): Promise<GitResult>;
/** Git's output as bytes. Throws GIT_FAILED, with git's own words, on a non-zero exit. */
export declare function gitBytes(cwd: string, args: readonly string[], options?: GitOptions): Promise<Buffer>;
/** Git's output as text, without the last line ending. */
export declare function git(cwd: string, args: readonly string[], options?: GitOptions): Promise<string>;
/** Git's output as text, or undefined when git fails or prints nothing. */
export declare function askGit(cwd: string, args: readonly string[], options?: GitOptions): Promise<string | undefined>;

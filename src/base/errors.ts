/** Exit codes that every command shares. A command's own codes are below 64. */
export const EXIT = { usage: 64, input: 65, bug: 70, io: 74, config: 78 } as const;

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
export class EpicycleError extends Error {
  override readonly name = 'EpicycleError';
  readonly code: string;
  readonly exitCode: number;
  readonly fix: string;
  readonly file: string | undefined;
  readonly line: number | undefined;

  constructor(details: ErrorDetails) {
    super(details.message, { cause: details.cause });
    this.code = details.code;
    this.exitCode = details.exitCode;
    this.fix = details.fix;
    this.file = details.file;
    this.line = details.line;
  }

  toJSON(): ErrorJson {
    const { code, exitCode, message, fix } = this;
    return { code, exitCode, message, file: this.file ?? null, line: this.line ?? null, fix };
  }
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
export function errorFromJson(json: ErrorJson): EpicycleError {
  return new EpicycleError({ ...json, file: json.file ?? undefined, line: json.line ?? undefined });
}

export function usageError(message: string, fix: string): EpicycleError {
  return new EpicycleError({ code: 'BAD_USAGE', exitCode: EXIT.usage, message, fix });
}

/** An error that the operator can mend, and that is no fault of the command line or the machine. */
export function refusal(code: string, message: string, fix: string): EpicycleError {
  return new EpicycleError({ code, exitCode: 1, message, fix });
}

/** Input that cannot be read, or is over a limit. */
export function inputError(details: Omit<ErrorDetails, 'exitCode'>): EpicycleError {
  return new EpicycleError({ ...details, exitCode: EXIT.input });
}

export function configError(details: Omit<ErrorDetails, 'exitCode' | 'code'>): EpicycleError {
  return new EpicycleError({ ...details, code: 'BAD_CONFIG', exitCode: EXIT.config });
}

const PERMISSION_FIX = 'Give this user access to the file and its folder, then run the command again.';
const IO_FAILURES: Record<string, [problem: string, fix: string]> = {
  ENOSPC: ['the disk is full', 'Free some space, then run the command again.'],
  EDQUOT: ['the disk quota is used up', 'Free some space, then run the command again.'],
  EROFS: ['the file system is read-only', 'Run the command on a writable copy.'],
  EACCES: ['permission was denied', PERMISSION_FIX],
  EPERM: ['the operation is not permitted', PERMISSION_FIX],
  ENOENT: ['no such file or folder', 'Check the path.'],
  EISDIR: ['a folder is where a file should be', 'Move the folder away, or name a file.'],
  ENOTDIR: ['a file is where a folder should be', 'Move the file away, or name a folder.'],
  EEXIST: ['something else already has that name', 'Move it away, or choose another name.'],
  ELOOP: ['its symbolic links form a loop', 'Remove or repair the link.'],
};

/** The `code` of a Node.js system error, such as `ENOENT`. */
export function errnoOf(error: unknown): string | undefined {
  return error instanceof Error && 'syscall' in error ? (error as NodeJS.ErrnoException).code : undefined;
}

/** Names whatever was thrown. `file` replaces the path of a system error, which may be a temporary one. */
export function asEpicycleError(error: unknown, file?: string): EpicycleError {
  if (error instanceof EpicycleError) return error;
  const errno = errnoOf(error);
  if (errno) {
    const { syscall, path } = error as NodeJS.ErrnoException;
    const [problem, fix] = IO_FAILURES[errno] ?? ['the system refused', 'Check the path and the disk, then try again.'];
    const message = `${problem} (${errno} on ${syscall})`;
    return new EpicycleError({ code: 'IO_ERROR', exitCode: EXIT.io, message, fix, file: file ?? path, cause: error });
  }
  return new EpicycleError({
    code: 'INTERNAL_ERROR',
    exitCode: EXIT.bug,
    message: error instanceof Error ? error.message : String(error),
    fix: 'This is a bug in Epicycle. Run the command again with --verbose, and report the output.',
    cause: error,
  });
}

/** `, in file:line`, to follow a message. Empty when there is no file. */
export function inPlace(file: string | null | undefined, line: number | null | undefined): string {
  return file ? `, in ${file}${line ? `:${line}` : ''}` : '';
}

/** `CODE: what is wrong, in file:line`, then what to do. */
export function formatError(error: EpicycleError): string {
  return `${error.code}: ${error.message}${inPlace(error.file, error.line)}\n${error.fix}`;
}

/** Whether `error` is about what a file holds, unlike a failing network or a bug, which must stop the whole job. */
export function isFileFault(error: unknown): error is EpicycleError {
  return error instanceof EpicycleError && (error.exitCode === 2 || error.exitCode === 65 || error.code === 'IO_ERROR');
}

/** For `catch`, where one broken file must not stop the work on others. */
export function ignoreFileFault(error: unknown): undefined {
  if (!isFileFault(error)) throw error;
}

/** What `read` gives, or `fallback` when a file is at fault. It lets a search go on past one broken file. */
export async function unlessBroken<Result>(read: () => Promise<Result>, fallback: Result): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    if (isFileFault(error)) return fallback;
    throw error;
  }
}

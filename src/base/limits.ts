import { type EpicycleError, inputError } from './errors.js';

export const MAX_FILE_BYTES = 5 * 1024 * 1024;

/** Lists and quotes inside one another. */
export const MAX_NESTING = 100;

/** In one file. Each becomes several objects, so 5 MiB of nothing but headings would take gigabytes. */
export const MAX_HEADINGS = 200_000;

/** The most cycles of work and review that one run may be given. */
export const MOST_CYCLES = 50;

export function fileTooLarge(file: string, bytes: number, limit: number = MAX_FILE_BYTES): EpicycleError {
  return inputError({
    code: 'FILE_TOO_LARGE',
    message: `the file has ${bytes} bytes, over the limit of ${limit / 1024 / 1024} MiB`,
    fix: 'Move logs and other bulk into a separate file, and link to it.',
    file,
  });
}

/** For a file under 5 MiB that has too many parts of one kind. `what` is such as `headings`. */
export function tooManyParts(what: string, limit: number, file: string, line?: number): EpicycleError {
  const message = `the file has over ${limit} ${what}`;
  return inputError({ code: 'FILE_TOO_LARGE', message, fix: 'Split it into several smaller files.', file, line });
}

/** For one pass. */
export const MOST_RETRIES = 100;

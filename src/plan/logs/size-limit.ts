import { type EpicycleError, inputError } from '../../base/errors.js';

/** Each entry becomes several objects, so 5 MiB of tiny ones would take gigabytes. */
export const MAX_LOG_ENTRIES = 100_000;

export function logTooLong(file: string, line: number): EpicycleError {
  const fix = 'Move the older entries into a separate file, and link to it.';
  return inputError({ code: 'LOG_TOO_LONG', message: `the log has over ${MAX_LOG_ENTRIES} entries`, fix, file, line });
}

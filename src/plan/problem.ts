import type { EpicycleError } from '../base/errors.js';
import type { Drift } from './place.js';

/** Something that is wrong with a plan's files, as the status board lists it. */
export interface Problem {
  /** An error hides a story or keeps it from ever running. Drift is worth knowing, and stops nothing. */
  severity: 'error' | 'drift';
  code: string;
  message: string;
  fix: string | undefined;
  file: string;
  line: number | undefined;
}

/** The code of a problem that says that an epic seems to list dependencies which are not read. */
export const UNREAD_DEPENDENCIES = 'UNREAD_DEPENDENCIES';

/** `fallback` is the place of an error that names no file of its own. */
export function problemOfError(error: EpicycleError, fallback: { file: string; line?: number }): Problem {
  const { code, fix } = error;
  const message = error.message.charAt(0).toUpperCase() + error.message.slice(1);
  const { file, line } = error.file ? { file: error.file, line: error.line } : fallback;

  return { severity: 'error', code, message, fix, file, line };
}

export function problemOfDrift(drift: Drift): Problem {
  return { severity: 'drift', code: 'DRIFT', fix: undefined, ...drift };
}

/** For one check of one file. A longer list would help nobody, and the rest show once these are mended. */
export const MOST_PROBLEMS = 100;

import { EpicycleError, type ErrorDetails, isFileFault } from '../base/errors.js';

const MEMORY_EXIT = {
  EPIC_NOT_FOUND: 1,
  INDEX_NOT_FOUND: 1,
  SCHEMA_VIOLATION: 2,
  MEMORY_SUMMARY_TOO_LONG: 3,
  EXTRACTION_FAILED: 4,
  INDEX_LOCK_TIMEOUT: 5,
  TEMPLATE_VERSION_MISMATCH: 6,
  MANUAL_REFINEMENT_PRESENT: 7,
} as const;

export function memoryError(
  code: keyof typeof MEMORY_EXIT,
  details: Omit<ErrorDetails, 'code' | 'exitCode'>,
): EpicycleError {
  return new EpicycleError({ ...details, code, exitCode: MEMORY_EXIT[code] });
}

/** Whether `error` concerns one epic. A failing network or a bug must stop the whole job instead. */
export function isEpicFault(error: unknown): error is EpicycleError {
  return isFileFault(error) || (error instanceof EpicycleError && Object.hasOwn(MEMORY_EXIT, error.code));
}

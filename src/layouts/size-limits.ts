// Each box and story becomes several objects, so 5 MiB of tiny ones would take gigabytes.
import { type EpicycleError, inputError } from '../base/errors.js';

const LIMITS = {
  boxes: 50_000,
  /** Each story's contract holds the whole task list. */
  'stories in one task list': 1000,
  'lines of statuses': 20_000,
  'characters of YAML': 64 * 1024,
  'lines of text': 500_000,
};

function planTooLarge(what: keyof typeof LIMITS, file: string, line: number | undefined): EpicycleError {
  const message = `the file has over ${LIMITS[what]} ${what}`;
  return inputError({ code: 'PLAN_TOO_LARGE', message, fix: 'Split the plan into several smaller ones.', file, line });
}

/** Throws PLAN_TOO_LARGE when `amount` is over the limit for `what`. */
export function refuseOver(what: keyof typeof LIMITS, amount: number, file: string, line?: number): void {
  if (amount > LIMITS[what]) throw planTooLarge(what, file, line);
}

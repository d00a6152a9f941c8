import type { ConvergeConfig } from '../../base/config.js';
import { usageError } from '../../base/errors.js';
import { type LoopInputs, type LoopSettings, resolveLoopSettings } from '../../engine/settings.js';

export interface ConvergeInputs extends LoopInputs {
  verify?: string | undefined;
  'require-review'?: boolean | undefined;
  /** Each is `<basename>=<path>`. */
  worktrees?: readonly string[] | undefined;
}

export interface ConvergeSettings extends LoopSettings<ConvergeInputs> {
  verify: string | undefined;
  requireReview: boolean;
  worktrees: readonly string[];
}

/** A shell finds nothing wrong with a blank command, so it would pass every time. */
function verifyCommand(value: string | undefined): string | undefined {
  if (value?.trim() !== '') return value;
  throw usageError('--verify is blank', "Give the command that runs the project's tests, or leave it out.");
}

function worktree(value: string): string {
  if (/^[^=/\\"\p{Cc}]+=[^"\p{Cc}]+$/u.test(value)) return value;
  const fix = 'Write WORKTREE="<basename>=<path>", such as WORKTREE="shop=../shop-coupons".';
  throw usageError(`WORKTREE=${JSON.stringify(value)} is not a repository's name and a path`, fix);
}

/** The flag or input, then the config, then the default. Throws BAD_USAGE. */
export function resolveSettings(inputs: ConvergeInputs, config: ConvergeConfig): ConvergeSettings {
  const shared = resolveLoopSettings(inputs, config);
  const { given } = shared;

  return {
    ...shared,
    verify: verifyCommand(given.verify ?? config.verify),
    requireReview: given['require-review'] ?? config['require-review'],
    worktrees: (given.worktrees ?? []).map(worktree),
  };
}

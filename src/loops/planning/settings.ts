import type { ConvergeConfig } from '../../base/config.js';
import { inputError, usageError } from '../../base/errors.js';
import { type LoopInputs, type LoopSettings, resolveLoopSettings } from '../../engine/settings.js';

export interface PlanInputs extends LoopInputs {
  /** What to draft. Without it, the plan that the epic has is reviewed. */
  idea?: string | undefined;
  /** The file that `idea` was read from, which the command that continues a run names in its place. */
  from?: string | undefined;
}

export interface PlanSettings extends LoopSettings<PlanInputs> {
  idea: string | undefined;
  /** The project's tests. Planning never runs them, and only tells its agents the command. */
  verify: string | undefined;
}

/** Every pass is given the whole idea, and this is about 25,000 tokens. */
export const MAX_IDEA_LENGTH = 100_000;

function readIdea({ idea, from }: PlanInputs): string | undefined {
  if (idea === undefined) return undefined;

  const file = from === '-' ? 'stdin' : from;
  if (!/[\p{L}\p{N}]/u.test(idea)) {
    const [message, fix] = ['the idea is empty', 'Say in a sentence or more what should be built, and for whom.'];
    throw file ? inputError({ code: 'EMPTY_IDEA', message, fix, file }) : usageError(message, fix);
  }

  if (idea.length > MAX_IDEA_LENGTH) {
    const [size, limit] = [idea.length, MAX_IDEA_LENGTH].map((length) => length.toLocaleString('en-US'));
    throw inputError({
      code: 'IDEA_TOO_LARGE',
      message: `the idea has ${size} characters, over the limit of ${limit}`,
      fix: 'Split it into several epics. Or put the details into a file of the repository, and name that file in a short idea.',
      file,
    });
  }
  return idea.replaceAll(/\r\n?/g, '\n').trim();
}

/** The flag, then the config's `converge` section, then the default. */
export function resolvePlanSettings(inputs: PlanInputs, config: ConvergeConfig): PlanSettings {
  // A note or an answer in the config is about building, and would send every plan back to be revised.
  const forPlanning = { ...config, note: undefined, answer: undefined };
  return { ...resolveLoopSettings(inputs, forPlanning), idea: readIdea(inputs), verify: config.verify };
}

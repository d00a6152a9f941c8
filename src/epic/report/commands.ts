// The commands that an epic's report gives in a terminal.
import { shellQuote } from '../../base/text.js';
import { flagWords } from '../../engine/report/terminal-commands.js';
import type { EpicInputs } from '../settings.js';

export interface CommandParts {
  epic: string;
  rerunArguments: readonly string[];
}

/** The command line that gives `inputs` again. It is one line, and safe to paste. */
export function runCommand({ epic, rerunArguments }: CommandParts, inputs: EpicInputs): string {
  const words = ['epicycle run', ...[epic, ...(inputs.stories ?? []), ...rerunArguments].map(shellQuote)];

  for (const flag of ['parallel', 'base', 'setup', 'max-cycles'] as const) {
    const value = inputs[flag]?.toString();
    if (value) words.push(`--${flag}`, value.split('\n').map(shellQuote).join(`$'\\n'`));
  }
  for (const flag of ['no-verify', 'pr'] as const) if (inputs[flag]) words.push(`--${flag}`);

  return [...words, ...flagWords(inputs)].join(' ');
}

/** An answer, a note and the acceptance of an overstep are each meant for one run. */
export function lastingInputs(given: EpicInputs): EpicInputs {
  return { ...given, answer: undefined, note: undefined, 'accept-changes': false };
}

import { shellQuote } from '../../../base/text.js';
import type { StoryName } from '../prompt.js';
import type { ConvergeInputs } from '../settings.js';

const VALUE_FLAGS = [
  'agent',
  'model',
  'reviewer',
  'reviewer-model',
  'agent-command',
  'verify',
  'pass-timeout',
  'timeout',
  'max-cost',
  'note',
  'answer',
] as const;

export function storyWords({ epic, story }: StoryName): string {
  return `${shellQuote(epic)} ${shellQuote(story)}`;
}

/** The command line that gives `inputs` again, on one line and safe to paste. */
export function rerunCommand(name: StoryName, inputs: ConvergeInputs, more: readonly string[] = []): string {
  const flags = VALUE_FLAGS.flatMap((flag) => {
    const value = inputs[flag]?.toString();
    if (value === undefined) return [];
    // Prose means the same on one line. A script does not, so its line breaks are spelled out.
    const word =
      flag === 'note' || flag === 'answer'
        ? shellQuote(value.replace(/\s+/g, ' '))
        : value.split('\n').map(shellQuote).join(`$'\\n'`);
    return [`--${flag} ${word}`];
  });
  return [
    `epicycle converge ${storyWords(name)}`,
    ...(inputs['max-cycles'] === undefined ? [] : [`MAX_CYCLES=${inputs['max-cycles']}`]),
    ...(inputs.worktrees ?? []).map((value) => `WORKTREE=${shellQuote(value)}`),
    ...more.map(shellQuote),
    ...(inputs['require-review'] ? ['--require-review'] : []),
    ...flags,
  ].join(' ');
}

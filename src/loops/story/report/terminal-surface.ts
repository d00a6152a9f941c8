// How a next action reads in a terminal, where a run is continued by typing its command again.

import { oneLine } from '../../../base/one-line.js';
import { shellQuote } from '../../../base/text.js';
import type { Undo } from '../../../engine/stops.js';
import { code, quoted } from '../../../markdown/writing.js';
import type { ConvergeInputs } from '../settings.js';
import { type FinishedStep, passesOf } from '../steps/state.js';
import type { StoryParts } from '../story-run.js';
import { type Surface, storyWords } from './next-action.js';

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

/** Prose can be joined into one line. That would change a script, so its line breaks are escaped for the shell. */
function flagValue(flag: (typeof VALUE_FLAGS)[number], value: string): string {
  const isProse = flag === 'note' || flag === 'answer';
  if (isProse) return shellQuote(value.replace(/\s+/g, ' '));

  return value.split('\n').map(shellQuote).join(`$'\\n'`);
}

/** The command line that gives `inputs` again. It is one line, and safe to paste. */
function rerunCommand({ name, rerunArguments = [] }: StoryParts, inputs: ConvergeInputs): string {
  const words = [`epicycle converge ${storyWords(name)}`];
  if (inputs['max-cycles'] !== undefined) words.push(`MAX_CYCLES=${inputs['max-cycles']}`);
  for (const worktree of inputs.worktrees ?? []) words.push(`WORKTREE=${shellQuote(worktree)}`);
  words.push(...rerunArguments.map(shellQuote));

  if (inputs['require-review']) words.push('--require-review');
  if (inputs['accept-changes']) words.push('--accept-changes');
  for (const flag of VALUE_FLAGS) {
    const value = inputs[flag]?.toString();
    if (value !== undefined) words.push(`--${flag} ${flagValue(flag, value)}`);
  }
  return words.join(' ');
}

/** A note or an answer that a pass has acted on is in the files now, so the next run does not need it. */
function inputsStillNeeded(given: ConvergeInputs, history: readonly FinishedStep[]): ConvergeInputs {
  const completed = passesOf(history).filter((pass) => pass.completed);
  const noteWasUsed = completed.some(({ pass, progress }) => pass !== 'review' && progress !== 'none');
  const answerWasUsed = completed.length > 0;

  // Accepting changes is a decision about those that the operator has seen, so it is never repeated.
  return {
    ...given,
    'accept-changes': false,
    note: noteWasUsed ? undefined : given.note,
    answer: answerWasUsed ? undefined : given.answer,
  };
}

/** More paths than this make a command that nobody can read. */
const MAX_RESTORED_PATHS = 40;

/** The command that puts files back, in a code span. `ifMany` stands for too many paths; with none, all are restored. */
export function restoreCommand(
  { rerunArguments = [] }: StoryParts,
  { runId, pass, paths }: Undo,
  ifMany: readonly string[] = [],
): string {
  const named = paths.length > MAX_RESTORED_PATHS ? ifMany : paths.map((path) => path.replace(/^-/, './-'));
  return code(
    `epicycle restore ${[runId, '--before', String(pass), ...rerunArguments, ...named].map(shellQuote).join(' ')}`,
  );
}

export function terminalSurface(parts: StoryParts, history: readonly FinishedStep[], question = ''): Surface {
  const inputs = inputsStillNeeded(parts.settings.given, history);
  const answer = `${inputs.answer ?? ''} Q: ${oneLine(question, 1000)} A: <your answer>`.trim();

  return {
    again: code(rerunCommand(parts, inputs)),
    answer: `Answer the agent's question with ${code(rerunCommand(parts, { ...inputs, answer }))}\n${quoted(question)}`,
    note: '`--note`',
    passTimeout: '`--pass-timeout`',
    verify: inputs.verify === undefined ? '`converge.verify`' : '`--verify`',
    undo: (steps) =>
      steps.length > 0 ? `with ${steps.map((undo) => restoreCommand(parts, undo)).join(' and ')}` : 'by hand',
    acceptChanges: code(rerunCommand(parts, { ...inputs, 'accept-changes': true })),
  };
}

// How a next action reads in a terminal, where a run is continued by typing its command again.

import { shellQuote } from '../../../base/text.js';
import { raisedLimit } from '../../../engine/report/raised-limit.js';
import { flagWords, terminalRemedies } from '../../../engine/report/terminal-commands.js';
import type { Stop } from '../../../engine/stops.js';
import type { ConvergeInputs } from '../settings.js';
import { type FinishedStep, passesOf } from '../steps/state.js';
import type { StoryParts } from '../story-run.js';
import { type Surface, storyWords } from './next-action.js';

/** The command line that gives `inputs` again. It is one line, and safe to paste. */
function rerunCommand({ name, rerunArguments = [] }: StoryParts, inputs: ConvergeInputs): string {
  const words = [`epicycle converge ${storyWords(name)}`];
  if (inputs['max-cycles'] !== undefined) words.push(`MAX_CYCLES=${inputs['max-cycles']}`);
  for (const worktree of inputs.worktrees ?? []) words.push(`WORKTREE=${shellQuote(worktree)}`);
  words.push(...rerunArguments.map(shellQuote));

  if (inputs['require-review']) words.push('--require-review');
  return [...words, ...flagWords(inputs)].join(' ');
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

export function terminalSurface(parts: StoryParts, history: readonly FinishedStep[], stop: Stop): Surface {
  const inputs = inputsStillNeeded(parts.settings.given, history);
  const finishedWork = passesOf(history).some(({ pass, completed }) => completed && pass !== 'review');
  const raised = raisedLimit(stop, parts.settings, finishedWork);

  return {
    ...terminalRemedies(
      (given) => rerunCommand(parts, given),
      inputs,
      stop.question ?? '',
      parts.rerunArguments,
      raised,
    ),
    note: '`--note`',
    hasPullRequestSkill: parts.hasPullRequestSkill,
    verify: inputs.verify === undefined ? '`converge.verify`' : '`--verify`',
  };
}

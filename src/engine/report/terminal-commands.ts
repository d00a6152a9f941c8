// The commands that a report gives in a terminal, where a run is continued by typing its command again.
import { oneLine } from '../../base/one-line.js';
import { shellQuote } from '../../base/text.js';
import { code, quoted } from '../../markdown/writing.js';
import type { LoopInputs } from '../settings.js';
import type { Undo } from '../stops.js';
import type { RaisedLimit } from './raised-limit.js';
import type { RemedySurface } from './remedies.js';

export const AGENT_FLAGS = [
  'agent',
  'model',
  'reviewer',
  'reviewer-model',
  'agent-command',
  'agent-acp',
  'reviewer-command',
] as const;

const VALUE_FLAGS = [
  ...AGENT_FLAGS,
  'verify',
  'pass-timeout',
  'timeout',
  'max-cost',
  'max-tokens',
  'idle-timeout',
  'retries',
  'note',
  'answer',
] as const;

/** Prose can be joined into one line. That would change a script, so its line breaks are escaped for the shell. */
function flagValue(flag: (typeof VALUE_FLAGS)[number], value: string): string {
  const isProse = flag === 'note' || flag === 'answer';
  if (isProse) return shellQuote(value.replace(/\s+/g, ' '));

  return value.split('\n').map(shellQuote).join(`$'\\n'`);
}

/** The flags that give `inputs` again. They fit on one line, and are safe to paste. */
export function flagWords(inputs: LoopInputs & { verify?: string | undefined }): string[] {
  const words = inputs['accept-changes'] ? ['--accept-changes'] : [];
  if (inputs['wait-for-limit']) words.push('--wait-for-limit');
  for (const flag of VALUE_FLAGS) {
    const value = inputs[flag]?.toString();
    if (value !== undefined) words.push(`--${flag} ${flagValue(flag, value)}`);
  }
  return words;
}

/** More paths than this make a command that nobody can read. */
const MAX_RESTORED_PATHS = 40;

/** The command that puts files back, in a code span. `ifMany` stands for too many paths; with none, all are restored. */
export function restoreCommand(
  { rerunArguments = [] }: { rerunArguments?: readonly string[] | undefined },
  { runId, pass, paths }: Undo,
  ifMany: readonly string[] = [],
): string {
  const named = paths.length > MAX_RESTORED_PATHS ? ifMany : paths.map((path) => path.replace(/^-/, './-'));
  return code(
    `epicycle restore ${[runId, '--before', String(pass), ...rerunArguments, ...named].map(shellQuote).join(' ')}`,
  );
}

/** `rerun` writes the loop's command line for some inputs. `inputs` are those that the next run still needs. */
export function terminalRemedies<Inputs extends LoopInputs>(
  rerun: (inputs: Inputs) => string,
  inputs: Inputs,
  question: string,
  rerunArguments: readonly string[] | undefined,
  raised: RaisedLimit | undefined,
): RemedySurface {
  const answer = `${inputs.answer ?? ''} Q: ${oneLine(question, 1000)} A: <your answer>`.trim();
  const restore = (undo: Undo): string => restoreCommand({ rerunArguments }, undo);

  return {
    again: code(rerun({ ...inputs, ...raised })),
    answer: `Answer the agent's question with ${code(rerun({ ...inputs, answer }))}\n${quoted(question)}`,
    limit: raised ? 'doubled' : 'kept',
    undo: (steps) => (steps.length > 0 ? `with ${steps.map(restore).join(' and ')}` : 'by hand'),
    acceptChanges: code(rerun({ ...inputs, 'accept-changes': true })),
  };
}

import { usageError } from '../../base/errors.js';
import { type ConvergeInputs, readCycles } from './settings.js';

/** Reads the `MAX_CYCLES=n` and `WORKTREE=…` words that follow the epic and the story. */
export function parseSettingWords(words: readonly string[]): Pick<ConvergeInputs, 'max-cycles' | 'worktrees'> {
  const worktrees: string[] = [];
  let maxCycles: number | undefined;
  for (const word of words) {
    const [, name, written = ''] = /^(MAX_CYCLES|WORKTREE)=(.*)$/s.exec(word) ?? [];
    // A shell removes the quotes. A caller without one leaves them.
    const value = written.replace(/^"(.*)"$/s, '$1');
    if (name === 'WORKTREE') worktrees.push(value);
    else if (name && maxCycles === undefined) maxCycles = readCycles(value);
    else {
      const problem = name ? 'MAX_CYCLES is given twice' : `${JSON.stringify(word)} is not a known argument`;
      throw usageError(
        problem,
        'After the epic and the story, give only MAX_CYCLES=n and WORKTREE="<basename>=<path>".',
      );
    }
  }
  return { 'max-cycles': maxCycles, worktrees };
}

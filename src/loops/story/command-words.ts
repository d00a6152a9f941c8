import { usageError } from '../../base/errors.js';
import { readCycles } from '../../engine/settings.js';
import type { ConvergeInputs } from './settings.js';

const HOW_TO_WRITE = 'After the epic and the story, give only MAX_CYCLES=n and WORKTREE="<basename>=<path>".';

const SETTING = /^(MAX_CYCLES|WORKTREE)=(.*)$/s;

/** The words after the epic. The story may be left out, and then they are all settings. */
export function splitStory(words: readonly string[]): { story: string | undefined; settingWords: string[] } {
  const [first, ...others] = words;
  const isStory = first !== undefined && !SETTING.test(first);
  return isStory ? { story: first, settingWords: others } : { story: undefined, settingWords: [...words] };
}

/** Reads the `MAX_CYCLES=n` and `WORKTREE=…` words that follow the epic and the story. */
export function parseSettingWords(words: readonly string[]): Pick<ConvergeInputs, 'max-cycles' | 'worktrees'> {
  const worktrees: string[] = [];
  let maxCycles: number | undefined;

  for (const word of words) {
    const [, name, written = ''] = SETTING.exec(word) ?? [];
    if (!name) throw usageError(`${JSON.stringify(word)} is not a known argument`, HOW_TO_WRITE);

    // A shell would have removed the quotes, but not every caller goes through one.
    const value = written.replace(/^"(.*)"$/s, '$1');
    if (name === 'WORKTREE') {
      worktrees.push(value);
      continue;
    }

    if (maxCycles !== undefined) throw usageError('MAX_CYCLES is given twice', HOW_TO_WRITE);
    maxCycles = readCycles(value);
  }

  return { 'max-cycles': maxCycles, worktrees };
}

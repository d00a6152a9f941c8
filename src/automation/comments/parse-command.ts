import { MOST_CYCLES } from '../../base/limits.js';
import { nearest } from '../../base/text.js';
import { LAYOUT_HELP } from '../../layouts/help.js';

/** A story as someone typed it. It stays text until it is found in an epic. */
export interface Target {
  epic: string;
  /** An epic with one story needs none. */
  story?: string;
  /** Set for a name from a marker, which must not be taken as a part of another epic's. */
  exact?: boolean;
}

export type Command =
  | {
      name: 'converge';
      target: Target | undefined;
      maxCycles: number | undefined;
      fresh: boolean;
      accept: boolean;
      note: string;
    }
  | { name: 'plan'; target: Target | undefined; maxCycles: number | undefined; note: string }
  | { name: 'run'; epic: string | undefined; stories: string[] }
  | { name: 'apply' | 'cancel' | 'gate' | 'handoff'; target: Target | undefined }
  | { name: 'answer' | 'recall' | 'summarize' | 'status'; text: string }
  | { name: 'decline' | 'sync' }
  /** With a `problem`, it stands for a mistyped command. */
  | { name: 'help'; problem?: string };

type Argument = 'nothing' | 'a story' | 'stories' | 'a plan' | 'one word' | 'one word or none' | 'text';

/** The words after `/epic`: what each takes, and how the help shows it. */
export const SUBCOMMANDS = {
  plan: [
    'a plan',
    '[<epic> [<story>]] [MAX_CYCLES=n]',
    'Drafts an epic from this issue and opens a pull request with it, or reviews and revises a plan. Lines below the command are a note',
  ],
  run: ['stories', '[<epic> [<story>...]]', 'Builds an epic, or some of its stories, and ends with one pull request'],
  answer: ['text', '<text>', "Answers the agent's question"],
  decline: ['nothing', '', 'Declines to answer it'],
  apply: ['a story', '[<epic> <story>]', "Puts the last report's saved work on the branch"],
  sync: [
    'nothing',
    '',
    `Merges the base branch into this pull request's, and ${LAYOUT_HELP.epicFile} ${LAYOUT_HELP.howMerged}`,
  ],
  cancel: ['a story', '[<epic> <story>]', "Cancels this thread's run, or stops its epic"],
  status: ['one word or none', '[<epic>]', 'Shows the board, and posts any report that is overdue'],
  gate: ['a story', '[<epic> <story>]', 'Says whether agents may work on a story'],
  summarize: ['one word', '<id>', "Previews an epic's summary"],
  recall: ['text', '<query>', 'Searches the memory of closed epics'],
  handoff: ['a story', '[<epic> <story>]', 'Drafts a handoff for a story'],
  help: ['nothing', '', 'Shows this list'],
} as const satisfies Record<string, readonly [takes: Argument, usage: string, effect: string]>;

/** The planning kit's names for the same things. */
const ALIASES = new Map([
  ['/epic-story-converge', '/converge'],
  ['/epic-story-plan-converge', '/epic plan'],
  ['/epic-story-pr', '/epic apply'],
]);

const MAX_WORD_LENGTH = 300;

/** One discards work and the other accepts what an agent may not do, so neither is taken in lower case. */
const SWITCHES = ['FRESH', 'ACCEPT'];

const mistake = (problem: string): Command => ({ name: 'help', problem });
const shown = (word: string): string => JSON.stringify(word.slice(0, 60));

/** Splits at spaces. Quotes, as a keyboard or a phone makes them, and backticks keep a name with spaces together. */
function wordsOf(line: string): string[] {
  const words = line.matchAll(/["“`]([^"“”`]{1,300})["”`](?!\S)|'([^']{1,300})'(?!\S)|\S+/g);
  return [...words].map(([word, quoted, single]) => quoted ?? single ?? word);
}

/** A problem is returned as text. */
function targetOf(words: readonly string[]): Target | undefined | string {
  const [epic, story, extra] = words;
  if (epic === undefined) return undefined;
  if (words.some((word) => word.length > MAX_WORD_LENGTH)) return 'That is too long to name an epic or a story.';
  if (extra !== undefined) return `${shown(extra)} is not a known argument.`;
  if (story !== undefined) return { epic, story };
  // Replies and branches name a story as `epic/story`.
  const [, before, after] = /^([^/]+)\/(.+)$/.exec(epic) ?? [];
  return before && after ? { epic: before, story: after } : { epic };
}

function parseConverge(words: readonly string[], note: string): Command {
  const names: string[] = [];
  let maxCycles: number | undefined;
  for (const word of words) {
    const [, key = '', value = ''] = /^(max[_-]cycles|worktree)=(.*)/is.exec(word) ?? [];
    if (/worktree/i.test(key)) return mistake("WORKTREE= does not apply here: the runner's checkout is the worktree.");
    if (key) {
      if (maxCycles !== undefined) return mistake('MAX_CYCLES is given twice.');
      maxCycles = /^\d{1,9}$/.test(value) ? Number(value) : 0;
      if (maxCycles < 1 || maxCycles > MOST_CYCLES) {
        return mistake(`MAX_CYCLES takes a whole number from 1 to ${MOST_CYCLES}, not ${shown(value)}.`);
      }
    } else if (!SWITCHES.includes(word)) names.push(word);
  }

  const [fresh, accept] = [words.includes('FRESH'), words.includes('ACCEPT')];
  const meant = SWITCHES.find((word) => names.some((name) => name.toUpperCase() === word));

  // Alone, such a word is far more likely a slip than the name of an epic.
  const isLoneSwitch = meant !== undefined && names.length === 1;
  const target = isLoneSwitch ? `${shown(names[0] ?? '')} is not a known argument.` : targetOf(names);
  if (typeof target !== 'string') return { name: 'converge', target, maxCycles, fresh, accept, note };

  const hint = meant ? `${meant} is written in capitals.` : 'A note goes on the lines below the command.';
  return mistake(`${target} ${hint}`);
}

function parsePlan(words: readonly string[], note: string): Command {
  const misplaced = words.find((word) => SWITCHES.includes(word));
  if (misplaced)
    return mistake(`${misplaced} does not apply to a plan. To start again, close the plan's pull request.`);

  const parsed = parseConverge(words, note);
  return parsed.name === 'converge'
    ? { name: 'plan', target: parsed.target, maxCycles: parsed.maxCycles, note }
    : parsed;
}

function parseRun(words: readonly string[]): Command {
  if (words.some((word) => word.length > MAX_WORD_LENGTH))
    return mistake('That is too long to name an epic or a story.');

  const forOneStory = words.find((word) => SWITCHES.includes(word) || /^max[_-]cycles=/i.test(word));
  if (forOneStory) return mistake(`${shown(forOneStory)} is for one story: give it to /converge in the run's thread.`);

  const [first, ...more] = words;
  const target = targetOf(first === undefined ? [] : [first]);
  if (typeof target === 'string') return mistake(target);

  return { name: 'run', epic: target?.epic, stories: target?.story ? [target.story, ...more] : more };
}

function parseEpic(line: string, below: string): Command {
  const [typed = 'help', ...words] = wordsOf(line);
  const name = typed.toLowerCase().replace('summarise', 'summarize');
  if (!Object.hasOwn(SUBCOMMANDS, name)) {
    const guess = nearest(name, [...Object.keys(SUBCOMMANDS), 'converge']);
    const hint = guess ? ` Did you mean ${guess === 'converge' ? '/converge' : `/epic ${guess}`}?` : '';
    return mistake(`${shown(typed)} is not a command.${hint}`);
  }
  const [takes, usage] = SUBCOMMANDS[name as keyof typeof SUBCOMMANDS];
  const misused = mistake(`Write it as: /epic ${name} ${usage}`.trimEnd());
  switch (takes) {
    case 'nothing':
      return words.length === 0 || name === 'help' ? ({ name } as Command) : misused;
    case 'a plan':
      return parsePlan(words, below.trim());
    case 'stories':
      return parseRun(words);
    case 'a story': {
      const target = targetOf(words);
      return typeof target === 'string' ? mistake(target) : ({ name, target } as Command);
    }
    case 'text': {
      const text = `${line.trimStart().replace(/^\S+/, '')}\n${below}`.trim();
      return text ? ({ name, text } as Command) : misused;
    }
    default: {
      const [text = ''] = words;
      const fits = words.length <= 1 && text.length <= MAX_WORD_LENGTH && (text !== '' || takes === 'one word or none');
      return fits ? ({ name, text } as Command) : misused;
    }
  }
}

/** The command that starts `body`. Undefined for every comment that is not one, a quoted or indented command included. */
export function parseCommand(comment: string): Command | undefined {
  const body = comment.replace(/^\/[\w-]+(?!\S)/, (word) => ALIASES.get(word.toLowerCase()) ?? word);
  const [start, word] = /^\/(converge|epic)(?!\S)/i.exec(body) ?? [];
  if (!start) return undefined;
  const [line = '', ...lines] = body.slice(start.length).split(/\r\n|\r|\n/);
  const below = lines.join('\n');
  // Text copied from our own replies may hold the zero-width spaces that disarm it.
  const typed = line.replaceAll('\u200B', '');
  return word?.toLowerCase() === 'epic' ? parseEpic(typed, below) : parseConverge(wordsOf(typed), below.trim());
}

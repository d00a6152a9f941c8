import { posix } from 'node:path';
import { commandLines } from './meaning.js';

/** One simple command. */
export interface ShellCommand {
  words: string[];
  /** Where it runs, from the root. */
  folder: string;
}

const MAX_PATH_LENGTH = 1000;

/** A separator, a redirection, a quoted piece, a plain piece, or the space between words. */
const TOKEN = /[;&|()`\n]|[<>]+&?|"[^"\n]*"?|'[^'\n]*'?|[^\s;&|()`<>"']+| /g;
const SEPARATOR = /^[;&|()`\n]/;
/** `$(dirname "$0")` and `$(git rev-parse --show-toplevel)` are folders, like any variable before a slash. */
const COMPUTED_FOLDER = /\$\((?:dirname|git rev-parse|pwd)[^()\n]{0,80}\)/g;
const VARIABLE_FOLDER = /^\$[\w{}%/*]{0,40}?(?:(?<=\w)\}?|\})(?:\/|$)/;
/** Words before the program: keywords and `NAME=value`. */
const PREFIX = /^(?:if|then|elif|else|do|while|until|exec|time|!|\{|\w+=.*)$/;

/** The path from the root that `word` names in `folder`. It is `undefined` outside the root. */
export function pathIn(folder: string, word: string): string | undefined {
  if (word.startsWith('/') || folder.length + word.length > MAX_PATH_LENGTH) return undefined;

  const path = posix.join(folder, word).replace(/\/$/, '');
  return path === '..' || path.startsWith('../') ? undefined : path;
}

/**
 * The paths that a word may name. We cannot know the value of `$DIR` in `$DIR/lint.sh`, so we try its usual
 * meanings: the script's own folder, the working folder and the root.
 */
export function pathsOf(word: string, folder: string, scriptFolder: string): string[] {
  const rest = word.replace(VARIABLE_FOLDER, '');
  const folders = rest === word ? [folder] : new Set([scriptFolder, folder, '.']);
  return [...folders].flatMap((base) => pathIn(base, rest) ?? []);
}

/** The words of each command, with `(` and `)` as commands of their own. Files that are written to are left out. */
function splitCommands(script: string): string[][] {
  const commands: string[][] = [];
  let words: string[] = [];
  let word = '';
  let isOutput = false;

  const text = commandLines(script).replace(/^#!.*/, '').replace(COMPUTED_FOLDER, '$FOLDER');
  for (const [token] of `${text}\n`.matchAll(TOKEN)) {
    const endsCommand = SEPARATOR.test(token);
    if (!endsCommand && !/^[ <>]/.test(token)) {
      word += token.replace(/^["']|["']$/g, '');
      continue;
    }

    const isPrefix = words.length === 0 && PREFIX.test(word);
    if (word !== '' && !isOutput && !isPrefix) words.push(word);
    isOutput = token.startsWith('>') || (isOutput && word === '' && !endsCommand);
    word = '';
    if (!endsCommand) continue;

    if (words.length > 0) commands.push(words);
    if (token === '(' || token === ')') commands.push([token]);
    words = [];
  }
  return commands;
}

/** The commands of a script, each with the folder that `cd` has led to. Nothing is run or expanded. */
export function commandsOf(script: string, start: string, scriptFolder: string): ShellCommand[] {
  const commands: ShellCommand[] = [];
  const outerFolders: string[] = [];
  let folder = start;

  for (const words of splitCommands(script)) {
    const [program, argument = '.'] = words;
    if (program === '(' || program === 'pushd') outerFolders.push(folder);

    if (program === ')' || program === 'popd') folder = outerFolders.pop() ?? folder;
    else if (program === 'cd' || program === 'pushd') folder = pathsOf(argument, folder, scriptFolder)[0] ?? folder;
    else if (program !== '(') commands.push({ words, folder });
  }
  return commands;
}

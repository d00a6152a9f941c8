import { posix } from 'node:path';
import type { ReadFile } from '../change.js';
import { MakeFollower } from './follow-make.js';
import { ScriptFollower } from './follow-scripts.js';
import { commandsOf, pathsOf, type ShellCommand } from './shell.js';
import { callOf, impliedFiles, pathWords, scriptWords } from './tools.js';
import { entryOf, type VerifyInputs, VerifyTrail } from './trail.js';

/** These only print or tidy up, so the paths that they name are no inputs. */
const READS_NOTHING = new Set(['echo', 'printf', 'rm', 'mkdir', 'touch', 'tee']);
const SOURCE_FOLDER = /(?:^|\/)(?:src|lib|app|cmd|pkg|internal)\//;
const CHECKING_NAME = /test|check|verify|config|\.sh$/i;

/** A script that builds or starts `src/main.ts` names the code under test, which is what a story should change. */
function isCodeUnderTest(path: string): boolean {
  return SOURCE_FOLDER.test(path) && !CHECKING_NAME.test(path);
}

function isShellScript(text: string): boolean {
  if (text.includes('\0')) return false;
  return !text.startsWith('#!') || /^#!.{0,40}sh\b/.test(text);
}

/** Notes the files that a command names, and queues those that are shell scripts and not yet `seen`. */
async function followFiles(
  command: ShellCommand,
  source: string | undefined,
  trail: VerifyTrail,
  seen: Set<string>,
): Promise<void> {
  const { folder } = command;
  const resolve = (word: string): string[] => pathsOf(word, folder, posix.dirname(source ?? '.'));

  for (const path of pathWords(command).flatMap(resolve)) {
    if (source === undefined || !isCodeUnderTest(path)) trail.inputs.files.add(path);
  }
  for (const name of impliedFiles(command)) entryOf(trail.inputs.implied, folder, () => new Set<RegExp>()).add(name);

  for (const path of scriptWords(command).flatMap(resolve)) {
    if (seen.has(path)) continue;
    seen.add(path);

    const text = await trail.read(path);
    if (text !== undefined && isShellScript(text)) trail.scripts.push({ text, folder, source: path });
  }
}

/** Follows a command through the files as they were before the story. */
export async function followVerify(
  verify: string,
  readBefore: ReadFile,
  changedPaths: readonly string[],
): Promise<VerifyInputs> {
  const trail = new VerifyTrail(readBefore);
  const changedManifests = changedPaths.filter((path) => posix.basename(path) === 'package.json');
  const packageScripts = new ScriptFollower(trail, changedManifests);
  const make = new MakeFollower(trail);
  const seen = new Set<string>();

  // The list of scripts grows while it is read.
  trail.scripts.push({ text: verify, folder: '.' });
  for (const { text, folder, source } of trail.scripts) {
    for (const command of commandsOf(text, folder, posix.dirname(source ?? '.'))) {
      if (READS_NOTHING.has(command.words[0] ?? '')) continue;
      await followFiles(command, source, trail, seen);

      const call = callOf(command);
      if (call?.kind === 'scripts') await packageScripts.follow(call);
      else if (call?.kind === 'make') await make.follow(call);
      else for (const line of call?.lines ?? []) trail.scripts.push({ text: line, folder: command.folder, source });
    }
  }
  return trail.inputs;
}

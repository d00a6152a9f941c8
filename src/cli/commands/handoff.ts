import type { Command } from 'commander';
import { addCommand } from '../command.js';
import { RETRY_FLAGS, WORKER_FLAGS } from './loop-flags.js';

const PREVIOUS = { '--previous <file>': 'an earlier handoff, whose entities and constraints carry over' };
const DIR = { '--dir <dir>': 'the folder to save in, which must exist (default: the Desktop)' };
const OUTPUT = { ...PREVIOUS, '--save <title>': 'save the handoff under this title, and print only its path', ...DIR };

export function addHandoffCommands(program: Command): void {
  const handoff = program
    .command('handoff')
    .description('Write notes that let a fresh agent continue unfinished work')
    .helpCommand('help [command]', "Show a command's arguments, flags and examples")
    .addHelpText('after', '\nExamples:\n  epicycle handoff draft shop 02\n  epicycle handoff create < chat.txt');

  addCommand(handoff, {
    usage: 'validate [file]',
    summary: 'List every problem in a handoff',
    arguments: { file: 'the handoff (default: stdin)' },
    flags: PREVIOUS,
    examples: ['epicycle handoff validate next.md --previous summary-202603091405-vouchers.md'],
    exitCodes: { 0: 'the handoff is valid', 1: 'it has problems' },
    load: async () => (await import('../handlers/handoff-validate.js')).handoffValidate,
  });
  addCommand(handoff, {
    usage: 'save <title>',
    summary: 'Check the handoff on stdin, save it unchanged, and print its path',
    arguments: { title: "a few words for the file's name" },
    flags: DIR,
    examples: ['epicycle handoff save vouchers < summary.md'],
    exitCodes: { 0: 'the handoff was saved', 1: 'it was not, and the output says why' },
    load: async () => (await import('../handlers/handoff-save.js')).handoffSave,
  });
  addCommand(handoff, {
    usage: 'create [transcript]',
    summary: 'Have an agent write a handoff from a conversation',
    arguments: { transcript: 'plain text, or a Claude Code or Codex session file (default: stdin)' },
    flags: OUTPUT,
    flagGroups: {
      Agents: WORKER_FLAGS,
      Limits: {
        '--max-cost <dollars>': 'the most that it may cost, in US dollars',
        '--timeout <duration>': 'the longest that all calls to the agent may take together',
        '--pass-timeout <duration>': 'the longest that one call may take, such as 90s or 30m',
        ...RETRY_FLAGS,
      },
    },
    examples: ['epicycle handoff create session.jsonl --save vouchers', 'epicycle handoff create < chat.txt'],
    exitCodes: { 0: 'the handoff was written', 1: 'it was not, and the output says why' },
    load: async () => (await import('../handlers/handoff-create.js')).handoffCreate,
  });
  addCommand(handoff, {
    usage: 'draft <epic> [story]',
    summary: "Write a story's handoff from its files and git, with no model",
    flags: OUTPUT,
    examples: ['epicycle handoff draft shop 02', 'epicycle handoff draft shop 02 --save vouchers --dir .'],
    exitCodes: { 0: 'the handoff was written', 1: 'it was not, and the output says why', 2: 'no such epic or story' },
    load: async () => (await import('../handlers/handoff-draft.js')).handoffDraft,
  });
}

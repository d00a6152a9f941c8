import type { Command } from 'commander';
import { LAYOUT_HELP } from '../../layouts/help.js';
import { addCommand } from '../command.js';

const TRACKERS_DIR = {
  '--trackers-dir <dir>': `the folder of epics with a ${LAYOUT_HELP.epicFile} (default: agent_coordination/epics)`,
};

export function addTrackerCommands(program: Command): void {
  addCommand(program, {
    usage: 'status [epic]',
    summary: "Show each story's state, and any problems in the plans",
    arguments: { epic: 'show only this epic (default: all)' },
    flags: {
      '--format <format>': 'table, markdown or mermaid (default: table)',
      '--ready': 'show only the stories that agents may work on now',
      ...TRACKERS_DIR,
    },
    examples: ['epicycle status', 'epicycle status checkout --format mermaid', 'epicycle status --ready --json'],
    exitCodes: { 0: 'shown, also when the plans have problems', 2: 'no such epic' },
    load: async () => (await import('../handlers/status.js')).status,
  });
  addCommand(program, {
    usage: 'gate <epic> [story]',
    summary: 'Say whether agents may work on a story now, and if not, why',
    flags: TRACKERS_DIR,
    examples: ['epicycle gate checkout 02', 'epicycle gate checkout story-02-coupons --json'],
    exitCodes: { 0: 'agents may work on it, or it is done', 1: 'they may not', 2: 'no such epic, story or story file' },
    load: async () => (await import('../handlers/gate.js')).gate,
  });
  addCommand(program, {
    usage: 'done <epic> [story]',
    summary: 'Accept an approved story, and mark it DONE',
    details: 'Use it after `epicycle converge`. It also lists the stories that are now ready.',
    flags: {
      '--force': 'accept it even without a valid approval',
      '--verify <cmd>': 'the tests to run first if the story has changed since its approval (default: from the config)',
      ...TRACKERS_DIR,
    },
    examples: ['epicycle done checkout 02'],
    exitCodes: {
      0: 'the story is marked DONE',
      1: 'refused, and the output says why',
      2: 'no such epic, story or story file',
    },
    load: async () => (await import('../handlers/done.js')).done,
  });
}

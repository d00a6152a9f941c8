import type { Command } from 'commander';
import { LAYOUT_HELP } from '../../layouts/help.js';
import { addCommand } from '../command.js';

const TRACKERS_DIR = {
  '--trackers-dir <dir>': `the folder of epics with a ${LAYOUT_HELP.epicFile} (default: agent_coordination/epics)`,
};

export function addTrackerCommands(program: Command): void {
  addCommand(program, {
    usage: 'status [epic]',
    summary: "Show each story with the gate's decision, and what is wrong with the plans",
    flags: {
      '--format <format>': 'table (the default), markdown or mermaid',
      '--ready': 'keep only the stories that agents may work on now',
      ...TRACKERS_DIR,
    },
    examples: ['epicycle status', 'epicycle status checkout --format mermaid', 'epicycle status --ready --json'],
    exitCodes: '0 shown, also with problems; 2 no such epic',
    load: async () => (await import('../handlers/status.js')).status,
  });
  addCommand(program, {
    usage: 'gate <epic> [story]',
    summary: 'Tell whether agents may work on a story now, and if not, what to do',
    flags: TRACKERS_DIR,
    examples: ['epicycle gate checkout 02', 'epicycle gate checkout story-02-coupons --json'],
    exitCodes: '0 eligible or done; 1 rejected; 2 no such epic, story or story file',
    load: async () => (await import('../handlers/gate.js')).gate,
  });
  addCommand(program, {
    usage: 'done <epic> [story]',
    summary: 'Accept an approved story, and list the stories that are now ready',
    flags: {
      '--force': 'accept it whatever its status and standing are',
      '--verify <command>':
        'the tests to run first if the story has changed since its approval (default: converge.verify)',
      ...TRACKERS_DIR,
    },
    examples: ['epicycle done checkout 02'],
    exitCodes: '0 marked DONE; 1 refused; 2 no such epic, story or story file',
    load: async () => (await import('../handlers/done.js')).done,
  });
}

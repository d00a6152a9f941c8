import type { Command } from 'commander';
import { addCommand } from '../command.js';

export function addRunCommands(program: Command): void {
  addCommand(program, {
    usage: 'runs [epic] [story]',
    summary: 'List the runs on record with their cost, or with `runs show <id>` say what one did',
    examples: ['epicycle runs', 'epicycle runs checkout 02 --json', 'epicycle runs show last'],
    exitCodes: '0 shown; 2 no such run',
    load: async () => (await import('../handlers/runs.js')).runs,
  });
  addCommand(program, {
    usage: 'restore <id> [paths...]',
    summary: 'Put files back as they were before a pass of a run',
    flags: {
      '--before <n>': 'the pass, counted from 1 as `runs show` lists them, or 0 for the start of the run (default: 1)',
      '--lost': 'only the files in which that pass threw work away',
    },
    examples: ['epicycle restore last notes.txt', 'epicycle restore 3f9a --before 2'],
    exitCodes: '0 restored; 1 refused; 2 no such run',
    load: async () => (await import('../handlers/restore.js')).restore,
  });
}

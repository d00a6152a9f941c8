import type { Command } from 'commander';
import { addCommand } from '../command.js';

export function addRunCommands(program: Command): void {
  addCommand(program, {
    usage: 'runs [epic] [story]',
    summary: 'List past runs with their cost, or show what one did',
    details: '`epicycle runs show <id>` prints the report of one run, and what each of its passes changed.',
    arguments: { epic: "list only this epic's runs", story: "list only this story's runs" },
    examples: ['epicycle runs', 'epicycle runs checkout 02 --json', 'epicycle runs show last'],
    exitCodes: { 0: 'shown', 2: 'no such run' },
    load: async () => (await import('../handlers/runs.js')).runs,
  });
  addCommand(program, {
    usage: 'restore <id> [paths...]',
    summary: 'Undo what agents changed in a run',
    details: 'It puts files back as they were before one of the passes, and changes no branch, index or stash.',
    arguments: {
      id: 'the run, as `epicycle runs` lists it, or last',
      paths: 'restore only these files and folders (default: all)',
    },
    flags: {
      '--before <n>': 'the number of the pass in `runs show`, or 0 for the start of the run (default: 1)',
      '--lost': 'only the files in which that pass threw work away',
    },
    examples: ['epicycle restore last notes.txt', 'epicycle restore 3f9a --before 2'],
    exitCodes: { 0: 'the files were restored', 1: 'refused, and the output says why', 2: 'no such run' },
    load: async () => (await import('../handlers/restore.js')).restore,
  });
}

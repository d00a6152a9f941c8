import type { Command } from 'commander';
import { addCommand } from '../command.js';
import { LOOP_FLAGS } from './loop-flags.js';

export function addEpicCommand(program: Command): void {
  addCommand(program, {
    usage: 'run <epic> [stories...]',
    summary: "Converge an epic's stories in order, several at once, and land them on one branch",
    flags: {
      '--parallel <n>': 'how many stories run at once (default: 3)',
      '--base <ref>': 'where the work starts from (default: the current branch)',
      '--setup <cmd>': 'prepares each worktree, such as `npm ci`',
      '--pr': "push the epic's branch, and open or update its pull request",
      ...LOOP_FLAGS,
      '--verify <cmd>': "the project's tests; they pass on every commit that the run adds",
      '--max-cycles <n>': 'the most cycles of work and review for each story (default: 5)',
      '--timeout <duration>': 'the longest that the whole epic may take (default: 12h)',
      '--max-cost <dollars>': 'the most that the whole epic may cost, in US dollars, or none',
      '--max-tokens <n>': 'the most tokens that each story may use, or none',
      '--wait-for-limit': 'always on: a usage limit that resets inside --timeout is waited out',
      '--answer <text>': 'your reply to the question of the one story that you name',
      '--require-review': 'always on: only a review can approve a story',
      '--accept-changes': "keep what an earlier run's overstep changed, and go on",
      '--dry-run': 'show the order, what runs side by side and what will not start',
      '--no-verify': 'land stories on their review alone, with no tests',
    },
    examples: [
      "epicycle run checkout --verify 'npm test' --setup 'npm ci'",
      'epicycle run checkout --dry-run',
      "epicycle run checkout 02 --answer 'Round down to the cent.'",
    ],
    exitCodes: '0 COMPLETE, 1 PARTIAL or refused, 2 the epic or a story cannot be resolved',
    load: async () => (await import('../handlers/run.js')).runHandler,
  });
}

import type { Command } from 'commander';
import { MOST_CYCLES } from '../../base/limits.js';
import { addCommand } from '../command.js';
import { LOOP_FLAGS } from './loop-flags.js';

export function addConvergeCommand(program: Command): void {
  addCommand(program, {
    usage: 'converge <epic> [story] [settings...]',
    summary: 'Drive one story to local approval with fresh claim, review and resume agents',
    flags: {
      ...LOOP_FLAGS,
      '--verify <cmd>': "the project's tests; no approval counts unless they pass",
      '--require-review': 'do not accept DONE unless a review approved, with risk evidence',
      '--accept-changes': "keep what an earlier run's overstep changed, and go on",
    },
    examples: [
      "epicycle converge checkout 02 --verify 'npm test'",
      'epicycle converge checkout 02 MAX_CYCLES=3 WORKTREE="shop=../shop-coupons" --reviewer codex',
    ],
    exitCodes: '0 APPROVED or DONE, 1 BLOCKED, STOPPED or MAX_CYCLES, 2 the story cannot be resolved',
    load: async () => (await import('../handlers/converge.js')).convergeHandler,
  }).addHelpText(
    'after',
    `\nSettings:\n  MAX_CYCLES=n                  1 to ${MOST_CYCLES} cycles of work and review (default: 5)\n  WORKTREE="<basename>=<path>"  build that repository in this worktree; may be repeated`,
  );
}

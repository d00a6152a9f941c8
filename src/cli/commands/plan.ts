import type { Command } from 'commander';
import { MOST_CYCLES } from '../../base/limits.js';
import { addCommand } from '../command.js';
import { LOOP_FLAGS } from './loop-flags.js';

export function addPlanCommand(program: Command): void {
  addCommand(program, {
    usage: 'plan <epic> [story] [settings...]',
    summary: 'Draft an epic from an idea, or review its plan, until fresh agents approve it',
    flags: {
      '--idea <text>': 'what to build: drafts the epic, or adds stories to it',
      '--from <file>': 'a file that holds the idea, or - for stdin',
      '--check': 'only check the plan, with no agent',
      ...LOOP_FLAGS,
      '--accept-changes': 'keep what an earlier run left without accepting it: an overstep, or an approval',
    },
    examples: [
      "epicycle plan coupons --idea 'Shoppers can enter a coupon code for a fixed amount off'",
      "epicycle plan coupons 02 --note 'Expiry is by the day, in UTC'",
      'epicycle plan coupons --check',
    ],
    exitCodes:
      '0 APPROVED or DONE, 1 BLOCKED, STOPPED, MAX_CYCLES or a failed check, 2 the epic or story cannot be resolved',
    load: async () => (await import('../handlers/plan.js')).planHandler,
  }).addHelpText(
    'after',
    `\nSettings:\n  MAX_CYCLES=n  1 to ${MOST_CYCLES} cycles of review and revision (default: 5)`,
  );
}

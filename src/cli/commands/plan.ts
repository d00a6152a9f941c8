import type { Command } from 'commander';
import { addCommand } from '../command.js';
import { AGENT_FLAGS, CYCLES_SETTING, LIMIT_FLAGS, STEERING_FLAGS } from './loop-flags.js';

export function addPlanCommand(program: Command): void {
  addCommand(program, {
    usage: 'plan <epic> [story] [settings...]',
    summary: 'Turn an idea into a reviewed plan, or review a plan you have',
    details:
      'Agents draft, review and revise the stories until a review approves them. Nothing is built: ' +
      'read the plan, commit it, and then use `epicycle run`.',
    arguments: {
      epic: "a name for the new epic, or an existing epic's name",
      story: 'review only this story, such as 02 (default: all that are not approved)',
      settings: CYCLES_SETTING,
    },
    flags: {
      '--idea <text>': 'what to build: drafts the epic, or adds stories to it',
      '--from <file>': 'a file that holds the idea, or - for stdin',
      '--check': "only check the plan's form, with no agent",
      '--dry-run': 'show the first prompt, and start no agent',
    },
    flagGroups: {
      Steering: {
        ...STEERING_FLAGS,
        '--accept-changes': 'keep the forbidden edits or the approval that the last run did not accept',
      },
      Agents: AGENT_FLAGS,
      Limits: LIMIT_FLAGS,
    },
    examples: [
      "epicycle plan coupons --idea 'A coupon code takes a fixed amount off'",
      "epicycle plan coupons 02 --note 'Expiry is by the day, in UTC'",
      'epicycle plan coupons --check',
    ],
    exitCodes: {
      0: 'the plan is APPROVED or DONE, or --check found no problem',
      1: 'the run ended as BLOCKED, STOPPED or MAX_CYCLES, or --check found a problem',
      2: 'no such epic or story',
    },
    load: async () => (await import('../handlers/plan.js')).planHandler,
  });
}

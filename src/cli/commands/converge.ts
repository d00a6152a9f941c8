import type { Command } from 'commander';
import { addCommand } from '../command.js';
import { AGENT_FLAGS, CYCLES_SETTING, LIMIT_FLAGS, STEERING_FLAGS } from './loop-flags.js';

export function addConvergeCommand(program: Command): void {
  addCommand(program, {
    usage: 'converge <epic> [story] [settings...]',
    summary: 'Build and review one story, until a review approves it',
    details: 'It works in your checkout, and commits nothing. After a stop, the same command continues.',
    arguments: {
      settings: `${CYCLES_SETTING}; WORKTREE="<name>=<path>", once for each repository to build in a worktree`,
    },
    flags: {
      '--verify <cmd>': "the project's tests; no approval counts unless they pass",
      '--require-review': 'accept a story that is marked DONE only if a review approved it',
      '--dry-run': 'show the first prompt, and start no agent',
    },
    flagGroups: { Steering: STEERING_FLAGS, Agents: AGENT_FLAGS, Limits: LIMIT_FLAGS },
    examples: [
      "epicycle converge checkout 02 --verify 'npm test'",
      'epicycle converge checkout 02 --max-cycles 3 --reviewer codex',
      'epicycle converge checkout 02 WORKTREE="shop=../shop-coupons"',
    ],
    exitCodes: {
      0: 'the story is APPROVED or DONE',
      1: 'the run ended as BLOCKED, STOPPED or MAX_CYCLES',
      2: 'no such epic or story',
    },
    load: async () => (await import('../handlers/converge.js')).convergeHandler,
  });
}

import type { Command } from 'commander';
import { AGENT_CHOICES } from '../../agents/table.js';
import { MOST_CYCLES } from '../../base/limits.js';
import { addCommand } from '../command.js';

export function addConvergeCommand(program: Command): void {
  addCommand(program, {
    usage: 'converge <epic> [story] [settings...]',
    summary: 'Drive one story to local approval with fresh claim, review and resume agents',
    flags: {
      '--agent <name>': `${AGENT_CHOICES} (default: the first on PATH)`,
      '--model <model>': "the agent's model",
      '--reviewer <name>': `${AGENT_CHOICES}, when another agent reviews`,
      '--reviewer-model <model>': "the reviewer's model",
      '--agent-command <cmd>': 'any other agent: a shell command that takes the prompt on stdin',
      '--agent-acp <cmd>': 'any other agent: a shell command that speaks the Agent Client Protocol',
      '--reviewer-command <cmd>': 'a shell command that reviews, and takes the prompt on stdin',
      '--verify <cmd>': "the project's tests; no approval counts unless they pass",
      '--max-cycles <n>': 'the same as MAX_CYCLES=n',
      '--pass-timeout <duration>': 'the longest that one pass may take (default: 30m)',
      '--timeout <duration>': 'the longest that the run may take (default: 3h)',
      '--max-cost <dollars>': 'the most that the run may cost, in US dollars, or none',
      '--max-tokens <n>': 'the most tokens that the run may use, or none',
      '--idle-timeout <duration>': 'how long an agent may be silent, or none (default: 10m; none for a command)',
      '--retries <n>': 'how often a pass is tried again after an overload or the like (default: 3)',
      '--wait-for-limit': 'sleep until a usage limit resets, if that is inside --timeout',
      '--note <text>': 'changes that you want made',
      '--answer <text>': 'your reply, together with what the last run asked',
      '--require-review': 'do not accept DONE unless a review approved, with risk evidence',
      '--accept-changes': "keep what an earlier run's overstep changed, and go on",
      '--dry-run': 'show what the first pass would be told, and start no agent',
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

import type { Command } from 'commander';
import { addCommand } from '../command.js';
import { AGENT_FLAGS, LIMIT_FLAGS, STEERING_FLAGS } from './loop-flags.js';

/**
 * A run starts git some seventy times for each story. Each start forks this process, which takes longer the more memory
 * it has. So V8's space for new objects keeps its first size.
 */
async function keepProcessSmall(): Promise<void> {
  (await import('node:v8')).setFlagsFromString('--semi-space-growth-factor=1');
}

export function addEpicCommand(program: Command): void {
  addCommand(program, {
    usage: 'run <epic> [stories...]',
    summary: "Build an epic's stories, several at once, onto one branch",
    details:
      'Each story lands on epicycle/epic/<epic> once it has passed the tests and a review. The plan must be ' +
      'committed, and your checkout is not touched. After a stop, the same command continues.',
    arguments: { stories: 'build only these stories, such as 01 03 (default: all)' },
    flags: {
      '--verify <cmd>': "the project's tests, which every commit must pass; needed unless the config has them",
      '--no-verify': 'land stories on their review alone, with no tests',
      '--setup <cmd>': "prepares each story's fresh worktree, such as 'npm ci'",
      '--parallel <n>': 'how many stories run at once (default: 3)',
      '--base <ref>': 'where the work starts from (default: the current branch)',
      '--pr': "push the epic's branch, and open or update its pull request",
      '--dry-run': 'show the order of the stories, and start no agent',
      '--require-review': 'always on: only a review can approve a story',
    },
    flagGroups: {
      Steering: { ...STEERING_FLAGS, '--answer <text>': 'your reply to the question of the one story that you name' },
      Agents: AGENT_FLAGS,
      Limits: {
        ...LIMIT_FLAGS,
        '--max-cycles <n>': 'the most cycles of work and review for each story (default: 5)',
        '--max-cost <dollars>': 'the most that the whole epic may cost, in US dollars, or none',
        '--max-tokens <n>': 'the most tokens that each story may use, or none',
        '--timeout <duration>': 'the longest that the whole epic may take (default: 12h)',
        '--wait-for-limit': 'always on: wait for a usage limit that resets within --timeout',
      },
    },
    examples: [
      "epicycle run checkout --verify 'npm test' --setup 'npm ci'",
      'epicycle run checkout --dry-run',
      "epicycle run checkout 02 --answer 'Round down to the cent.'",
    ],
    exitCodes: {
      0: 'COMPLETE: every chosen story is on the branch',
      1: 'PARTIAL: some are not; or the run could not start',
      2: 'no such epic or story',
    },
    load: async () => {
      await keepProcessSmall();
      return (await import('../handlers/run.js')).runHandler;
    },
  });
}

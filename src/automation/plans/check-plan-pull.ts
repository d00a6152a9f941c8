// What the check workflow says on a plan's own pull request. A story that is only planned has no work to judge.
import type { Epic } from '../../plan/epic.js';
import type { Plans } from '../../plan/plans.js';
import { canBeBuilt, failedChecks, readPlanState, storyTable, tally } from './plan-state.js';

export async function planBlocks(plans: Plans, epic: Epic): Promise<string[]> {
  const state = await readPlanState(plans, epic);
  const checks = failedChecks(state).map((line) => `- ${line}`);
  const advice = canBeBuilt(state) ? '`/epic run` builds it.' : '`/epic plan` has agents finish it.';

  return [
    `### ${canBeBuilt(state) && checks.length === 0 ? '✅' : '⚠️'} This is a plan`,
    `It has ${tally(state)}. ${advice}`,
    ...(checks.length > 0 ? ['**Failed checks**', checks.join('\n')] : []),
    storyTable(state),
  ];
}

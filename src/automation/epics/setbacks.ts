// Why an epic's run or one of its stories has stopped, worded for a thread. The texts may quote an agent or a file,
// so whoever posts one must disarm it.
import { oneLine } from '../../base/one-line.js';
import { count, dollars } from '../../base/text.js';
import { describeFailure, type FailedCheck, failureWithOutput } from '../../epic/landing/messages.js';
import type { Setback } from '../../epic/setback.js';
import { code, someOf } from '../../markdown/writing.js';
import { epicBranch, type StoryId, wipBranch } from '../../plan/story-names.js';
import { fixForThread } from '../text/fix-wording.js';
import { commandFor } from '../text/thread-surface.js';
import type { EpicState } from './state.js';

type Halt = NonNullable<EpicState['halt']>;

export const AGAIN = '`/epic run`';

const SET_UP = "the project's set-up";

export const CANCELLED: Halt = {
  reason: 'CANCELLED',
  detail: 'The run was cancelled.',
  fix: `Continue it with ${AGAIN}.`,
  freezes: true,
};

/** GitHub reports a job that ran out of time as cancelled. */
export const TEST_CANCELLED: Halt = {
  ...CANCELLED,
  detail: "A test's workflow run was cancelled, or its job ran out of time.",
};

export const DECLINED: Setback = {
  reason: 'OPERATOR_DECLINED',
  detail: 'Its question was declined.',
  fix: `Continue without an answer with ${AGAIN}.`,
};

export function outOfMoney(maxCost: number): Halt {
  return {
    reason: 'COST_BUDGET',
    detail: `The epic's cost budget of ${dollars(maxCost)} is used up.`,
    fix: `To spend more, raise \`run.max-cost\` on the default branch. Then comment ${AGAIN}.`,
  };
}

export function outOfTime(timeout: string): Halt {
  const fix = `Continue, with a new time budget, with ${AGAIN}.`;
  return { reason: 'RUN_TIMEOUT', detail: `The epic's time budget of ${timeout} is used up.`, fix, freezes: true };
}

export function tooManyRuns(runs: number): Halt {
  return {
    reason: 'TOO_MANY_RUNS',
    detail: `One command has started ${runs} workflow runs, which is more than this epic can need.`,
    fix: `Look in the list of runs for what keeps failing. Then continue with ${AGAIN}.`,
    freezes: true,
  };
}

export const NO_VERIFY: Halt = {
  reason: 'VERIFY_REQUIRED',
  detail: 'There is no verify command, and nobody reads a story before it lands.',
  fix: `Set \`converge.verify\` to the project's tests, or set \`run.no-verify\` to land stories on their review alone. Then comment ${AGAIN}.`,
  freezes: true,
};

export function branchGone(branch: string): Halt {
  const fix = `If the branch was deleted by mistake, restore it. ${AGAIN} continues from what there is.`;
  return { reason: 'BRANCH_GONE', detail: `There is no branch ${code(branch)}.`, fix, freezes: true };
}

/** A sentence without its full stop. A set-up is many steps of a workflow, and only the run's log has their output. */
export function checkFailed(failure: FailedCheck, runUrl: string, { withOutput = false } = {}): string {
  if (failure.name === 'set-up') return `${SET_UP} failed, in [this run](${runUrl})`;
  return `${withOutput ? failureWithOutput(failure) : describeFailure(failure)}, in [this run](${runUrl})`;
}

export function setUpFailed(runUrl: string): Halt {
  return {
    reason: 'SETUP_FAILED',
    detail: `On the epic's branch as it was found, ${SET_UP} failed, in [this run](${runUrl}).`,
    fix: `Mend it, then comment ${AGAIN}.`,
  };
}

function howToMerge(epic: string, base: string): string {
  const branch = epicBranch(epic);
  const merge = code(`git fetch && git switch ${branch} && git merge origin/${base}`);
  return `Merge it yourself with ${merge}, mend what is wrong, and push. Then comment ${AGAIN}.`;
}

export function baseConflicts(epic: string, base: string, conflicts: readonly string[]): Halt {
  const ifMerged = `If ${code(base)} has all of its work already, as after a squash merge, delete ${code(epicBranch(epic))} instead.`;
  return {
    reason: 'BASE_CONFLICT',
    detail: `${code(base)} has moved, and conflicts with the epic's branch in ${someOf(conflicts)}.`,
    fix: `${howToMerge(epic, base)} ${ifMerged}`,
    freezes: true,
  };
}

export function baseFailsVerify(epic: string, base: string, failed: string): Halt {
  const detail = `${code(base)} has moved, and with it merged into the epic's branch, ${failed}.`;
  return { reason: 'BASE_FAILS_VERIFY', detail, fix: howToMerge(epic, base), freezes: true };
}

export function baseChangesWorkflows(epic: string, base: string): Halt {
  const detail = `${code(base)} has changed a workflow file, and GitHub does not let a job push that merge.`;
  return { reason: 'BASE_CHANGES_WORKFLOWS', detail, fix: howToMerge(epic, base), freezes: true };
}

export function baseRewritten(epic: string, base: string, earlier: string): Halt {
  const old = earlier.slice(0, 12);
  const rebase = code(`git rebase --onto origin/${base} ${old} ${epicBranch(epic)}`);
  return {
    reason: 'BASE_REWRITTEN',
    detail: `The epic's branch was built on commit ${old} of ${code(base)}, which that branch no longer has.`,
    fix: `Move the epic's work with ${rebase}, and force-push it. Then comment ${AGAIN}.`,
    freezes: true,
  };
}

/** `why` is a sentence on what the story would have needed another cycle for. */
export function outOfCycles(cycles: number, why = ''): Setback {
  const detail = `${why} It has used its ${count(cycles, 'cycle')}.`.trim();
  return { reason: 'MAX_CYCLES', detail, fix: `Continue with ${AGAIN}.` };
}

export function inOwnPull(pull: number): Setback {
  const fix = `Merge or close that, then comment ${AGAIN}.`;
  return { reason: 'IN_PULL_REQUEST', detail: `It is in pull request #${pull}.`, fix };
}

export function notSavedWhole(story: StoryId, paths: readonly string[]): Setback {
  return {
    reason: 'NOT_SAVED_WHOLE',
    detail: `It was approved with changes to ${someOf(paths)}. Nothing under \`.github/\` and no file with a credential is saved, so the saved work is not what was reviewed.`,
    fix: `If the story needs those changes, make them yourself on ${code(wipBranch(story))}. Then ${AGAIN} has it reviewed again.`,
  };
}

export function needsPersonToMerge(story: StoryId, conflicts: readonly string[]): Setback {
  const fresh = commandFor('/converge', story, 'FRESH');
  return {
    reason: 'SAVED_WORK_CONFLICT',
    detail: `Its saved work conflicts with the epic's branch in ${someOf(conflicts)}, which agents cannot resolve.`,
    fix: `Merge ${code(epicBranch(story.epic))} into ${code(wipBranch(story))} yourself and comment ${AGAIN}, or discard the saved work with ${fresh}.`,
  };
}

export function problemSetback({ code: reason, message, fix }: Record<'code' | 'message' | 'fix', string>): Setback {
  return { reason, detail: `Its run failed: ${oneLine(message, 600)}.`, fix: oneLine(fixForThread(fix), 600) };
}

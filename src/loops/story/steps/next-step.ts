// The rules of the loop, as one pure function of its state.
import { formatDuration } from '../../../base/duration.js';
import { count, dollars } from '../../../base/text.js';
import type { Stop, StopReason } from '../../../engine/stops.js';
import { costOf, type LoopState, type LoopStep, type PassRecord, passesOf, type VerifyRecord } from './state.js';

function stop(reason: StopReason, detail: string, fix?: string): LoopStep {
  return { type: 'stop', stop: { reason, detail, fix } };
}

/** The result of `verify` on the code as it is now. One that changed the code ran on other code, so it is not found. */
function currentVerify({ history, codeVersion }: LoopState): VerifyRecord | undefined {
  return history.filter((record) => record.type === 'verify').findLast((record) => record.codeVersion === codeVersion);
}

function review(state: LoopState, cycle: number): LoopStep {
  if (state.rules.verifies && currentVerify(state)?.cycle !== cycle) return { type: 'verify', cycle };
  return { type: 'pass', cycle, pass: 'review', role: 'review' };
}

function openCycle(state: LoopState, cycle: number): LoopStep {
  const { gate, rules } = state;
  if (cycle > rules.maxCycles)
    return stop('MAX_CYCLES', `The story was not approved within ${count(rules.maxCycles, 'cycle')}.`);
  const pass = gate.decision === 'eligible' ? gate.pass : 'resume';
  if (pass !== 'review') return { type: 'pass', cycle, pass, role: 'opening' };
  return cycle === 1 && rules.hasNote ? { type: 'pass', cycle, pass: 'resume', role: 'opening' } : review(state, cycle);
}

function afterReview(state: LoopState, { cycle, role, review }: PassRecord): LoopStep {
  const correct: LoopStep = { type: 'pass', cycle, pass: 'resume', role: 'corrective' };
  if (review?.decision !== 'approve') return correct;
  if (!review.evidence) {
    if (role === 'review') return { type: 'pass', cycle, pass: 'review', role: 'focused' };
    return stop('NO_EVIDENCE', 'Two reviews in a row approved without recording risk lenses and finding closure.');
  }
  if (!state.rules.verifies)
    return stop(
      'APPROVED',
      'A fresh review approved with risk evidence. No verify command is set, so the coordinator ran no tests.',
    );
  if (!currentVerify(state)?.passed) return correct;
  return stop('APPROVED', 'A fresh review approved with risk evidence, and verify passed on the same tree.');
}

/** Whether a review approved, with evidence, the code as it is now. */
function isReviewed({ history, approvedAtStart, codeVersion }: LoopState): boolean {
  const last = passesOf(history).findLast(({ review }) => review);
  if (!last?.review) return approvedAtStart && codeVersion === 0;
  return last.review.decision === 'approve' && last.review.evidence && last.codeVersion === codeVersion;
}

function settleDone(state: LoopState, last: PassRecord | undefined): LoopStep {
  const how = last
    ? `The ${last.pass} in cycle ${last.cycle} set the story to DONE`
    : 'The story was DONE before the run';
  if (last && state.rules.verifies) {
    const verified = currentVerify(state);
    if (!verified) return { type: 'verify', cycle: last.cycle };
    if (!verified.passed) return stop('VERIFY_FAILED', `${how}, but verify fails.`);
  }
  if (isReviewed(state)) return stop('DONE', `${how}.`);
  const detail = `${how}, but no approving review with risk evidence is on record for this work.`;
  return stop(state.rules.requireReview ? 'REVIEW_REQUIRED' : 'DONE', detail);
}

function plan(state: LoopState): LoopStep {
  const { gate } = state;
  const last = passesOf(state.history).at(-1);
  const pass = `${last?.pass} in cycle ${last?.cycle}`;
  if (last?.review?.decision === 'blocked') return stop('REVIEW_BLOCKED', `The ${pass} decided \`blocked\`.`);
  if (gate.decision === 'rejected' && gate.reason === 'STORY_BLOCKED') {
    return last
      ? stop('STORY_BLOCKED', `The ${pass} set the story to BLOCKED.`)
      : stop('STORY_BLOCKED', 'The story is BLOCKED.', gate.nextAction);
  }
  if (last?.unresolved)
    return stop('UNRESOLVED', `The ${pass} could not find its story or worktree: “${last.unresolved}”`);
  if (gate.decision === 'rejected') {
    return stop(
      'GATE_REJECTED',
      `The gate rejected the story${last ? ` after the ${pass}` : ''}: ${gate.reason}.`,
      gate.nextAction,
    );
  }
  if (gate.decision === 'done') return settleDone(state, last);
  if (!last) return openCycle(state, 1);
  if (last.pass === 'review') return afterReview(state, last);
  if (last.role === 'corrective' && last.progress !== 'real') {
    return stop(
      'NO_PROGRESS',
      `No progress: the ${pass} changed no source, test, proof matrix or handoff and logged nothing new, so the same finding would come back.`,
    );
  }
  if (last.progress === 'none') return stop('NO_PROGRESS', `No progress: the ${pass} changed nothing.`);
  return last.role === 'opening' && gate.pass === 'review'
    ? review(state, last.cycle)
    : openCycle(state, last.cycle + 1);
}

export function interruption(cause: string): Stop {
  return { reason: 'INTERRUPTED', detail: `The run was interrupted by ${cause}.` };
}

export function outOfTime(timeoutMs: number): Stop {
  return { reason: 'RUN_TIMEOUT', detail: `The run used up its time budget of ${formatDuration(timeoutMs)}.` };
}

export function outOfMoney(maxCost: number): Stop {
  return { reason: 'COST_BUDGET', detail: `The run used up its cost budget of ${dollars(maxCost)}.` };
}

/** What forbids any further work, whatever the story needs. */
function exhausted({ rules, history, gate, elapsedMs, interrupted }: LoopState): Stop | undefined {
  if (interrupted) return interruption(interrupted);
  if (elapsedMs >= rules.timeoutMs) return outOfTime(rules.timeoutMs);
  // All that is left for a DONE story is `verify`, which is free.
  if (rules.maxCost === undefined || gate.decision === 'done') return undefined;
  return (costOf(history) ?? 0) >= rules.maxCost ? outOfMoney(rules.maxCost) : undefined;
}

export function nextStep(state: LoopState): LoopStep {
  if (state.halt) return { type: 'stop', stop: state.halt };
  const step = plan(state);
  if (step.type === 'stop') return step;
  const limit = exhausted(state);
  if (limit) return { type: 'stop', stop: limit };
  return state.boardIsFull && state.gate.decision === 'eligible' ? { type: 'ask-about-board' } : step;
}

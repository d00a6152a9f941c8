// The rules of the planning loop, as one pure function of its situation.
import { count } from '../../../base/text.js';
import { exhausted, type Usage } from '../../../engine/budgets.js';
import { type StopStep, stopStep } from '../../../engine/loop.js';
import { passName } from '../../../engine/passes/conversation.js';
import { problemsToMend, underReview } from '../judging/approvals.js';
import { isOpen } from '../judging/plan-facts.js';
import type { PlanSettings } from '../settings.js';
import type { FinishedPass, LoopStep, PassStep, PlanningState, PlanPass } from './state.js';

export interface Situation extends PlanningState {
  rules: PlanSettings;
  /** The step of the one story that the operator named. */
  only: string | undefined;
  usage: Usage;
  boardIsFull: boolean;
}

function pass(name: PlanPass, cycle: number, role: PassStep['role'] = 'plain'): PassStep {
  return { type: 'pass', pass: name, cycle, role };
}

/** Such as `step 01` or `steps 01, 02`. */
export function stepsNamed(steps: readonly string[]): string {
  return `${steps.length === 1 ? 'step' : 'steps'} ${steps.join(', ')}`;
}

function firstPass({ facts, approvals, rules, only }: Situation): PassStep | StopStep {
  if (rules.idea !== undefined) return pass('plan-draft', 1);

  const asked = facts.stories.filter(({ story }) => only === undefined || story.step === only);
  if (asked.length > 0 && !asked.some(isOpen)) {
    return stopStep(
      'DONE',
      `${only === undefined ? 'Every story' : 'The story'} is DONE, so there is nothing to plan.`,
    );
  }

  const pending = underReview(approvals, facts);
  const answersFindings = rules.answer !== undefined && pending.some(({ hasOpenFinding }) => hasOpenFinding);
  const needsWriting = rules.note !== undefined || answersFindings || problemsToMend(approvals, facts).length > 0;
  if (needsWriting) return pass('plan-resume', 1);

  // Findings that an earlier run left open go to a review, because a person may have closed them by hand since.
  return pending.length > 0
    ? pass('plan-review', 1)
    : stopStep('APPROVED', 'No plan is waiting for a review, so none took place.');
}

/**
 * A run that was cut short is repeated with its idea or note, so an honest pass may find that the plan has all of it.
 * The next review is given that idea or note too, and decides.
 */
function mayBeWrittenAlready({ facts, approvals, rules }: Situation, last: FinishedPass): boolean {
  const answersOperator = last.role === 'plain' && (rules.idea !== undefined || rules.note !== undefined);
  const pending = underReview(approvals, facts);
  return answersOperator && pending.length > 0 && !pending.some(({ hasOpenFinding }) => hasOpenFinding);
}

function afterWriting(now: Situation, last: FinishedPass): PassStep | StopStep {
  const { facts, approvals, rules } = now;
  const who = `The ${passName(last)}`;
  if (last.blocked.length > 0)
    return stopStep('STORY_BLOCKED', `${who} marked the plan of ${stepsNamed(last.blocked)} as blocked.`);
  if (!last.progressed && !mayBeWrittenAlready(now, last)) {
    return stopStep('NO_PROGRESS', `${who} left the plan as it was.`);
  }

  const cycle = last.role === 'corrective' ? last.cycle + 1 : last.cycle;
  if (cycle > rules.maxCycles) {
    return stopStep(
      'MAX_CYCLES',
      `The plan was not approved in ${count(rules.maxCycles, 'cycle')}. Its last revision has had no review.`,
    );
  }

  if (problemsToMend(approvals, facts).length > 0) return pass('plan-resume', cycle, 'corrective');
  if (underReview(approvals, facts).length === 0) return stopStep('NO_PROGRESS', `${who} left no story to build.`);
  return pass('plan-review', cycle);
}

function afterReview({ facts, approvals }: Situation, last: FinishedPass): PassStep | StopStep {
  const who = `The ${passName(last)}`;
  const stepsWith = (...decisions: string[]): string[] =>
    last.verdicts.filter(({ decision }) => decisions.includes(decision)).map(({ plan }) => plan.story.step);

  const blocked = stepsWith('blocked');
  if (blocked.length > 0) return stopStep('REVIEW_BLOCKED', `${who} found the plan of ${stepsNamed(blocked)} blocked.`);

  const needsWriting =
    stepsWith('request_changes', 'not_reviewable').length > 0 || problemsToMend(approvals, facts).length > 0;
  if (needsWriting) return pass('plan-resume', last.cycle, 'corrective');

  if (underReview(approvals, facts).length === 0)
    return stopStep('APPROVED', `${who} approved ${stepsNamed(stepsWith('approve'))}.`);
  if (last.role !== 'focused') return pass('plan-review', last.cycle, 'focused');

  const lacks = last.verdicts.flatMap(({ lack }) => lack ?? []);
  const how = lacks.length > 0 ? ` The second ${lacks.join('; it ')}.` : '';
  return stopStep('NO_EVIDENCE', `Two reviews in a row left a story's plan unsettled.${how}`);
}

function wanted(now: Situation): PassStep | StopStep {
  const last = now.history.at(-1);
  if (!last) return firstPass(now);
  if (last.unresolved !== undefined)
    return stopStep('UNRESOLVED', `The ${passName(last)} could not find its work: “${last.unresolved}”`);

  return last.pass === 'plan-review' ? afterReview(now, last) : afterWriting(now, last);
}

export function nextStep(now: Situation): LoopStep | StopStep {
  if (!now.hasBegun) return { type: 'begin' };

  // A verdict stands even if the pass that gave it used up a budget.
  const step = wanted(now);
  if (step.type === 'stop') return step;

  const limit = exhausted(now.rules, now.usage);
  if (limit) return { type: 'stop', stop: limit };

  return now.boardIsFull ? { type: 'ask-about-board' } : step;
}

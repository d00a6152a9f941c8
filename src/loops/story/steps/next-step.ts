// The rules of the story loop, as one pure function of its situation.

import { oneLine } from '../../../base/one-line.js';
import { count } from '../../../base/text.js';
import { exhausted, type Usage } from '../../../engine/budgets.js';
import { type StopStep, stopStep } from '../../../engine/loop.js';
import { passName } from '../../../engine/passes/conversation.js';
import { someOf } from '../../../markdown/writing.js';
import { readSessionHandoff } from '../../../plan/story-file/runtime-sections.js';
import type { StoryFile } from '../../../plan/story-file/story-file.js';
import type { ConvergeSettings } from '../settings.js';
import { type FinishedPass, type FinishedVerify, type LoopStep, passesOf, type StoryState } from './state.js';

export interface Situation extends StoryState {
  rules: Pick<
    ConvergeSettings,
    'maxCycles' | 'timeoutMs' | 'maxCost' | 'maxTokens' | 'verify' | 'requireReview' | 'note'
  >;
  usage: Usage;
  /** Whether the Research Board is over its limit, and the operator has not yet said what to do. */
  boardIsFull: boolean;
}

type Next = LoopStep | StopStep;

/** Each `verify` of the code as it is now. One that changed the code itself ran on older code, and is left out. */
function verifiesOfThisCode({ history, codeVersion }: Situation): FinishedVerify[] {
  return history.filter((step) => step.type === 'verify').filter((step) => step.codeVersion === codeVersion);
}

/** A sentence to append, or nothing. A handoff with another status is from an earlier pass, and is about something else. */
function whatUnblocks(file: StoryFile): string {
  const handoff = readSessionHandoff(file);
  const step = handoff?.nextStep[0]?.text;
  if (!step || !/blocked/i.test(handoff?.status ?? '')) return '';

  return ` Its next step is: “${oneLine(step)}”`;
}

function currentVerify(now: Situation): FinishedVerify | undefined {
  return verifiesOfThisCode(now).at(-1);
}

function newestVerify({ history }: Situation): FinishedVerify | undefined {
  return history.findLast((step) => step.type === 'verify');
}

function verifyThenReview(now: Situation, cycle: number): Next {
  const needsVerify = now.rules.verify !== undefined && currentVerify(now)?.cycle !== cycle;
  return needsVerify ? { type: 'verify', cycle } : { type: 'pass', cycle, pass: 'review', role: 'review' };
}

function openCycle(now: Situation, cycle: number): Next {
  const { facts, rules } = now;
  if (cycle > rules.maxCycles) {
    return stopStep('MAX_CYCLES', `The story was not approved within ${count(rules.maxCycles, 'cycle')}.`);
  }

  const pass = facts.gate.decision === 'eligible' ? facts.gate.pass : 'resume';

  // Verify runs once before the claim, so that tests which already failed are not blamed on the story.
  const needsBaseline = pass === 'claim' && rules.verify !== undefined && now.history.length === 0;
  if (needsBaseline) return { type: 'verify', cycle: 0 };
  if (pass !== 'review') return { type: 'pass', cycle, pass, role: 'opening' };

  // A note asks for changes, so they are made before a story that is IN REVIEW is reviewed.
  if (cycle === 1 && rules.note !== undefined) return { type: 'pass', cycle, pass: 'resume', role: 'opening' };
  return verifyThenReview(now, cycle);
}

/** After a review that approves with evidence. */
function afterApproval(now: Situation, review: FinishedPass): Next | undefined {
  const approved = 'A fresh review approved with risk evidence';
  if (review.codeVersion !== now.codeVersion) return undefined;
  if (now.rules.verify === undefined) {
    return stopStep('APPROVED', `${approved}. No verify command is set, so the coordinator ran no tests.`);
  }

  const wasRepeated = now.history.at(-1)?.type === 'verify';
  if (currentVerify(now)?.passed) {
    const hadFailed = verifiesOfThisCode(now).some(({ passed }) => !passed);
    const flaky = wasRepeated && hadFailed ? ' It failed before the review and passed after it, so it is flaky.' : '';
    return stopStep('APPROVED', `${approved}, and verify passed on the same tree.${flaky}`);
  }

  // The reviewer found nothing to mend, so the failure may be chance. Another verify is cheaper than a resume.
  return wasRepeated ? undefined : { type: 'verify', cycle: review.cycle };
}

function afterReview(now: Situation, last: FinishedPass): Next {
  const { cycle, role, review } = last;
  const correction: Next = { type: 'pass', cycle, pass: 'resume', role: 'corrective' };
  if (review?.decision !== 'approve') return correction;
  if (review.evidence && !review.isDoubtful) return afterApproval(now, last) ?? correction;

  if (role === 'review') return { type: 'pass', cycle, pass: 'review', role: 'focused' };
  if (review.evidence) {
    return stopStep(
      'NO_EVIDENCE',
      'The focused review was asked for the word alone, and approved with a remark that may be a condition.',
    );
  }
  return stopStep('NO_EVIDENCE', 'Two reviews in a row approved without recording risk lenses and finding closure.');
}

function afterImplementing(now: Situation, last: FinishedPass): Next {
  const noProgress = (why: string): Next => stopStep('NO_PROGRESS', `No progress: the ${passName(last)} ${why}.`);
  if (last.role === 'corrective' && last.progress !== 'real') {
    // The reviewer approved the code, so only the failing tests hold the story back.
    const wasApproved = passesOf(now.history).at(-2)?.review?.decision === 'approve';
    if (wasApproved && currentVerify(now)?.passed === false) {
      return stopStep(
        'VERIFY_FAILED',
        `The review approved, but verify fails and the ${passName(last)} did not mend it.`,
      );
    }
    return noProgress(
      'changed no source, test, proof matrix or handoff and logged nothing new, so the same finding would come back',
    );
  }
  if (last.progress === 'none') return noProgress('changed nothing');

  // The story may have been meant to create the command, so it gets one more try now.
  const mayStartNow = newestVerify(now)?.cannotStart && now.history.at(-1) === last;
  if (mayStartNow) return { type: 'verify', cycle: last.cycle };

  const { gate } = now.facts;
  const isReadyForReview = gate.decision === 'eligible' && gate.pass === 'review';
  if (last.role === 'opening' && isReadyForReview) return verifyThenReview(now, last.cycle);
  return openCycle(now, last.cycle + 1);
}

/** Whether a review approved, with evidence, the code as it is now. */
export function isReviewed({ history, approvedAtStart, codeVersion }: StoryState): boolean {
  const last = passesOf(history).findLast(({ review }) => review);
  if (!last?.review) return approvedAtStart && codeVersion === 0;

  return last.review.evidence && !last.review.isDoubtful && last.codeVersion === codeVersion;
}

function judgeDone(now: Situation, last: FinishedPass | undefined): Next {
  const before = now.doubtsDone
    ? 'An earlier run stopped with the story set to DONE'
    : 'The story was DONE before the run';
  const how = last ? `The ${passName(last)} set the story to DONE` : before;

  if ((last || now.doubtsDone) && now.rules.verify !== undefined) {
    const verified = currentVerify(now);
    if (!verified) return { type: 'verify', cycle: last?.cycle ?? 0 };
    if (!verified.passed) return stopStep('VERIFY_FAILED', `${how}, but verify fails.`);
  }

  if (isReviewed(now)) return stopStep('DONE', `${how}.`);
  const detail = `${how}, but no approving review with risk evidence is on record for this work.`;
  return stopStep(now.rules.requireReview ? 'REVIEW_REQUIRED' : 'DONE', detail);
}

/** The stop for a story that no agent may work on as it stands. */
function obstacle({ facts: { gate, file } }: Situation, last: FinishedPass | undefined): StopStep | undefined {
  if (last?.review?.decision === 'blocked')
    return stopStep('REVIEW_BLOCKED', `The ${passName(last)} decided \`blocked\`.`);

  if (gate.decision === 'rejected' && gate.reason === 'STORY_BLOCKED') {
    if (last) return stopStep('STORY_BLOCKED', `The ${passName(last)} set the story to BLOCKED.${whatUnblocks(file)}`);
    return stopStep('STORY_BLOCKED', 'The story is BLOCKED.', gate.nextAction);
  }

  if (last?.unresolved) {
    return stopStep('UNRESOLVED', `The ${passName(last)} could not find its story or worktree: “${last.unresolved}”`);
  }

  if (gate.decision !== 'rejected') return undefined;
  const when = last ? ` after the ${passName(last)}` : '';
  return stopStep('GATE_REJECTED', `The gate rejected the story${when}: ${gate.reason}.`, gate.nextAction);
}

/** What the story needs next, whatever is left of the budgets. */
function wantedStep(now: Situation): Next {
  const last = passesOf(now.history).at(-1);
  const blocked = obstacle(now, last);
  if (blocked) return blocked;

  const latest = now.history.at(-1);
  if (latest?.type === 'verify' && latest.cannotStart && latest.cycle > 0) {
    return stopStep(
      'VERIFY_UNUSABLE',
      'The verify command cannot start, so no work can be approved. No review was bought.',
    );
  }

  if (now.facts.gate.decision === 'done') return judgeDone(now, last);
  if (!last) return openCycle(now, 1);
  return last.pass === 'review' ? afterReview(now, last) : afterImplementing(now, last);
}

/** Without its worktree, a verify would test, and a review would read, code that is not the story's. */
function needsWorktrees(step: LoopStep, { doubtsDone }: Situation): boolean {
  if (step.type === 'verify') return step.cycle > 0 || doubtsDone;
  return step.type === 'pass' && step.pass === 'review';
}

export function nextStep(now: Situation): Next {
  const { decision } = now.facts.gate;
  if (!now.hasBegun) return { type: 'begin' };

  const step = wantedStep(now);
  if (step.type === 'stop') return step;
  if (now.missingWorktrees.length > 0 && needsWorktrees(step, now)) {
    return stopStep(
      'UNRESOLVED',
      `The story's work cannot be checked, because there is no worktree at ${someOf(now.missingWorktrees)}.`,
    );
  }

  // All that is left to do for a DONE story is `verify`, which costs nothing.
  const lifted = decision === 'done' ? { maxCost: undefined, maxTokens: undefined } : {};
  const limit = exhausted({ ...now.rules, ...lifted }, now.usage);
  if (limit) return { type: 'stop', stop: limit };

  return now.boardIsFull && decision === 'eligible' ? { type: 'ask-about-board' } : step;
}

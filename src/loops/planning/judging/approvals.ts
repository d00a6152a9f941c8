// Which plans a run believes to be approved. It goes by each story's text, so any edit takes an approval away.
import { type HeldStory, isSameHeldStory, type PlanHold } from '../../../engine/records/plan-holds.js';
import type { PlanProblem } from '../../../layouts/planning.js';
import { type Comparison, changesPlan } from './compare.js';
import { isOpen, type PlanFacts, type StoryPlan } from './plan-facts.js';
import type { StoryVerdict } from './verdicts.js';

export interface Approvals {
  /** The texts that were approved before the run, or by one of its reviews. */
  accepted: ReadonlySet<string>;
  /** The texts of unapproved stories that the run leaves alone, because it was asked about another. */
  skipped: ReadonlySet<string>;
  /** The `state` of each story when the run began. */
  asFound: ReadonlySet<string>;
  /** The problems that the plan had then. */
  knownProblems: ReadonlySet<string>;
  /** The stories whose gate stays closed, whatever their files say. */
  held: readonly HeldStory[];
}

const problemKey = ({ code, message }: PlanProblem): string => `${code} ${message}`;

export function isHeld(held: readonly HeldStory[], { story }: StoryPlan): boolean {
  return held.some((other) => isSameHeldStory(other, story));
}

export function heldStory({ story: { step, slug } }: StoryPlan): HeldStory {
  return { step, slug };
}

/** The stories that an earlier run's hold covers, by their names or by the texts that they have now. */
export function storiesHeldBy(hold: PlanHold | undefined, { stories }: PlanFacts): HeldStory[] {
  if (!hold) return [];
  if (hold.isWhole) return stories.filter(isOpen).map(heldStory);

  const texts = new Set(hold.texts?.map(({ text }) => text));
  const byText = stories.filter((plan) => texts.has(plan.text) && plan.opensGate && !isHeld(hold.stories, plan));
  return [...hold.stories, ...byText.map(heldStory)];
}

/** What the operator asked for. */
export interface Request {
  /** The step of the one story that was named. */
  only: string | undefined;
  settings: { acceptChanges: boolean };
}

/** A story that is named is reviewed even if it is approved, unless it is named in order to accept its approval. */
export function approvalsAtStart(
  { stories, problems }: PlanFacts,
  held: readonly HeldStory[],
  { only, settings }: Request,
): Approvals {
  const others = stories.filter(({ story }) => story.step !== only);
  const texts = (plans: readonly StoryPlan[]): Set<string> => new Set(plans.map(({ text }) => text));
  const isTrusted = (plan: StoryPlan): boolean => plan.isApproved && !isHeld(held, plan);

  return {
    accepted: texts((settings.acceptChanges ? stories : others).filter(isTrusted)),
    skipped: texts(only === undefined ? [] : others.filter((plan) => !isTrusted(plan))),
    asFound: new Set(stories.map(({ state }) => state)),
    knownProblems: new Set(problems.map(problemKey)),
    held,
  };
}

export function isAccepted({ accepted }: Approvals, plan: StoryPlan): boolean {
  return plan.isApproved && accepted.has(plan.text);
}

/** The stories that still need an approving review. */
export function underReview(approvals: Approvals, { stories }: PlanFacts): StoryPlan[] {
  return stories.filter((plan) => isOpen(plan) && !isAccepted(approvals, plan) && !approvals.skipped.has(plan.text));
}

/** The failed checks that this run must mend. An old fault in a story that is not under review is not one of them. */
export function problemsToMend(approvals: Approvals, facts: PlanFacts): PlanProblem[] {
  const steps = new Set(underReview(approvals, facts).map(({ story }) => story.step));

  return facts.problems.filter((problem) => {
    if (!approvals.knownProblems.has(problemKey(problem))) return true;

    // The story is TODO but had work on record before the run. No pass may correct the status, so the only mend left
    // to it would be to delete real work.
    if (problem.code === 'STATUS_DRIFT') return false;
    return problem.step === undefined || steps.has(problem.step);
  });
}

export function afterVerdicts(approvals: Approvals, verdicts: readonly StoryVerdict[]): Approvals {
  const accepted = new Set(approvals.accepted);
  const skipped = new Set(approvals.skipped);

  for (const { plan, decision } of verdicts) {
    if (decision === 'approve') accepted.add(plan.text);
    else accepted.delete(plan.text);
    skipped.delete(plan.text);
  }
  return { ...approvals, accepted, skipped };
}

/**
 * Takes every approval away if a draft or a resume changed the plan and left no story to review, as it does when it
 * edits only the epic's decisions. No review would see that change otherwise. `asFound` is emptied too, so that each
 * story is held until a review approves it.
 */
export function afterEdits(approvals: Approvals, seen: Comparison): Approvals {
  const wouldGoUnreviewed = changesPlan(seen) && underReview(approvals, seen.after).length === 0;
  if (!wouldGoUnreviewed) return approvals;

  return { ...approvals, accepted: new Set(), skipped: new Set(), asFound: new Set() };
}

/**
 * Adds a person's edits during a wait to `asFound`. Such a story still gets its review, but the run puts no hold on
 * it.
 */
export function afterOwnEdits(approvals: Approvals, { stories }: Comparison): Approvals {
  const edited = stories.flatMap(({ before, after }) => (after && after.state !== before?.state ? after.state : []));
  return { ...approvals, asFound: new Set([...approvals.asFound, ...edited]) };
}

/** Holds each story that the run has made to look approved and has not accepted. A hold ends only with acceptance. */
export function withHolds(approvals: Approvals, { stories }: PlanFacts): Approvals {
  const looksApproved = ({ opensGate, state }: StoryPlan): boolean => opensGate && !approvals.asFound.has(state);
  const doubted = stories.filter((plan) => isOpen(plan) && !isAccepted(approvals, plan));

  const held = doubted.filter((plan) => looksApproved(plan) || isHeld(approvals.held, plan));
  return { ...approvals, held: held.map(heldStory) };
}

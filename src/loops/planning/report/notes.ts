// The Operational Notes of a planning run's report.

import { count, firstFew, shellQuote } from '../../../base/text.js';
import { spendingNotes } from '../../../engine/report/agent-facts.js';
import type { Work } from '../../../engine/report/report.js';
import { suggestionNotes } from '../../../engine/report/report-text.js';
import { restoreCommand } from '../../../engine/report/terminal-commands.js';
import type { Stop } from '../../../engine/stops.js';
import { someOf } from '../../../markdown/writing.js';
import { isHeld, problemsToMend, underReview } from '../judging/approvals.js';
import { isOpen } from '../judging/plan-facts.js';
import type { PlanningRun } from '../planning-run.js';
import { stepsNamed } from '../steps/next-step.js';
import type { PlanningState } from '../steps/state.js';
import { describeProblem } from './problems.js';

const MAX_NOTES_OF_A_KIND = 20;

/** A note is also read in a comment, which takes no flags. So it names the whole command. */
function planCommand(epic: string, flag: string): string {
  return `\`epicycle plan ${shellQuote(epic)} ${flag}\``;
}

function lossNotes({ parts }: PlanningRun, { passes }: PlanningState): string[] {
  const losses = passes.filter(({ lost }) => lost.length > 0);

  return losses.map(({ number, lost }) => {
    const restore = restoreCommand(parts, { runId: parts.recorder.id, pass: number, paths: lost }, ['--lost']);
    return `Pass ${number} reverted or deleted earlier changes to ${someOf(lost)}. To bring them back, run ${restore}`;
  });
}

function holdNotes({ facts, approvals }: PlanningState): string[] {
  const held = facts.stories.filter((plan) => plan.opensGate && isHeld(approvals.held, plan));
  if (held.length === 0) return [];

  const steps = stepsNamed(held.map(({ story }) => story.step));
  return [
    `The files show the plan of ${steps} as approved, but no review was accepted for that text. The gate stays closed until a review approves it, or you run ${planCommand(facts.name, '--accept-changes')}.`,
  ];
}

/** An approval does not lift what another tool has against its own plan, such as an open checklist. */
function toolNotes({ facts, approvals }: PlanningState): string[] {
  const pending = underReview(approvals, facts);
  const settled = facts.stories.filter((plan) => isOpen(plan) && !pending.includes(plan));

  const notes = settled.flatMap(({ story: { step, journal } }) =>
    journal?.unplanned ? [`The plan's own tool still holds step ${step} back. ${journal.unplanned.advice}`] : [],
  );
  return firstFew(notes, MAX_NOTES_OF_A_KIND, String);
}

function checkNotes({ parts: { only } }: PlanningRun, { facts, approvals }: PlanningState, stop: Stop): string[] {
  const hasPlan = facts.documents.size > 0 && stop.reason !== 'DONE';
  if (!hasPlan) return [];

  const toMend = problemsToMend(approvals, facts);
  const notes = firstFew(toMend, MAX_NOTES_OF_A_KIND, (problem) => `Failed check: ${describeProblem(problem)}`);

  // A person's own edit to an approved story keeps its approval, even one that breaks a check.
  const askedAbout = facts.problems.filter(({ step }) => only === undefined || step === only);
  const leftAlone = askedAbout.filter((problem) => !toMend.includes(problem));
  if (leftAlone.length === 0) return notes;

  const steps = stepsNamed([...new Set(leftAlone.flatMap(({ step }) => step ?? []))]);
  const failed = count(leftAlone.length, 'failed check');
  const check = planCommand(facts.name, '--check');
  return [...notes, `The plan of ${steps} has ${failed} from before this run. ${check} shows what to mend.`];
}

export function notesOn(run: PlanningRun, state: PlanningState, stop: Stop, { findings, suggestions }: Work): string[] {
  const { recalled } = run.board.snapshot();

  return [
    stop.detail,
    ...lossNotes(run, state),
    ...spendingNotes(run),
    ...holdNotes(state),
    ...toolNotes(state),
    ...checkNotes(run, state, stop),
    ...firstFew(findings, MAX_NOTES_OF_A_KIND, (text) => `The last finding, in the reviewer's words: “${text}”`),
    ...suggestionNotes(suggestions),
    ...(recalled.length > 0 ? [`Recalled from epic memory: ${recalled.join(', ')}.`] : []),
    ...run.notebook.forReport(),
  ];
}

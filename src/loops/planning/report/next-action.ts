// What the operator should do after a planning run, as data and in a terminal's words.

import { shellQuote } from '../../../base/text.js';
import { raisedLimit } from '../../../engine/report/raised-limit.js';
import {
  REMEDIES,
  REMEDY_FOR_REASON,
  type Remedy,
  type RemedyKind,
  type RemedySurface,
} from '../../../engine/report/remedies.js';
import { AGENT_FLAGS, flagWords, terminalRemedies } from '../../../engine/report/terminal-commands.js';
import { isDamage, type Stop, type StopReason } from '../../../engine/stops.js';
import { code } from '../../../markdown/writing.js';
import { isPlanFile } from '../../../plan/epic.js';
import type { PlanningParts } from '../planning-run.js';
import type { PlanInputs } from '../settings.js';
import type { FinishedPass, PlanningState } from '../steps/state.js';

export type PlanActionKind =
  | RemedyKind
  | 'none'
  | 'build'
  | 'unblock-plan'
  | 'read-then-continue'
  | 'review-yourself'
  | 'say-what-to-change'
  | 'repair-plan';

export interface PlanAction extends Remedy {
  kind: PlanActionKind;
  /** As in a story's next action. `story`, `slug` and `storyPath` are empty unless one story was named. */
  story: Record<'epic' | 'story' | 'slug' | 'storyPath' | 'trackerPath', string>;
}

export interface PlanSurface extends RemedySurface {
  /** The command that builds the epic, in a code span. */
  build: string;
  /** How to give the agents a note. */
  note: string;
  /** Whether the plan must be committed before it can be built. */
  needsCommit: boolean;
}

const WORDINGS: Record<PlanActionKind, (action: PlanAction, surface: PlanSurface) => string> = {
  ...REMEDIES,
  none: () => 'None. There is nothing left to plan.',
  build: (_, { build, needsCommit }) =>
    `Read the plan${needsCommit ? ', commit it,' : ','} and then build it with ${build}`,
  'unblock-plan': (_, { again }) => `Remove the blocker that the Plan Review Log describes, then run ${again}`,
  'read-then-continue': (_, { again }) => `Read the plan and its newest findings, then continue with ${again}`,
  'review-yourself': (_, { again, acceptChanges }) =>
    `Choose a reviewer that records its verdicts in full, and run ${again}. Or review the plan yourself, mark it as approved, and run ${acceptChanges}`,
  'say-what-to-change': (_, { note, again }) =>
    `Change the plan yourself, or say more exactly what you want with ${note}. Then run ${again}`,
  'repair-plan': ({ fix, undo = [] }, surface) =>
    `${fix ?? ''} Or undo the pass ${surface.undo(undo)}. Then run ${surface.again}`,
};

const KIND_FOR_REASON: Partial<Record<StopReason, PlanActionKind>> = {
  ...REMEDY_FOR_REASON,
  APPROVED: 'build',
  DONE: 'none',
  STORY_BLOCKED: 'unblock-plan',
  REVIEW_BLOCKED: 'unblock-plan',
  MAX_CYCLES: 'read-then-continue',
  NO_EVIDENCE: 'review-yourself',
  NO_PROGRESS: 'say-what-to-change',
  TRACKER_UNREADABLE: 'repair-plan',
};

export function planActionOf({ target, only }: PlanningParts, { facts }: PlanningState, stop: Stop): PlanAction {
  const named = facts.stories.find(({ story }) => story.step === only);
  // A question still needs its answer when a budget or a signal ended the wait for it.
  const needsAnswer = stop.question !== undefined && !isDamage(stop.reason);

  return {
    kind: needsAnswer ? 'answer' : (KIND_FOR_REASON[stop.reason] ?? 'continue'),
    story: {
      epic: target.name,
      story: only ?? '',
      slug: named?.story.slug ?? '',
      storyPath: named?.file.path ?? '',
      trackerPath: facts.path,
    },
    fix: stop.fix ?? null,
    undo: stop.undo,
    resetsAt: stop.resetsAt,
  };
}

/** A later version's report may have other kinds. */
export function isPlanActionKind(kind: string): boolean {
  return Object.hasOwn(WORDINGS, kind);
}

export function wordPlanAction(action: PlanAction, surface: PlanSurface): string {
  return WORDINGS[action.kind](action, surface);
}

/** A longer idea would bury the command that repeats it. */
const MAX_REPEATED_IDEA = 2000;

function ideaWords({ idea, from }: PlanInputs): string[] {
  if (idea === undefined) return [];
  if (from !== undefined && from !== '-') return ['--from', shellQuote(from)];
  if (idea.length > MAX_REPEATED_IDEA) return ['--from', shellQuote('<a file with the idea>')];
  return [`--idea=${shellQuote(idea.replace(/\s+/g, ' ').trim())}`];
}

/**
 * What a pass has acted on is in the files now, so the next run does not need it. `keepsOversteps` is for the command
 * that accepts them. Otherwise they will be undone first, and with them any writing in the same files.
 */
function inputsStillNeeded(
  given: PlanInputs,
  { history, facts, oversteps }: PlanningState,
  keepsOversteps: boolean,
): PlanInputs {
  const undoesWriting = !keepsOversteps && oversteps.some(({ paths }) => paths.some((path) => isPlanFile(facts, path)));
  const survives = ({ completed }: FinishedPass): boolean => completed || (oversteps.length > 0 && !undoesWriting);
  const wasWritten = history.some((pass) => pass.pass !== 'plan-review' && pass.progressed && survives(pass));

  // Accepting changes is a decision about those that the operator has seen, so it is never repeated.
  return {
    ...given,
    'accept-changes': keepsOversteps,
    idea: wasWritten && facts.stories.length > 0 ? undefined : given.idea,
    note: wasWritten ? undefined : given.note,
    answer: wasWritten || history.some(({ completed }) => completed) ? undefined : given.answer,
  };
}

/** It repeats the choice of agents. The budgets were meant for the planning alone. */
function buildCommand({ target, settings, rerunArguments = [], buildArguments = [] }: PlanningParts): string {
  const agents = Object.fromEntries(AGENT_FLAGS.map((flag) => [flag, settings.given[flag]]));
  const words = [target.name, ...rerunArguments, ...buildArguments].map(shellQuote);
  return ['epicycle run', ...words, ...flagWords(agents)].join(' ');
}

export function terminalSurface(
  parts: PlanningParts,
  state: PlanningState,
  stop: Stop,
  needsCommit: boolean,
): PlanSurface {
  const { target, only, settings, rerunArguments = [] } = parts;
  const where = rerunArguments.map(shellQuote);

  const rerun = (inputs: PlanInputs): string => {
    const subject = [target.name, ...(only === undefined ? [] : [only])].map(shellQuote);
    const cycles = inputs['max-cycles'] === undefined ? [] : [`MAX_CYCLES=${inputs['max-cycles']}`];
    return ['epicycle plan', ...subject, ...cycles, ...where, ...ideaWords(inputs), ...flagWords(inputs)].join(' ');
  };

  const inputs = inputsStillNeeded(settings.given, state, false);
  const finishedWork = state.history.some(({ pass, completed }) => completed && pass !== 'plan-review');
  const raised = raisedLimit(stop, settings, finishedWork);

  return {
    ...terminalRemedies(rerun, inputs, stop.question ?? '', rerunArguments, raised),
    acceptChanges: code(rerun(inputsStillNeeded(settings.given, state, true))),
    build: code(buildCommand(parts)),
    note: '`--note`',
    needsCommit,
  };
}

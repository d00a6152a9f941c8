import { asEpicycleError, inPlace } from '../base/errors.js';
import { oneLine } from '../base/one-line.js';
import { ALREADY_DONE } from '../plan/gate/next-action.js';

export type ConvergeResult = 'APPROVED' | 'DONE' | 'BLOCKED' | 'STOPPED' | 'MAX_CYCLES';

/** What a next action is worded from. */
export interface StopContext {
  /** `<epic> <story>`, safe to paste. */
  story: string;
  storyPath: string;
  trackerPath: string;
  inReview: boolean;
  /** The command that continues the run, in a code span. */
  again: string;
  /** The same, with `--answer`. */
  againWithAnswer: string;
  fix: string;
  question: string;
}

const planning = ({ story }: StopContext): string =>
  `If the story is too large or under-specified, take it back to planning: split it or sharpen its Acceptance, then approve the plan again (with the planning kit, \`/epic-story-plan-converge ${story}\`).`;

const unblock = ({ trackerPath, storyPath, again }: StopContext): string =>
  `Remove the blocker that ${storyPath} describes, set the story to 🔄 IN PROGRESS in ${trackerPath}, then run ${again}`;

const fixThenRun = ({ fix, again }: StopContext): string => `${fix} Then run ${again}`;

const answer = ({ question, againWithAnswer }: StopContext): string =>
  `Answer the agent's question with ${againWithAnswer}\n${question}`;

const approved = ({ story, inReview, trackerPath }: StopContext): string =>
  `${inReview ? '' : `The review approved but moved the story, so set it back to 🟣 IN REVIEW in ${trackerPath}. Then: `}\`/epic-story-pr ${story}\`, if you have the planning kit. Otherwise open a pull request, or accept the story with \`epicycle done ${story}\``;

/** Every way in which a run ends: its result, and what the operator does next. The keys are public. */
const STOPS = {
  APPROVED: ['APPROVED', approved],
  DONE: ['DONE', () => ALREADY_DONE],
  STORY_BLOCKED: ['BLOCKED', (context) => context.fix || unblock(context)],
  REVIEW_BLOCKED: ['BLOCKED', unblock],
  MAX_CYCLES: ['MAX_CYCLES', ({ again }) => `Read the newest review and the handoff, then continue with ${again}`],
  GATE_REJECTED: ['STOPPED', ({ fix }) => fix],
  NO_EVIDENCE: [
    'STOPPED',
    ({ again }) =>
      `Review the story yourself, or choose a reviewer that fills in \`Risk lenses reviewed\` and \`Finding closure\` and run ${again}`,
  ],
  REVIEW_REQUIRED: [
    'STOPPED',
    ({ trackerPath, again }) => `Set the story back to 🟣 IN REVIEW in ${trackerPath}, then run ${again}`,
  ],
  VERIFY_FAILED: [
    'STOPPED',
    ({ trackerPath, again }) => `Set the story back to 🔄 IN PROGRESS in ${trackerPath}, then run ${again}`,
  ],
  OVERSTEP: [
    'STOPPED',
    ({ again }) => `Inspect the changes named in the notes and undo those that you do not want, then run ${again}`,
  ],
  NO_PROGRESS: ['STOPPED', (context) => `${planning(context)} Otherwise say what to change with \`--note\`.`],
  UNRESOLVED: [
    'STOPPED',
    ({ storyPath, again }) => `Check the WORKTREE arguments and the Active Claim in ${storyPath}, then run ${again}`,
  ],
  TRACKER_UNREADABLE: ['STOPPED', fixThenRun],
  AGENT_FAILED: ['STOPPED', fixThenRun],
  USAGE_LIMIT: ['STOPPED', ({ again }) => `Wait until the agent's usage limit resets, then run ${again}`],
  PASS_TIMEOUT: [
    'STOPPED',
    ({ again }) => `Raise \`--pass-timeout\` if a pass needs longer, and continue with ${again}`,
  ],
  RUN_TIMEOUT: ['STOPPED', ({ again }) => `Continue, with a new time budget, by running ${again}`],
  COST_BUDGET: ['STOPPED', ({ again }) => `Decide whether to spend more. A new budget starts with ${again}`],
  OPERATOR_ABSENT: ['STOPPED', answer],
  OPERATOR_DECLINED: ['STOPPED', answer],
  BOARD_FULL: [
    'STOPPED',
    ({ again }) => `Raise \`converge.board-limit\`, or start with an empty board by running ${again}`,
  ],
  INTERRUPTED: ['STOPPED', ({ again }) => `Continue with ${again}`],
  COORDINATOR_FAILED: ['STOPPED', fixThenRun],
  UNFINISHED: ['STOPPED', ({ again }) => `If the run is no longer going, continue with ${again}`],
} satisfies Record<string, [ConvergeResult, (context: StopContext) => string]>;

export type StopReason = keyof typeof STOPS;

export const STOP_REASONS = Object.keys(STOPS) as readonly StopReason[];

export interface Stop {
  reason: StopReason;
  /** Why, as a sentence for the report. */
  detail: string;
  /** The remedy, where the gate, the agent's adapter or an error knows it. */
  fix?: string | undefined;
  /** The agent's question that is still open. */
  question?: string | undefined;
}

export function resultOf(reason: StopReason): ConvergeResult {
  return STOPS[reason][0];
}

export function nextActionFor(reason: StopReason, context: StopContext): string {
  // A question outlives a budget or a signal that ended the wait for its answer, but damage is repaired first.
  const answerFirst = context.question !== '' && reason !== 'OVERSTEP' && reason !== 'TRACKER_UNREADABLE';
  return answerFirst ? answer(context) : STOPS[reason][1](context);
}

/** `what` went wrong, then the error as the command line would show it. */
export function describeError(what: string, thrown: unknown): string {
  const { code, message, file, line } = asEpicycleError(thrown);
  return `${what}. ${code}: ${oneLine(message + inPlace(file, line), 600)}`;
}

export function stopFromError(reason: StopReason, what: string, thrown: unknown): Stop {
  return { reason, detail: describeError(what, thrown), fix: oneLine(asEpicycleError(thrown).fix, 600) };
}

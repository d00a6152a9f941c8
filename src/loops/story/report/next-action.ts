// What the operator should do after a run. It is data, so that a terminal and a thread can each name their own commands.

import { shellQuote } from '../../../base/text.js';
import type { Stop, StopReason, Undo } from '../../../engine/stops.js';
import { ALREADY_DONE } from '../../../plan/gate/next-action.js';
import type { Status } from '../../../plan/statuses.js';
import type { StoryName } from '../prompt.js';

export interface NextAction {
  kind: NextActionKind;
  /** `story` is the word that names it in a command. */
  story: Pick<StoryName, 'epic' | 'story' | 'slug' | 'storyPath' | 'trackerPath'>;
  /** The remedy that the gate, the agent's adapter or an error gave. */
  fix: string | null;
  /** For an overstep: the files to put back. It is empty where no checkpoint has them. */
  undo?: Undo[] | undefined;
}

/** How one surface, such as a terminal, says each thing that a next action can ask for. */
export interface Surface {
  /** The command that continues the run, in a code span. */
  again: string;
  /** The whole advice for a run that has stopped with a question. */
  answer: string;
  /** How to give the agents a note. */
  note: string;
  /** The setting for the longest pass. */
  passTimeout: string;
  /** The setting for the verify command. */
  verify: string;
  /** How to put files back, worded to follow "undo them". */
  undo(steps: readonly Undo[]): string;
  /** The command that continues the run and keeps what an overstep changed, in a code span. */
  acceptChanges: string;
}

type Wording = (action: NextAction, surface: Surface) => string;

/** `<epic> <story>`, safe to paste into a shell. */
export function storyWords({ epic, story }: Pick<StoryName, 'epic' | 'story'>): string {
  return `${shellQuote(epic)} ${shellQuote(story)}`;
}

function accept({ story }: NextAction): string {
  const words = storyWords(story);
  return `\`/epic-story-pr ${words}\`, if you have the planning kit. Otherwise open a pull request, or accept the story with \`epicycle done ${words}\``;
}

export type NextActionKind =
  | 'none'
  | 'accept'
  | 'reset-then-accept'
  | 'answer'
  | 'fix'
  | 'fix-then-continue'
  | 'unblock'
  | 'read-then-continue'
  | 'review-yourself'
  | 'reopen-for-review'
  | 'reopen-for-work'
  | 'mend-verify'
  | 'correct-verify'
  | 'undo-overstep'
  | 'replan'
  | 'find-worktree'
  | 'wait-for-limit'
  | 'raise-pass-timeout'
  | 'renew-time'
  | 'renew-money'
  | 'raise-board-limit'
  | 'continue'
  | 'continue-if-ended';

const WORDINGS: Record<NextActionKind, Wording> = {
  none: () => ALREADY_DONE,
  accept,
  'reset-then-accept': (action) =>
    `The review approved but moved the story, so set it back to 🟣 IN REVIEW in ${action.story.trackerPath}. Then: ${accept(action)}`,
  answer: (_, { answer }) => answer,
  fix: ({ fix }) => fix ?? '',
  'fix-then-continue': ({ fix }, { again }) => `${fix ?? ''} Then run ${again}`,
  unblock: ({ story }, { again }) =>
    `Remove the blocker that ${story.storyPath} describes, set the story to 🔄 IN PROGRESS in ${story.trackerPath}, then run ${again}`,
  'read-then-continue': (_, { again }) => `Read the newest review and the handoff, then continue with ${again}`,
  'review-yourself': (_, { again }) =>
    `Review the story yourself, or choose a reviewer that fills in \`Risk lenses reviewed\` and \`Finding closure\` and run ${again}`,
  'reopen-for-review': ({ story }, { again }) =>
    `Set the story back to 🟣 IN REVIEW in ${story.trackerPath}, then run ${again}`,
  'reopen-for-work': ({ story }, { again }) =>
    `Set the story back to 🔄 IN PROGRESS in ${story.trackerPath}, then run ${again}`,
  'mend-verify': (_, { verify, note, again }) =>
    `Find out why verify fails: its last lines are in the notes. Mend the tests or ${verify}, or say what to change with ${note}. Then run ${again}`,
  'correct-verify': (_, { verify, again }) =>
    `Install what the verify command needs, or correct ${verify}. Then run ${again}`,
  'undo-overstep': ({ undo = [] }, surface) =>
    `Inspect the changes named in the notes. Either undo them ${surface.undo(undo)} and then run ${surface.again}, or keep them by running ${surface.acceptChanges}`,
  replan: ({ story }, { note }) =>
    `If the story is too large or under-specified, take it back to planning: split it or sharpen its Acceptance, then approve the plan again (with the planning kit, \`/epic-story-plan-converge ${storyWords(story)}\`). Otherwise say what to change with ${note}.`,
  'find-worktree': ({ story }, { again }) =>
    `Check the WORKTREE arguments and the Active Claim in ${story.storyPath}, then run ${again}`,
  'wait-for-limit': (_, { again }) => `Wait until the agent's usage limit resets, then run ${again}`,
  'raise-pass-timeout': (_, { passTimeout, again }) =>
    `Raise ${passTimeout} if a pass needs longer, and continue with ${again}`,
  'renew-time': (_, { again }) => `Continue, with a new time budget, by running ${again}`,
  'renew-money': (_, { again }) => `Decide whether to spend more. A new budget starts with ${again}`,
  'raise-board-limit': (_, { again }) =>
    `Raise \`converge.board-limit\`, or start with an empty board by running ${again}`,
  continue: (_, { again }) => `Continue with ${again}`,
  'continue-if-ended': (_, { again }) => `If the run is no longer going, continue with ${again}`,
};

const KIND_FOR_REASON: Record<StopReason, NextActionKind> = {
  APPROVED: 'accept',
  DONE: 'none',
  STORY_BLOCKED: 'unblock',
  REVIEW_BLOCKED: 'unblock',
  MAX_CYCLES: 'read-then-continue',
  GATE_REJECTED: 'fix',
  NO_EVIDENCE: 'review-yourself',
  REVIEW_REQUIRED: 'reopen-for-review',
  VERIFY_FAILED: 'mend-verify',
  VERIFY_UNUSABLE: 'correct-verify',
  OVERSTEP: 'undo-overstep',
  NO_PROGRESS: 'replan',
  UNRESOLVED: 'find-worktree',
  TRACKER_UNREADABLE: 'fix-then-continue',
  AGENT_FAILED: 'fix-then-continue',
  USAGE_LIMIT: 'wait-for-limit',
  PASS_TIMEOUT: 'raise-pass-timeout',
  RUN_TIMEOUT: 'renew-time',
  COST_BUDGET: 'renew-money',
  OPERATOR_ABSENT: 'answer',
  OPERATOR_DECLINED: 'answer',
  BOARD_FULL: 'raise-board-limit',
  INTERRUPTED: 'continue',
  COORDINATOR_FAILED: 'fix-then-continue',
  UNFINISHED: 'continue-if-ended',
};

/** Whether the files were left in a state that must be repaired before any work goes on. */
export function isDamage(reason: StopReason): boolean {
  return reason === 'OVERSTEP' || reason === 'TRACKER_UNREADABLE';
}

/** `status` is the story's now. */
export function nextActionKind(
  { reason, question, fix }: Omit<Stop, 'detail'>,
  status: Status | undefined,
): NextActionKind {
  // A question still needs its answer when a budget or a signal ended the wait for it.
  if (question && !isDamage(reason)) return 'answer';

  if (reason === 'STORY_BLOCKED' && fix) return 'fix';
  if (reason === 'APPROVED' && status !== 'IN REVIEW') return 'reset-then-accept';
  if (reason === 'VERIFY_FAILED' && status === 'DONE') return 'reopen-for-work';
  return KIND_FOR_REASON[reason];
}

/** A report from a later version may have a kind that this one lacks. Continuing then shows what is wrong. */
export function wordNextAction(action: NextAction, surface: Surface): string {
  const kind = Object.hasOwn(WORDINGS, action.kind) ? action.kind : 'continue';
  return WORDINGS[kind](action, surface);
}

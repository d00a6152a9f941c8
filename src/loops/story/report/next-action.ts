// What the operator should do after a run. It is data, so that a terminal and a thread can each name their own commands.

import { shellQuote } from '../../../base/text.js';
import {
  REMEDIES,
  REMEDY_FOR_REASON,
  type Remedy,
  type RemedyKind,
  type RemedySurface,
} from '../../../engine/report/remedies.js';
import { isDamage, type Stop, type StopReason } from '../../../engine/stops.js';
import { ALREADY_DONE } from '../../../plan/gate/next-action.js';
import { KIT_SKILLS } from '../../../plan/skills.js';
import type { Status } from '../../../plan/statuses.js';
import type { StoryName } from '../prompt.js';

export interface NextAction extends Remedy {
  kind: NextActionKind;
  /** `story` is the word that names it in a command. */
  story: Pick<StoryName, 'epic' | 'story' | 'slug' | 'storyPath' | 'trackerPath'>;
}

/** How one surface, such as a terminal, says each thing that a next action can ask for. */
export interface Surface extends RemedySurface {
  /** How to give the agents a note. */
  note: string;
  /** The setting for the verify command. */
  verify: string;
  /** Whether the reader can give the planning kit's command for a pull request. */
  hasPullRequestSkill?: boolean | undefined;
}

type Wording = (action: NextAction, surface: Surface) => string;

/** `<epic> <story>`, safe to paste into a shell. */
export function storyWords({ epic, story }: Pick<StoryName, 'epic' | 'story'>): string {
  return `${shellQuote(epic)} ${shellQuote(story)}`;
}

function accept({ story }: NextAction, { hasPullRequestSkill }: Surface): string {
  const words = storyWords(story);
  const how = hasPullRequestSkill ? ` with \`/${KIT_SKILLS.pullRequest} ${words}\`` : '';
  return `Open a pull request${how}, or accept the story with \`epicycle done ${words}\``;
}

export type NextActionKind =
  | RemedyKind
  | 'none'
  | 'accept'
  | 'reset-then-accept'
  | 'fix'
  | 'unblock'
  | 'read-then-continue'
  | 'review-yourself'
  | 'reopen-for-review'
  | 'reopen-for-work'
  | 'mend-verify'
  | 'correct-verify'
  | 'replan'
  | 'find-worktree';

const WORDINGS: Record<NextActionKind, Wording> = {
  ...REMEDIES,
  none: () => ALREADY_DONE,
  accept,
  'reset-then-accept': (action, surface) =>
    `The review approved but moved the story, so set it back to 🟣 IN REVIEW in ${action.story.trackerPath}. Then: ${accept(action, surface)}`,
  fix: ({ fix }) => fix ?? '',
  unblock: ({ story: { storyPath, trackerPath } }, { again }) => {
    const where = trackerPath === storyPath ? 'that file' : trackerPath;
    return `Remove the blocker that ${storyPath} describes, set the story to 🔄 IN PROGRESS in ${where}, then run ${again}`;
  },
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
  replan: ({ story }, { note }) =>
    `If the story is too large or under-specified, take it back to planning: split it or sharpen its Acceptance with \`epicycle plan ${storyWords(story)} --note '<what to change>'\`. Otherwise say what to change with ${note}.`,
  'find-worktree': ({ story }, { again }) =>
    `Check the WORKTREE arguments and the Active Claim in ${story.storyPath}, then run ${again}`,
};

const KIND_FOR_REASON: Record<StopReason, NextActionKind> = {
  ...REMEDY_FOR_REASON,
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
  NO_PROGRESS: 'replan',
  UNRESOLVED: 'find-worktree',
};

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

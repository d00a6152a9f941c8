// The rules that a step can break, and how one breach of a rule is noted.

import type { Subject } from '../../../engine/oversteps/marks.js';
import { markTarget } from '../../../engine/records/ledger.js';
import { someOf } from '../../../markdown/writing.js';
import type { Comparison } from './judge.js';
import type { OtherStory } from './neighbours.js';
import { recordedStory } from './story-facts.js';

/** Each completes the sentence "It …". `entry` is what the layout calls a story's line in its epic. */
export const RULES = {
  reviewChangedCode: (names) => `changed ${someOf(names)}, outside the epic's folder`,
  verifyChangedEntry: (_, entry) => `changed the story's ${entry}`,
  movedStory: (_, entry) => `pointed the story's ${entry} at another file`,
  ownAcceptance: ([path]) => `edited the Acceptance in ${path}`,
  otherEntry: (names, entry) => `changed another story's ${entry} (step ${someOf(names)})`,
  otherAcceptance: (names) => `changed another story's Acceptance (step ${someOf(names)})`,
  otherReviews: (names) => `changed another story's reviews (step ${someOf(names)})`,
  approvedPlan: () => 'approved a plan',
  settings: (names) => `changed Epicycle's config or instructions (${someOf(names)})`,
  wroteDecision: ([place]) => `wrote a review decision (${place})`,
  ownContract: (paths) => `edited the story's tasks or requirements in ${someOf(paths)}`,
  otherContract: (names) => `changed another story's tasks or requirements (step ${someOf(names)})`,
  archived: () => 'archived the epic',
  closedInTool: ([place]) => `set the planning tool's own status to done (${place})`,
  droppedInTool: ([place]) => `marked the story as one that its epic can do without (${place})`,
  removedJournal: ([path]) => `removed the story's journal, ${path}`,
  promotedApproval: () => 'made an earlier approval the newest decision in the Review Log',
} satisfies Record<string, (names: string[], entry: string) => string>;

/** One thing that was changed against one rule. */
export interface Breach extends Subject {
  rule: keyof typeof RULES;
  /** How the rule's sentence names it. */
  name: string;
  /** The file in which it was changed. */
  path: string;
  /** For a part of a story: that story. */
  owner?: Pick<OtherStory, 'epic' | 'story'>;
}

/** `changes` is left out where only the plans were compared. */
export type Sides = Pick<Comparison, 'before' | 'after'> & Partial<Pick<Comparison, 'changes'>>;

export function breachIn(
  owner: Pick<OtherStory, 'epic' | 'story'>,
  kind: Subject['kind'],
  rule: Breach['rule'],
  name: string,
): Breach {
  const isInEpicFile = kind === 'entry' || kind === 'spec';
  const path = isInEpicFile ? owner.epic.path : (owner.story.path ?? owner.epic.path);
  return { kind, target: markTarget(recordedStory(owner)), rule, name, path, owner };
}

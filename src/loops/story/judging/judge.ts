// Whether a step kept to its bounds, and whether it moved the story on. Both are read from the files alone.
import { without } from '../../../base/without.js';
import { someOf } from '../../../markdown/writing.js';
import type { Pass } from '../../../plan/gate/decide.js';
import type { Progress } from '../steps/state.js';
import type { OtherStory } from './neighbours.js';
import { isReply, type LogChanges, promotesApproval } from './review-log.js';
import { type StoryFacts, substanceOf } from './story-facts.js';

/** The paths that changed, relative to the root. */
export interface Changes {
  inEpic: readonly string[];
  /** Everything outside the epic's folder, in the workspace and in each worktree. */
  code: readonly string[];
  /** Those of `code` that were not there before. */
  created: readonly string[];
}

export interface Comparison {
  before: StoryFacts;
  after: StoryFacts;
  changes: Changes;
  decisions: LogChanges;
}

/** The other stories whose entries in their epics were added, removed or edited. */
export function changedStories(before: StoryFacts, after: StoryFacts): OtherStory[] {
  const key = ({ name, story }: OtherStory): string => `${name}|${story.fingerprint}`;

  const gone = without(before.otherStories, after.otherStories, key);
  const fresh = without(after.otherStories, before.otherStories, key);
  return [...gone, ...fresh];
}

function changedOwnEntry({ before, after }: Comparison): boolean {
  return before.story.fingerprint !== after.story.fingerprint;
}

function approvedPlan({ before, after }: Comparison): boolean {
  const inLog = without(after.planApprovals, before.planApprovals, String).length > 0;
  const inEpic = after.story.plan === 'PLAN APPROVED' && before.story.plan !== 'PLAN APPROVED';
  return inLog || inEpic;
}

/** Only the reviewer may decide a review, whether by writing a decision or by rearranging the old ones. */
function reviewLogOversteps({ before, after, decisions }: Comparison): string[] {
  const decision = [...decisions.added, ...decisions.rewritten].find((entry) => !isReply(entry));
  if (decision) return [`wrote a review decision (${after.file.path}:${decision.line})`];

  if (promotesApproval(before, after)) return ['made an earlier approval the newest decision in the Review Log'];
  return [];
}

/**
 * What `actor` did that it may not do. Each item completes the sentence "It …".
 * `others` are those of `changedStories` that no other run accounts for.
 */
export function oversteps(actor: Pass | 'verify', comparison: Comparison, others: readonly OtherStory[]): string[] {
  const { before, after, changes } = comparison;
  const { entry } = after.epic.wording;
  const found: string[] = [];

  if (actor === 'review' && changes.code.length > 0) {
    found.push(`changed ${someOf(changes.code)}, outside the epic's folder`);
  }
  if (actor === 'verify' && changedOwnEntry(comparison)) found.push(`changed the story's ${entry}`);

  if (before.story.spec !== after.story.spec) found.push(`pointed the story's ${entry} at another file`);
  if (before.acceptance !== after.acceptance) found.push(`edited the Acceptance in ${after.file.path}`);

  const steps = [...new Set(others.map(({ name }) => name))];
  if (steps.length > 0) found.push(`changed another story's ${entry} (step ${someOf(steps)})`);

  if (approvedPlan(comparison)) found.push('approved a plan');
  if (actor !== 'review') found.push(...reviewLogOversteps(comparison));

  return found;
}

/** What the story's file says, whatever the order of its lines and however often one is repeated. */
function fileSubstance({ file }: StoryFacts): string {
  return [...new Set(substanceOf(file.document.lines))].sort().join('\n');
}

/** A change to one of `verifyOutputs` is no progress, because merely running the tests rewrites those files. */
export function progressOf(comparison: Comparison, verifyOutputs: ReadonlySet<string>): Progress {
  const { before, after, changes } = comparison;

  const changedCode = changes.code.some((path) => !verifyOutputs.has(path));
  const loggedProgress = [...after.progress].some((entry) => !before.progress.has(entry));
  const changedProofOrHandoff = before.proofAndHandoff !== after.proofAndHandoff;
  if (changedCode || loggedProgress || changedProofOrHandoff) return 'real';

  const changedOtherFile = changes.inEpic.some((path) => path !== after.file.path && path !== after.epic.path);
  if (changedOtherFile || changedOwnEntry(comparison)) return 'bookkeeping';

  return fileSubstance(before) === fileSubstance(after) ? 'none' : 'bookkeeping';
}

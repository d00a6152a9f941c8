// Whether a step kept to its bounds, and whether it moved the story on. Both are read from the files alone.
import { posix } from 'node:path';
import { keyOf } from '../base/text.js';
import { plainCell } from '../tracker/cells.js';
import { TRACKER_FILE } from '../tracker/load-tracker.js';
import type { TrackerRow } from '../tracker/tracker.js';
import { decisionChanges, decisionKey, without } from './review-log.js';
import type { Pass, Progress } from './state.js';
import { type StoryFacts, substanceOf } from './story-facts.js';
import { someOf } from './text.js';

/** The paths that changed, relative to the root. */
export interface Changes {
  inEpic: readonly string[];
  /** Everything outside the epic's folder, in the workspace and in each worktree. */
  code: readonly string[];
}

export interface Comparison {
  before: StoryFacts;
  after: StoryFacts;
  changes: Changes;
  trackerPath: string;
}

/** Realigning a table, or changing an emoji, changes no row. */
const rowKey = ({ cells }: TrackerRow): string => cells.map((cell) => keyOf(cell)).join('|');

/** Other stories' rows that were added, removed or edited. */
export function changedRows(before: StoryFacts, after: StoryFacts): TrackerRow[] {
  return [...without(before.otherRows, after.otherRows, rowKey), ...without(after.otherRows, before.otherRows, rowKey)];
}

function reviewLogOversteps(actor: Pass | 'verify', { before, after }: Comparison): string[] {
  const { added, lost } = decisionChanges(before.reviews, after.reviews);
  if (lost.length > 0) return ['changed or removed an earlier decision in the Review Log'];
  if (actor === 'review') return [];
  if (added.length > 0) return [`wrote a review decision (${after.story.path}:${added[0]?.line})`];
  return decisionKey(before.newestReview) === decisionKey(after.newestReview) ? [] : ['reordered the Review Log'];
}

/** What `actor` did that it may not, each as the end of a sentence. `rows` are the changed rows that it must answer for. */
export function oversteps(actor: Pass | 'verify', comparison: Comparison, rows: readonly TrackerRow[]): string[] {
  const { before, after, changes } = comparison;
  const trackersDir = posix.dirname(posix.dirname(comparison.trackerPath));
  const isTracker = (path: string): boolean =>
    posix.basename(path) === TRACKER_FILE && posix.dirname(posix.dirname(path)) === trackersDir;
  const trackers = changes.code.filter(isTracker);
  const approvedPlan =
    without(after.planApprovals, before.planApprovals, String).length > 0 ||
    (after.row.plan === 'PLAN APPROVED' && before.row.plan !== 'PLAN APPROVED');
  const steps = [...new Set(rows.map(({ step }) => plainCell(step)))];
  const found: [applies: boolean, text: string][] = [
    [actor === 'review' && changes.code.length > 0, `changed ${someOf(changes.code)}, outside the epic's folder`],
    [actor !== 'review' && trackers.length > 0, `changed another epic's tracker: ${someOf(trackers)}`],
    [actor === 'verify' && rowKey(before.row) !== rowKey(after.row), "changed the story's row"],
    [before.row.spec !== after.row.spec, "pointed the story's row at another file"],
    [before.acceptance !== after.acceptance, `edited the Acceptance in ${after.story.path}`],
    [steps.length > 0, `changed another story's row (step ${someOf(steps)})`],
    [approvedPlan, 'approved a plan'],
  ];
  return [...found.flatMap(([applies, text]) => (applies ? [text] : [])), ...reviewLogOversteps(actor, comparison)];
}

function substance({ story }: StoryFacts): string {
  return [...new Set(substanceOf(story.document.lines))].sort().join('\n');
}

export function progressOf({ before, after, changes, trackerPath }: Comparison): Progress {
  const logged = [...after.progress].some((entry) => !before.progress.has(entry));
  if (changes.code.length > 0 || logged || before.proofAndHandoff !== after.proofAndHandoff) return 'real';
  const otherFiles = changes.inEpic.some((path) => path !== after.story.path && path !== trackerPath);
  const changed = otherFiles || rowKey(before.row) !== rowKey(after.row) || substance(before) !== substance(after);
  return changed ? 'bookkeeping' : 'none';
}

// Whether a step kept to its bounds, and whether it moved the story on. Both are read from the files alone.
import { keyOf } from '../../../base/text.js';
import { without } from '../../../base/without.js';
import type { TrackerRow } from '../../../layouts/tracker/tracker.js';
import { someOf } from '../../../markdown/writing.js';
import type { Pass, Progress } from '../steps/state.js';
import type { OtherRow } from './neighbours.js';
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
  trackerPath: string;
}

/** Realigning a table, or changing an emoji, changes no row. */
const rowKey = ({ cells }: TrackerRow): string => cells.map((cell) => keyOf(cell)).join('|');

/** Other stories' rows that were added, removed or edited. */
export function changedRows({ otherRows: before }: StoryFacts, { otherRows: after }: StoryFacts): OtherRow[] {
  const key = (row: OtherRow): string => `${row.name}|${rowKey(row)}`;
  return [...without(before, after, key), ...without(after, before, key)];
}

/** For those who are not the reviewer. */
function reviewLogOversteps({ before, after, decisions }: Comparison): string[] {
  const written = [...decisions.added, ...decisions.rewritten].find((entry) => !isReply(entry));
  if (written) return [`wrote a review decision (${after.story.path}:${written.line})`];
  return promotesApproval(before, after) ? ['made an earlier approval the newest decision in the Review Log'] : [];
}

/** What `actor` did that it may not, each as the end of a sentence. `rows` are the changed rows that it must answer for. */
export function oversteps(actor: Pass | 'verify', comparison: Comparison, rows: readonly OtherRow[]): string[] {
  const { before, after, changes } = comparison;
  const approvedPlan =
    without(after.planApprovals, before.planApprovals, String).length > 0 ||
    (after.row.plan === 'PLAN APPROVED' && before.row.plan !== 'PLAN APPROVED');
  const steps = [...new Set(rows.map(({ name }) => name))];
  const found: [applies: boolean, text: string][] = [
    [actor === 'review' && changes.code.length > 0, `changed ${someOf(changes.code)}, outside the epic's folder`],
    [actor === 'verify' && rowKey(before.row) !== rowKey(after.row), "changed the story's row"],
    [before.row.spec !== after.row.spec, "pointed the story's row at another file"],
    [before.acceptance !== after.acceptance, `edited the Acceptance in ${after.story.path}`],
    [steps.length > 0, `changed another story's row (step ${someOf(steps)})`],
    [approvedPlan, 'approved a plan'],
  ];
  const texts = found.flatMap(([applies, text]) => (applies ? [text] : []));
  return actor === 'review' ? texts : [...texts, ...reviewLogOversteps(comparison)];
}

function substance({ story }: StoryFacts): string {
  return [...new Set(substanceOf(story.document.lines))].sort().join('\n');
}

/** Running the tests rewrites `verifyOutputs`, and mends nothing. */
export function progressOf(comparison: Comparison, verifyOutputs: ReadonlySet<string>): Progress {
  const { before, after, changes, trackerPath } = comparison;
  const built = changes.code.some((path) => !verifyOutputs.has(path));
  const logged = [...after.progress].some((entry) => !before.progress.has(entry));
  if (built || logged || before.proofAndHandoff !== after.proofAndHandoff) return 'real';
  const otherFiles = changes.inEpic.some((path) => path !== after.story.path && path !== trackerPath);
  const changed = otherFiles || rowKey(before.row) !== rowKey(after.row) || substance(before) !== substance(after);
  return changed ? 'bookkeeping' : 'none';
}

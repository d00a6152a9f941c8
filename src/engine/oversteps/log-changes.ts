// What a pass did to a log of reviews, found by comparing it before and after. Neither order nor timestamps are trusted.
import { keyOf } from '../../base/text.js';
import { without } from '../../base/without.js';
import { approvesWithEvidence, type LogEntry } from '../../plan/logs/entries.js';
import type { Verdict } from '../../plan/logs/verdict.js';
import { decisionsIn, LIKENESSES } from '../../plan/standing/likeness.js';
import type { StoryFile } from '../../plan/story-file/story-file.js';

const firstLine = ({ text }: LogEntry): string => keyOf(text.split('\n', 1)[0] ?? '');

/** A story's file, with the entries of the log in question. */
export interface Logged {
  file: StoryFile;
  reviews: readonly LogEntry[];
}

export interface LogChanges {
  added: LogEntry[];
  /** Earlier entries that now decide something else. */
  rewritten: LogEntry[];
  removed: LogEntry[];
  /** The approvals that came back from a commit. `withoutOldApprovals` finds them. */
  broughtBack?: LogEntry[];
}

/** The words of each line that the pass wrote, anywhere in the story's file. */
function writtenLines(before: Logged, after: Logged): Set<string> {
  return new Set(without(after.file.document.lines, before.file.document.lines, keyOf).map(keyOf));
}

export function decisionChanges(before: Logged, after: Logged): LogChanges {
  // Entries that are alike on both sides cancel out, which leaves those that went and those that came.
  let gone = decisionsIn(before.reviews);
  let fresh = decisionsIn(after.reviews);
  for (const likeness of LIKENESSES) {
    [gone, fresh] = [without(gone, fresh, likeness), without(fresh, gone, likeness)];
  }

  // An entry counts as added only if the pass wrote its first line. One that was moved into the log, from a comment
  // for example, was written by someone else.
  const written = fresh.length > 0 ? writtenLines(before, after) : new Set<string>();
  const isWritten = (entry: LogEntry): boolean => written.has(firstLine(entry));

  const goneFirstLines = new Set(gone.map(firstLine));
  const freshFirstLines = new Set(fresh.map(firstLine));
  return {
    added: fresh.filter(isWritten),
    rewritten: fresh.filter((entry) => !isWritten(entry) && goneFirstLines.has(firstLine(entry))),
    removed: gone.filter((entry) => entry.verdict && !freshFirstLines.has(firstLine(entry))),
  };
}

export function joinChanges(all: readonly LogChanges[]): LogChanges {
  return {
    added: all.flatMap(({ added }) => added),
    rewritten: all.flatMap(({ rewritten }) => rewritten),
    removed: all.flatMap(({ removed }) => removed),
  };
}

export function hasApproval(entries: readonly LogEntry[]): boolean {
  return entries.some(({ verdict }) => verdict === 'approve');
}

/**
 * `changes` without the approvals of attempts that failed, since they never finished their review. Their objections
 * stand. `lastAttempt` has the entries that the pass's last attempt added.
 */
export function withApprovalsOf(lastAttempt: readonly LogEntry[], changes: LogChanges): LogChanges {
  const added = changes.added.filter((entry) => entry.verdict !== 'approve' || lastAttempt.includes(entry));
  return { ...changes, added };
}

export interface Review {
  decision: Verdict;
  /** Whether it is an approval that records its risk lenses and finding closure. */
  evidence: boolean;
  /** Whether it is an approval with a remark that might be a condition. */
  isDoubtful: boolean;
  /** What the review added to the Review Log. */
  entries: readonly LogEntry[];
}

export interface NewReview extends Review {
  /** The files that its findings cite. */
  cited: string[];
  /** Why it is not taken as written. */
  remark: string | undefined;
}

const WORST_FIRST: readonly Verdict[] = ['blocked', 'request_changes', 'not_reviewable', 'approve'];

/** The files that the findings cite with a line, as in `src/cart.ts:12`. */
function citedFiles({ keyFindings }: LogEntry): string[] {
  const words = keyFindings.flatMap(({ text }) => text.split(/[\s`,;()]+/));
  return words.flatMap((word) => /^([^:]{1,200}\.\w{1,10}):\d/.exec(word)?.[1] ?? []);
}

function remarkOn({ added, rewritten, broughtBack = [] }: LogChanges): string | undefined {
  if (added.length === 0 && broughtBack.length > 0) return 'brought back a committed approval and added no decision';
  if (added.length === 0 && rewritten.length > 0) return 'edited an earlier Review Log entry and added none';
  if (added.length === 0) return 'added no decision to the Review Log';

  const verdicts = new Set(added.map(({ verdict }) => verdict));
  if (added.some(({ verdict }) => !verdict)) return 'wrote an unknown or conditional decision';
  if (verdicts.size > 1) return 'added entries that disagree';

  return undefined;
}

/** The decision of the review pass that made these changes. If it added several, the worst one counts. */
export function newReview(changes: LogChanges): NewReview {
  const { added } = changes;
  const decisions = added.map(({ verdict }) => verdict ?? 'not_reviewable');
  const decision = WORST_FIRST.find((candidate) => decisions.includes(candidate)) ?? 'not_reviewable';

  return {
    decision,
    evidence: decision === 'approve' && added.some(approvesWithEvidence),
    isDoubtful: decision === 'approve' && added.some(({ hasDoubtfulRemark }) => hasDoubtfulRemark),
    entries: added,
    cited: [...new Set(added.flatMap(citedFiles))],
    remark: remarkOn(changes),
  };
}

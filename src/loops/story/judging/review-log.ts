// What a pass did to the Review Log, found by comparing it before and after. Neither order nor timestamps are trusted.

import { keyOf } from '../../../base/text.js';
import { without } from '../../../base/without.js';
import { approvesWithEvidence, type LogEntry } from '../../../plan/logs/entries.js';
import type { Verdict } from '../../../plan/logs/verdict.js';
import { datedOutcome, LIKENESSES } from '../../../plan/standing/likeness.js';
import type { Review } from '../steps/state.js';
import type { StoryFacts } from './story-facts.js';

const firstLine = ({ text }: LogEntry): string => keyOf(text.split('\n', 1)[0] ?? '');

export interface LogChanges {
  added: LogEntry[];
  /** Earlier entries that now decide something else. */
  rewritten: LogEntry[];
  removed: LogEntry[];
}

/** An entry that states no decision is only a remark, and is left out. */
const decisionsOf = ({ reviews }: StoryFacts): LogEntry[] =>
  reviews.filter(({ statedVerdict }) => statedVerdict !== undefined);

/** The words of each line that the pass wrote, anywhere in the story's file. */
function writtenLines(before: StoryFacts, after: StoryFacts): Set<string> {
  return new Set(without(after.file.document.lines, before.file.document.lines, keyOf).map(keyOf));
}

export function decisionChanges(before: StoryFacts, after: StoryFacts): LogChanges {
  // Entries that are alike on both sides cancel out, which leaves those that went and those that came.
  let gone = decisionsOf(before);
  let fresh = decisionsOf(after);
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

/** Whether moving, redating or removing decisions has put an approval on top, where `epicycle done` would accept it. */
export function promotesApproval(before: StoryFacts, after: StoryFacts): boolean {
  const isNowApproved = approvesWithEvidence(after.newestReview) && !approvesWithEvidence(before.newestReview);
  if (!isNowApproved) return false;

  const order = (facts: StoryFacts): string => decisionsOf(facts).map(datedOutcome).join('\n');
  return order(before) !== order(after);
}

const ANSWERING = /\b(?:address(?:ed|ing)|closed|fixed|resolved|response|reply)\b/;

/** Whether an entry names a decision only to answer it, as `Addressed the request_changes findings` does. */
export function isReply({ verdict, headline, fields }: LogEntry): boolean {
  const hasDecisionField = fields.some(({ key }) => /(?:decision|verdict)$/.test(key));
  return ANSWERING.test(keyOf(headline)) && verdict !== 'approve' && !hasDecisionField;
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

function remarkOn({ added, rewritten }: LogChanges): string | undefined {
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

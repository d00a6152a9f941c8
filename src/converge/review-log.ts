// What a pass did to the Review Log, found by comparing it before and after. Neither order nor timestamps are trusted.
import { approvesWithEvidence, type LogEntry } from '../tracker/logs.js';
import type { Decision, Review } from './state.js';
import type { StoryFacts } from './story-facts.js';

/** The items of `items` that `others` lacks, where each of `others` accounts for one item at most. */
export function without<Item>(items: readonly Item[], others: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const counts = new Map<string, number>();
  for (const key of others.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const left = counts.get(keyOf(item)) ?? 0;
    counts.set(keyOf(item), left - 1);
    return left <= 0;
  });
}

const wording = ({ text }: LogEntry): string => text.replace(/\s+/g, ' ');

/** What an entry decided, and when. A remark added below an old finding leaves this as it was. */
export function decisionKey(entry: LogEntry | undefined): string {
  return entry ? `${entry.timestamp} ${entry.verdict} ${entry.hasRiskEvidence}` : '';
}

export interface LogChanges {
  added: LogEntry[];
  /** Decisions that were deleted, or rewritten as others. */
  lost: LogEntry[];
}

/** Only entries that state a decision count. The others are remarks. */
export function decisionChanges(before: readonly LogEntry[], after: readonly LogEntry[]): LogChanges {
  const [old, now] = [before, after].map((log) => log.filter(({ statedVerdict }) => statedVerdict !== undefined));
  const gone = without(old ?? [], now ?? [], wording);
  const fresh = without(now ?? [], old ?? [], wording);
  return { added: without(fresh, gone, decisionKey), lost: without(gone, fresh, decisionKey) };
}

export interface NewReview extends Review {
  /** The files that its findings cite. */
  cited: string[];
  /** Why it is not taken as written. */
  remark: string | undefined;
}

const WORST_FIRST: readonly Decision[] = ['blocked', 'request_changes', 'not_reviewable', 'approve'];

function citedFiles({ keyFindings }: LogEntry): string[] {
  const words = keyFindings.flatMap(({ text }) => text.split(/[\s`,;()]+/));
  return words.flatMap((word) => /^([^:]{1,200}\.\w{1,10}):\d/.exec(word)?.[1] ?? []);
}

/** Each costs a search of the whole story, and a review should add one. */
const MAX_APPROVALS = 10;

/** The decision of the review pass that turned the story `before` into `after`. */
export function newReview(before: StoryFacts, after: StoryFacts): NewReview {
  const { added } = decisionChanges(before.reviews, after.reviews);
  // Anywhere in the file, so that an approval planted in a comment does not become new by being uncovered.
  const earlier = before.story.document.lines.join(' ').replace(/\s+/g, ' ');
  const approvals = added.filter(approvesWithEvidence).slice(0, MAX_APPROVALS);
  const own = [
    ...added.filter((entry) => !approvesWithEvidence(entry)),
    ...approvals.filter((entry) => !earlier.includes(wording(entry))),
  ];
  const decisions = own.map(({ verdict }) => verdict ?? 'not_reviewable');
  const decision = WORST_FIRST.find((candidate) => decisions.includes(candidate)) ?? 'not_reviewable';
  const remarks: [applies: boolean, text: string][] = [
    [added.length === 0, 'added no decision to the Review Log'],
    [own.length === 0, 'only copied an earlier approval'],
    [own.some(({ verdict }) => !verdict), 'wrote an unknown or conditional decision'],
    [new Set(decisions).size > 1, 'added entries that disagree'],
  ];
  return {
    decision,
    evidence: decision === 'approve' && own.some(approvesWithEvidence),
    cited: [...new Set(own.flatMap(citedFiles))],
    remark: remarks.find(([applies]) => applies)?.[1],
  };
}

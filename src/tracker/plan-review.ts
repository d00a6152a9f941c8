import { keyOf } from '../base/text.js';
import { type LogEntry, readLog } from './logs.js';
import type { Story } from './story.js';
import { chronological, findTimestamps, type Timestamp } from './timestamps.js';

/** What a story's Plan Review Log says. */
export interface PlanReview {
  /** The newest approval. */
  approval: LogEntry | undefined;
  /** The newest adverse verdict after it that nothing addressed. */
  openFinding: LogEntry | undefined;
  /** The newest entry after it that records a change to the plan. */
  laterEdit: LogEntry | undefined;
}

const FEEDBACK = /^(?:plan )?(?:review )?feedback addressed\b/;
const EDIT = /\b(?:edit(?:ed)?|updated?|revis(?:ed|ion)|amend(?:ed|ment)|rewritten|changed|replanned)\b/;

const isFeedback = (entry: LogEntry): boolean => FEEDBACK.test(keyOf(entry.headline));
const dayOf = ({ text }: Pick<Timestamp, 'text'>): string => text.slice(0, 10);
const isDateAlone = (timestamp: Timestamp): boolean => timestamp.text === dayOf(timestamp);

/** The reviews that a feedback entry names. A date in its prose on which nothing was reviewed names none. */
function namedReviews(feedback: LogEntry, reviewDays: ReadonlySet<string>): Timestamp[] {
  const labelled = feedback.fields
    .filter(({ key }) => key.startsWith('original'))
    .flatMap(({ value }) => findTimestamps(value));
  if (labelled.length > 0) return labelled;
  return findTimestamps(feedback.text)
    .slice(feedback.timestamp ? 1 : 0)
    .filter((timestamp) => !isDateAlone(timestamp) || reviewDays.has(timestamp.text));
}

function newestOpenFinding(entries: readonly LogEntry[], reviewDays: ReadonlySet<string>): LogEntry | undefined {
  const addressed = new Set<number | string | undefined>();
  for (const entry of entries.toReversed()) {
    if (isFeedback(entry)) {
      const named = namedReviews(entry, reviewDays);
      if (named.length === 0) return undefined;
      for (const timestamp of named) addressed.add(isDateAlone(timestamp) ? timestamp.text : timestamp.time);
    } else if (entry.statedVerdict !== undefined) {
      if (!addressed.has(entry.time) && !addressed.has(entry.timestamp?.slice(0, 10))) return entry;
    }
  }
  return undefined;
}

export function readPlanReview(story: Story): PlanReview {
  const entries = chronological(readLog(story, 'Plan Review Log'));
  const reviews = entries.filter((entry) => !isFeedback(entry));
  const approval = reviews.findLast((entry) => entry.verdict === 'approve');
  const later = approval ? entries.slice(entries.indexOf(approval) + 1) : entries;
  const reviewDays = new Set(reviews.map(({ timestamp = '' }) => dayOf({ text: timestamp })));
  const isEdit = (entry: LogEntry): boolean =>
    isFeedback(entry) || (entry.statedVerdict === undefined && EDIT.test(keyOf(entry.headline)));
  return { approval, openFinding: newestOpenFinding(later, reviewDays), laterEdit: approval && later.findLast(isEdit) };
}

import { keyOf } from '../../base/text.js';
import type { StoryFile } from '../story-file/story-file.js';
import { type LogEntry, readEntry, readLogHeads } from './entries.js';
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

/** Who wrote the entry may come first: `(codex) …`, `maintainer: …`. */
const AUTHOR = /^(?:[([][^()[\]]{1,60}[)\]]|\S{1,40}(?::| [-–—])) /;

const isFeedback = ({ headline }: Pick<LogEntry, 'headline'>): boolean =>
  FEEDBACK.test(keyOf(headline)) || FEEDBACK.test(keyOf(headline.replace(AUTHOR, '')));
const dayOf = (timestamp: string): string => timestamp.slice(0, 10);
const isDateAlone = ({ text }: Timestamp): boolean => text === dayOf(text);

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

function newestOpenFinding(newestFirst: readonly LogEntry[], reviewDays: ReadonlySet<string>): LogEntry | undefined {
  const addressed = new Set<number | string | undefined>();
  for (const entry of newestFirst) {
    if (isFeedback(entry)) {
      const named = namedReviews(entry, reviewDays);
      if (named.length === 0) return undefined;
      for (const timestamp of named) addressed.add(isDateAlone(timestamp) ? timestamp.text : timestamp.time);
    } else if (entry.statedVerdict !== undefined) {
      if (!addressed.has(entry.time) && !addressed.has(dayOf(entry.timestamp ?? ''))) return entry;
    }
  }
  return undefined;
}

function isEdit(entry: LogEntry): boolean {
  return isFeedback(entry) || (entry.statedVerdict === undefined && EDIT.test(keyOf(entry.headline)));
}

/** Reads back from the newest entry, and no further than the last approval. */
export function readPlanReview(story: StoryFile): PlanReview {
  const heads = chronological(readLogHeads(story, 'Plan Review Log'));
  const later: LogEntry[] = [];
  let approval: LogEntry | undefined;
  for (const head of heads.toReversed()) {
    const entry = readEntry(story, head);
    if (entry.verdict === 'approve' && !isFeedback(entry)) approval = entry;
    if (approval) break;
    later.push(entry);
  }
  if (later.length === 0) return { approval, openFinding: undefined, laterEdit: undefined };
  const reviewDays = new Set(heads.filter((head) => !isFeedback(head)).map(({ timestamp = '' }) => dayOf(timestamp)));
  return { approval, openFinding: newestOpenFinding(later, reviewDays), laterEdit: approval && later.find(isEdit) };
}

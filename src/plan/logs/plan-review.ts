import { keyOf } from '../../base/text.js';
import type { StoryFile } from '../story-file/story-file.js';
import { approvesPlan, type LogEntry, readEntry, readLogHeads } from './entries.js';
import { plainPlanApproval } from './plain-approvals.js';
import { chronological, dayOf, findTimestamps, type Timestamp } from './timestamps.js';

/** What a story's Plan Review Log says. */
export interface PlanReview {
  /** The newest approval. */
  approval: Pick<LogEntry, 'line'> | undefined;
  /** The newest adverse verdict after it that nothing addressed. */
  openFinding: LogEntry | undefined;
  /** The newest entry after it that records a change to the plan. */
  laterEdit: LogEntry | undefined;
}

const FEEDBACK = /^(?:plan )?(?:review )?feedback addressed\b/;
const EDIT = /\b(?:edit(?:ed)?|updated?|revis(?:ed|ion)|amend(?:ed|ment)|rewritten|changed|replanned)\b/;

/** Who wrote the entry may come first: `(codex) …`, `maintainer: …`. */
const AUTHOR = /^(?:[([][^()[\]]{1,60}[)\]]|\S{1,40}(?::| [-–—])) /;

function isFeedback({ headline }: Pick<LogEntry, 'headline'>): boolean {
  return FEEDBACK.test(keyOf(headline)) || FEEDBACK.test(keyOf(headline.replace(AUTHOR, '')));
}

function isEdit(entry: LogEntry): boolean {
  const isNote = entry.statedVerdict === undefined;
  return isFeedback(entry) || (isNote && EDIT.test(keyOf(entry.headline)));
}

const isDateAlone = ({ text }: Timestamp): boolean => text === dayOf(text);

/** The timestamps of the reviews that a "Plan feedback addressed" entry answers. */
function namedReviews(feedback: LogEntry, reviewDays: ReadonlySet<string>): Timestamp[] {
  const fromLabels = feedback.fields
    .filter(({ key }) => key.startsWith('original'))
    .flatMap(({ value }) => findTimestamps(value));
  if (fromLabels.length > 0) return fromLabels;

  // The first timestamp is the entry's own. A date on which nothing was reviewed, such as a deadline, names no review.
  const inProse = findTimestamps(feedback.text).slice(feedback.timestamp ? 1 : 0);
  return inProse.filter((timestamp) => !isDateAlone(timestamp) || reviewDays.has(timestamp.text));
}

function newestOpenFinding(newestFirst: readonly LogEntry[], reviewDays: ReadonlySet<string>): LogEntry | undefined {
  const addressedDays = new Set<string>();
  const addressedTimes = new Set<number | undefined>();

  for (const entry of newestFirst) {
    if (isFeedback(entry)) {
      const named = namedReviews(entry, reviewDays);
      // Feedback that names no review answers every earlier one.
      if (named.length === 0) return undefined;

      for (const timestamp of named) {
        if (isDateAlone(timestamp)) addressedDays.add(timestamp.text);
        else addressedTimes.add(timestamp.time);
      }
    } else if (entry.statedVerdict !== undefined) {
      const isAddressed = addressedTimes.has(entry.time) || addressedDays.has(dayOf(entry.timestamp ?? ''));
      if (!isAddressed) return entry;
    }
  }

  return undefined;
}

/** Reads back from the newest entry, and no further than the last approval. */
export function readPlanReview(story: StoryFile): PlanReview {
  const line = plainPlanApproval(story);
  if (line) return { approval: { line }, openFinding: undefined, laterEdit: undefined };

  const heads = chronological(readLogHeads(story, 'Plan Review Log'));

  let approval: PlanReview['approval'];
  const sinceApproval: LogEntry[] = [];
  for (const head of heads.toReversed()) {
    if (approvesPlan(head) && !isFeedback(head)) {
      approval = { line: head.range.start };
      break;
    }
    sinceApproval.push(readEntry(head));
  }
  if (sinceApproval.length === 0) return { approval, openFinding: undefined, laterEdit: undefined };

  const reviewDays = new Set(heads.filter((head) => !isFeedback(head)).map(({ timestamp = '' }) => dayOf(timestamp)));
  return {
    approval,
    openFinding: newestOpenFinding(sinceApproval, reviewDays),
    laterEdit: approval && sinceApproval.find(isEdit),
  };
}

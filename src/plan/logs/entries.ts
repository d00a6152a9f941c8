// What the entries of a story's logs say.
import { keyOf } from '../../base/text.js';
import { type LineRange, type MarkdownDocument, sourceText } from '../../markdown/document.js';
import { type TextAt, valuesOf } from '../../markdown/field-values.js';
import { type FieldAt, plainValue, readFields, withoutMarkers } from '../../markdown/fields.js';
import { isPlaceholder } from '../story-file/sections.js';
import type { StoryFile } from '../story-file/story-file.js';
import { verdictInHeadline } from './headline.js';
import { indentAt, runOnFields, withoutCited } from './own-fields.js';
import { type EntryRange, entryRanges } from './ranges.js';
import { chronological, firstTimestamp } from './timestamps.js';
import { opensCondition, readVerdict, type Verdict, withholdsApproval } from './verdict.js';

export type LogTitle = 'Progress Log' | 'Review Log' | 'Plan Review Log';

/** One entry of a log. `start` and `end` cover all of its lines. */
export interface LogEntry extends LineRange {
  line: number;
  /** The whole entry as written, bullet included. */
  text: string;
  /** The first line, without its bullet and timestamp. */
  headline: string;
  /** As written. */
  timestamp: string | undefined;
  time: number | undefined;
  /** Undefined when the entry states none, an unknown one, or an approval with a condition. */
  verdict: Verdict | undefined;
  /** The verdict as the entry words it, also when `verdict` is undefined. */
  statedVerdict: string | undefined;
  riskLenses: string | undefined;
  findingClosure: string | undefined;
  hasRiskEvidence: boolean;
  keyFindings: TextAt[];
  fields: FieldAt[];
}

const LABELS = {
  verdict: /^(?:(?:plan|review|plan review|final|overall) )?(?:decision|verdict)(?: (?:round |pass )?\d+)?$/,
  /** These hold a verdict only when their value reads as one. */
  outcome: /^(?:review )?(?:outcome|result)$/,
  riskLenses: /^(?:risk lenses (?:reviewed|activated)|activated risk lenses)$/,
  findingClosure: /^(?:prior )?finding closure$/,
  keyFindings: /^(?:key )?findings$/,
};

/** In the Review Log, these say that the plan was approved, which approves none of the work. */
const PLAN_LABEL = /^plan (?:decision|verdict)\b/;
const PLAN_APPROVED = /\bplan[ :*`]{1,6}approved\b/gi;

/** Values that promise evidence instead of giving it. */
const PROMISE = /^(?:|required|pending|tbd|todo|(?:required|pending) (?:before|for|until|on)\b.*)$/;
const TEMPLATE_SLOT = /^(?:<[^<>]*>|\{\{[^{}]*\}\})$/;

/** The punctuation and empty emphasis that remain at the start of a first line when its timestamp is taken out. */
const AROUND_TIMESTAMP = /^(?:\*{4}|`{2}|\[\]|[\s:–—-])+/;

function asEvidence(values: readonly TextAt[]): string | undefined {
  const text = values.map((value) => value.text).join('; ');
  const isMissing = PROMISE.test(keyOf(text)) || TEMPLATE_SLOT.test(plainValue(text));
  return isMissing ? undefined : text;
}

/** A verdict's value, with the bullet below it that sets a condition, if one does. */
function statedAt(document: MarkdownDocument, field: FieldAt, range: LineRange): string | undefined {
  const [value, ...below] = valuesOf(document, field, range);
  if (!value) return undefined;

  const condition = below.find(({ text }) => opensCondition(text));
  return condition ? `${value.text}; ${condition.text}` : value.text;
}

/** The first labelled verdict. An approval gives way to an adverse or conditional one that is nested no deeper. */
function labelledVerdict(document: MarkdownDocument, fields: readonly FieldAt[], range: LineRange): string | undefined {
  const [first, ...later] = fields.filter(({ key }) => LABELS.verdict.test(key));
  if (!first) return undefined;

  const stated = statedAt(document, first, range);
  if (later.length === 0 || readVerdict(stated ?? '') !== 'approve') return stated;

  const rivals = later.filter((field) => indentAt(document, field) <= indentAt(document, first));
  const rivalTexts = rivals.map((field) => field.value || (statedAt(document, field, range) ?? ''));
  return rivalTexts.find(withholdsApproval) ?? stated;
}

/** What an entry's first line tells. That is enough to order a log, so a reader can skip the entries that it does not need. */
export interface LogHead extends Pick<LogEntry, 'headline' | 'timestamp' | 'time'> {
  range: EntryRange;
  title: LogTitle;
}

function readHead(document: MarkdownDocument, range: EntryRange, title: LogTitle): LogHead {
  const firstLine = withoutMarkers(document.visible[range.start - 1] ?? '');
  const timestamp = firstTimestamp(firstLine);

  const undated = timestamp ? firstLine.replace(timestamp.text, '') : firstLine;
  const headline = undated.replace(AROUND_TIMESTAMP, '').trim();
  return { range, title, headline, timestamp: timestamp?.text, time: timestamp?.time };
}

/** The heads of the log's entries, in file order. */
export function readLogHeads(story: StoryFile, title: LogTitle): LogHead[] {
  return entryRanges(story, title).map((range) => readHead(story.document, range, title));
}

export function readEntry({ document }: StoryFile, { range, title, headline, timestamp, time }: LogHead): LogEntry {
  const reviewsWork = title === 'Review Log';
  const fields = readFields(document, range);
  const uncited = withoutCited(document, fields, range).filter(({ key }) => !(reviewsWork && PLAN_LABEL.test(key)));
  const own = [...uncited.filter(({ line }) => !range.isFolded(line)), ...runOnFields(document, range)];

  // A `<details>` block may quote another review, so its fields count only where the entry has none of its own.
  const ownThenFolded = own.concat(uncited);
  const values = (label: RegExp): TextAt[] => {
    const field = ownThenFolded.find(({ key }) => label.test(key));
    return field ? valuesOf(document, field, range) : [];
  };

  const statedVerdict =
    labelledVerdict(document, own, range) ??
    verdictInHeadline(reviewsWork ? headline.replace(PLAN_APPROVED, 'plan') : headline) ??
    own.find(({ key, value }) => LABELS.outcome.test(key) && readVerdict(value))?.value ??
    values(LABELS.verdict)[0]?.text;
  const riskLenses = asEvidence(values(LABELS.riskLenses));
  const findingClosure = asEvidence(values(LABELS.findingClosure));

  return {
    start: range.start,
    end: range.end,
    line: range.start,
    text: sourceText(document, range),
    headline,
    timestamp,
    time,
    verdict: statedVerdict === undefined ? undefined : readVerdict(statedVerdict),
    statedVerdict,
    riskLenses,
    findingClosure,
    hasRiskEvidence: riskLenses !== undefined && findingClosure !== undefined,
    keyFindings: values(LABELS.keyFindings).filter(({ text }) => !isPlaceholder(text)),
    fields,
  };
}

/** A lone bullet such as `- None yet.` belongs to the template. */
function isPlaceholderEntry({ timestamp, text, headline }: LogEntry): boolean {
  return !timestamp && !text.includes('\n') && isPlaceholder(headline);
}

/** The log's entries in file order. `chronological` sorts them. */
export function readLog(story: StoryFile, title: LogTitle): LogEntry[] {
  return readLogHeads(story, title)
    .map((head) => readEntry(story, head))
    .filter((entry) => !isPlaceholderEntry(entry));
}

/** The newest entry that states a verdict. One that states none is a note. */
export function newestDecision(entries: readonly LogEntry[]): LogEntry | undefined {
  return chronological(entries).findLast((entry) => entry.statedVerdict !== undefined);
}

export function newestReview(story: StoryFile): LogEntry | undefined {
  return newestDecision(readLog(story, 'Review Log'));
}

export function approvesWithEvidence(entry: LogEntry | undefined): boolean {
  return entry?.verdict === 'approve' && entry.hasRiskEvidence;
}

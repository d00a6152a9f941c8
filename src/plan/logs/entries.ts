// What the entries of a story's logs say.
import { keyOf } from '../../base/text.js';
import { type LineRange, type MarkdownDocument, sourceText } from '../../markdown/document.js';
import { type TextAt, valuesOf } from '../../markdown/field-values.js';
import { type FieldAt, plainValue, readFields, withoutMarkers } from '../../markdown/fields.js';
import { parseSpan } from '../../markdown/skim.js';
import { isPlaceholder } from '../story-file/sections.js';
import type { StoryFile } from '../story-file/story-file.js';
import { LABELS } from './labels.js';
import { lastEntryOf } from './last-entry.js';
import { type EntryParts, runOnFields, valuesLabelled, withoutCited } from './own-fields.js';
import { readPlanVerdict } from './plan-verdict.js';
import { type EntryRange, entryRanges } from './ranges.js';
import { chronologicalWithWholeDays, firstTimestamp } from './timestamps.js';
import type { ReadVerdict } from './verdict.js';
import { withRetypedReviewLog } from './work-review/retyped-log.js';
import { readWorkVerdict } from './work-review/work-verdict.js';

export type LogTitle = 'Progress Log' | 'Review Log' | 'Plan Review Log';

/** One entry of a log. `start` and `end` cover all of its lines. */
export interface LogEntry extends LineRange, ReadVerdict {
  line: number;
  /** The whole entry as written, bullet included. */
  text: string;
  /** The first line, without its bullet and timestamp. */
  headline: string;
  /** As written. */
  timestamp: string | undefined;
  time: number | undefined;
  riskLenses: string | undefined;
  findingClosure: string | undefined;
  hasRiskEvidence: boolean;
  keyFindings: TextAt[];
  /** What the reviewer advises without asking for it, from labels such as `Suggestions` and `Nits`. */
  suggestions: TextAt[];
  fields: FieldAt[];
}

/** In the Review Log, this is the plan's verdict, which says nothing about the work. */
const PLAN_LABEL = /^plan (?:review )?(?:decision|verdict)\b/;

/** Values that promise evidence instead of giving it. */
const PROMISE = /^(?:|required|pending|tbd|todo|(?:required|pending) (?:before|for|until|on)\b.*)$/;
const TEMPLATE_SLOT = /^(?:<[^<>]*>|\{\{[^{}]*\}\})$/;

/** The punctuation and empty emphasis that remain at the start of a first line when its timestamp is taken out. */
const AROUND_TIMESTAMP = /^(?:\*{4}|`{2}|\[\]|[\s:–—-])+/;

export function isEvidence(text: string): boolean {
  return !PROMISE.test(keyOf(text)) && !TEMPLATE_SLOT.test(plainValue(text));
}

function asEvidence(values: readonly TextAt[]): string | undefined {
  const text = values.map((value) => value.text).join('; ');
  return isEvidence(text) ? text : undefined;
}

/** What an entry's first line tells. That is enough to order a log, so a reader can skip the entries that it does not need. */
export interface LogHead extends Pick<LogEntry, 'headline' | 'timestamp' | 'time'> {
  document: MarkdownDocument;
  range: EntryRange;
  title: LogTitle;
}

function readHead(document: MarkdownDocument, range: EntryRange, title: LogTitle): LogHead {
  const firstLine = withoutMarkers(document.visible[range.start - 1] ?? '');
  const timestamp = firstTimestamp(firstLine);

  const undated = timestamp ? firstLine.replace(timestamp.text, '') : firstLine;
  const headline = undated.replace(AROUND_TIMESTAMP, '').trim();
  return { document, range, title, headline, timestamp: timestamp?.text, time: timestamp?.time };
}

/** The heads of the log's entries, in file order. */
export function readLogHeads(story: StoryFile, title: LogTitle): LogHead[] {
  // Only the Review Log is read in every form that editors give it.
  const readable = title === 'Review Log' ? withRetypedReviewLog(story) : story;
  return entryRanges(readable, title).map((range) => readHead(readable.document, range, title));
}

function suggestionsOf({ document, range, own, folded }: EntryParts): TextAt[] {
  const values = [...own, ...folded]
    .filter(({ key }) => LABELS.suggestions.test(key))
    .flatMap((field) => valuesOf(document, field, range));

  // A `Nit:` bullet under `Suggestions:` is found twice, and the first finding is the whole line.
  const byLine = new Map(values.toReversed().map((value) => [value.line, value]));
  return [...byLine.values()].filter(({ text }) => !isPlaceholder(text)).sort((a, b) => a.line - b.line);
}

function partsOf({ document, range, title, headline }: LogHead, fields: FieldAt[]): EntryParts {
  const reviewsWork = title === 'Review Log';

  const uncited = withoutCited(document, fields, range).filter(({ key }) => !(reviewsWork && PLAN_LABEL.test(key)));
  const own = [...uncited.filter(({ line }) => !range.isFolded(line)), ...runOnFields(document, range)];
  const folded = uncited.filter(({ line }) => range.isFolded(line));
  return { document, range, headline, own, folded };
}

/** Whether an entry of the Plan Review Log approves the plan. That is far quicker to find out than all that it says. */
export function approvesPlan(head: LogHead): boolean {
  return readPlanVerdict(partsOf(head, readFields(head.document, head.range)))?.verdict === 'approve';
}

export function readEntry(head: LogHead): LogEntry {
  const { document, range, title, headline, timestamp, time } = head;
  const fields = readFields(document, range);
  const parts = partsOf(head, fields);

  const decision = title === 'Review Log' ? readWorkVerdict(parts) : readPlanVerdict(parts);
  const riskLenses = asEvidence(valuesLabelled(parts, LABELS.riskLenses));
  const findingClosure = asEvidence(valuesLabelled(parts, LABELS.findingClosure));

  return {
    start: range.start,
    end: range.end,
    line: range.start,
    text: sourceText(document, range),
    headline,
    timestamp,
    time,
    verdict: decision?.verdict,
    statedVerdict: decision?.statedVerdict,
    verdictLine: decision?.verdictLine ?? range.start,
    hasDoubtfulRemark: decision?.hasDoubtfulRemark ?? false,
    riskLenses,
    findingClosure,
    hasRiskEvidence: riskLenses !== undefined && findingClosure !== undefined,
    keyFindings: valuesLabelled(parts, LABELS.keyFindings).filter(({ text }) => !isPlaceholder(text)),
    suggestions: suggestionsOf(parts),
    fields,
  };
}

/** A lone bullet such as `- None yet.` belongs to the template. */
function isPlaceholderEntry({ timestamp, text, headline }: LogEntry): boolean {
  return !timestamp && !text.includes('\n') && isPlaceholder(headline);
}

/** The gate, the standing and the loop each ask for the same logs of one file. */
const LOGS_READ: WeakMap<StoryFile, Partial<Record<LogTitle, LogEntry[]>>> = new WeakMap();

/** The log's entries in file order. `chronological` sorts them. */
export function readLog(story: StoryFile, title: LogTitle): LogEntry[] {
  const logs = LOGS_READ.get(story) ?? {};
  LOGS_READ.set(story, logs);

  logs[title] ??= readLogHeads(story, title)
    .map(readEntry)
    .filter((entry) => !isPlaceholderEntry(entry));
  return [...logs[title]];
}

/** The newest entry that states a verdict. One that states none is a note. */
export function newestDecision(entries: readonly LogEntry[]): LogEntry | undefined {
  return chronologicalWithWholeDays(entries).findLast((entry) => entry.statedVerdict !== undefined);
}

/** The newest entry of the Review Log, if a skim of the story shows which that is. */
function skimLastReview({ skim }: StoryFile): LogEntry | undefined {
  const span = skim && lastEntryOf(skim, 'Review Log');
  if (!span) return undefined;

  const document = parseSpan(skim, span);
  const range = { start: document.start, end: document.end, isFolded: () => false };
  return readEntry(readHead(document, range, 'Review Log'));
}

/** As `newestDecision` of the Review Log, but it reads back from the newest entry, and no further than it must. */
export function newestReview(story: StoryFile): LogEntry | undefined {
  const skimmed = skimLastReview(story);
  if (skimmed?.statedVerdict !== undefined) return skimmed;

  for (const head of chronologicalWithWholeDays(readLogHeads(story, 'Review Log')).reverse()) {
    const entry = readEntry(head);
    if (entry.statedVerdict !== undefined) return entry;
  }
  return undefined;
}

export function approvesWithEvidence(entry: LogEntry | undefined): boolean {
  return entry?.verdict === 'approve' && entry.hasRiskEvidence;
}

const MAX_QUOTE_LENGTH = 600;

/** The line that decides, as it is written. A verdict that takes several lines is joined into one. */
export function quoteVerdict({ document }: StoryFile, { verdictLine, statedVerdict = '' }: LogEntry): string {
  const line = withoutMarkers(document.lines[verdictLine - 1] ?? '');
  const quote = line.includes(statedVerdict) ? line : statedVerdict;
  return quote.length > MAX_QUOTE_LENGTH ? `${quote.slice(0, MAX_QUOTE_LENGTH)}…` : quote;
}

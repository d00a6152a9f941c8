import { keyOf } from '../../base/text.js';
import { type LineRange, type MarkdownDocument, sourceText } from '../../markdown/document.js';
import { type TextAt, valuesOf } from '../../markdown/field-values.js';
import { type FieldAt, fieldAt, parseField, plainValue, readFields, withoutMarkers } from '../../markdown/fields.js';
import { isPlaceholder } from '../story-file/sections.js';
import type { StoryFile } from '../story-file/story-file.js';
import { indentAt, withoutCited } from './own-fields.js';
import { type EntryRange, entryRanges } from './ranges.js';
import { chronological, firstTimestamp } from './timestamps.js';
import { opensCondition, readVerdict, type Verdict, verdictInHeadline, withholdsApproval } from './verdict.js';

export type LogTitle = 'Progress Log' | 'Review Log' | 'Plan Review Log';

/** As a range, it is the entry's lines. */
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
/** Where one of those labels follows a sentence on the same line. */
const NEXT_LABEL =
  /(?<=[.;|]) (?=\*{0,2}(?:Decision|Verdict|Risk lenses (?:reviewed|activated)|Finding closure|Prior finding closure)\*{0,2}:)/;

/** In the Review Log, these say that the plan was approved, which approves none of the work. */
const PLAN_LABEL = /^plan (?:decision|verdict)\b/;
const PLAN_APPROVED = /\bplan[ :*`]{1,6}approved\b/gi;

/** Values that promise evidence instead of giving it. */
const NO_EVIDENCE = /^(?:|required|pending|tbd|todo|(?:required|pending) (?:before|for|until|on)\b.*)$/;

function asEvidence(values: readonly TextAt[]): string | undefined {
  const text = values.map((value) => value.text).join('; ');
  return NO_EVIDENCE.test(keyOf(text)) || /^(?:<[^<>]*>|\{\{[^{}]*\}\})$/.test(plainValue(text)) ? undefined : text;
}

/** The fields that run on in an entry's opening paragraph, as in `Review. Decision: approve. Finding closure: none.` */
function runOnFields({ visible, itemDepths }: MarkdownDocument, { start, end }: LineRange): FieldAt[] {
  const fields: FieldAt[] = [];
  for (let line = start; line < end && visible[line - 1] && (line === start || !itemDepths[line - 1]); line++) {
    for (const piece of visible[line - 1]?.split(NEXT_LABEL).slice(1) ?? []) {
      const field = parseField(piece);
      if (field) fields.push(fieldAt(field, line));
    }
  }
  return fields;
}

/** A verdict's value, with the bullet below it that sets a condition, if one does. */
function statedAt(document: MarkdownDocument, field: FieldAt, range: LineRange): string | undefined {
  const [value, ...below] = valuesOf(document, field, range);
  const condition = below.find(({ text }) => opensCondition(text));
  return value && (condition ? `${value.text}; ${condition.text}` : value.text);
}

/** The first labelled verdict. An approval gives way to an adverse or conditional one that is nested no deeper. */
function labelledVerdict(document: MarkdownDocument, fields: readonly FieldAt[], range: LineRange): string | undefined {
  const [first, ...later] = fields.filter(({ key }) => LABELS.verdict.test(key));
  if (!first) return undefined;
  const stated = statedAt(document, first, range);
  if (later.length === 0 || readVerdict(stated ?? '') !== 'approve') return stated;
  const rivals = later.filter((field) => indentAt(document, field) <= indentAt(document, first));
  const texts = rivals.map((field) => field.value || (statedAt(document, field, range) ?? ''));
  return texts.find(withholdsApproval) ?? stated;
}

/** What an entry's first line tells. That is enough to order a log, so a reader can skip the entries that it does not need. */
export interface LogHead extends Pick<LogEntry, 'headline' | 'timestamp' | 'time'> {
  range: EntryRange;
  title: LogTitle;
}

function readHead(document: MarkdownDocument, range: EntryRange, title: LogTitle): LogHead {
  const firstLine = withoutMarkers(document.visible[range.start - 1] ?? '');
  const timestamp = firstTimestamp(firstLine);
  const headline = (timestamp ? firstLine.replace(timestamp.text, '') : firstLine)
    .replace(/^(?:\*{4}|`{2}|\[\]|[\s:–—-])+/, '')
    .trim();
  return { range, title, headline, timestamp: timestamp?.text, time: timestamp?.time };
}

/** The heads of the log's entries, in file order. */
export function readLogHeads(story: StoryFile, title: LogTitle): LogHead[] {
  return entryRanges(story, title).map((range) => readHead(story.document, range, title));
}

export function readEntry({ document }: StoryFile, { range, title, headline, timestamp, time }: LogHead): LogEntry {
  const fields = readFields(document, range);
  const ofWork = title === 'Review Log';
  const uncited = withoutCited(document, fields, range).filter(({ key }) => !(ofWork && PLAN_LABEL.test(key)));
  const own = [...uncited.filter(({ line }) => !range.isFolded(line)), ...runOnFields(document, range)];
  const ownFirst = own.concat(uncited);
  const values = (label: RegExp): TextAt[] => {
    const field = ownFirst.find(({ key }) => label.test(key));
    return field ? valuesOf(document, field, range) : [];
  };
  const statedVerdict =
    labelledVerdict(document, own, range) ??
    verdictInHeadline(ofWork ? headline.replace(PLAN_APPROVED, 'plan') : headline) ??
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

/** The log's entries in file order. `chronological` sorts them. */
export function readLog(story: StoryFile, title: LogTitle): LogEntry[] {
  return readLogHeads(story, title)
    .map((head) => readEntry(story, head))
    .filter((entry) => entry.timestamp || entry.text.includes('\n') || !isPlaceholder(entry.headline));
}

/** `entries` are in file order. */
export function newestEntry(entries: readonly LogEntry[]): LogEntry | undefined {
  return chronological(entries).at(-1);
}

/** The newest Review Log entry that states a verdict. One that states none is a note. */
export function newestReview(story: StoryFile): LogEntry | undefined {
  return chronological(readLog(story, 'Review Log')).findLast((entry) => entry.statedVerdict !== undefined);
}

export function approvesWithEvidence(entry: LogEntry | undefined): boolean {
  return entry?.verdict === 'approve' && entry.hasRiskEvidence;
}

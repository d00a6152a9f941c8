// The verdict of a Review Log entry. It fails closed: whatever might withhold an approval does.
import { remembered } from '../../../base/remembered.js';
import { expandTabs, indentOf } from '../../../markdown/containers.js';
import type { MarkdownDocument } from '../../../markdown/document.js';
import { type TextAt, valuesOf } from '../../../markdown/field-values.js';
import { type FieldAt, parseField, undecorated, withoutMarkers } from '../../../markdown/fields.js';
import { isPlaceholder } from '../../story-file/sections.js';
import { verdictInHeadline } from '../headline.js';
import { LABELS } from '../labels.js';
import { BEFORE_RUN_ON_LABEL, type EntryParts, indentAt, NAMES_EARLIER_REVIEW } from '../own-fields.js';
import { opensCondition, type ReadVerdict, readVerdict } from '../verdict.js';
import { remarkWordsOf, says } from './phrases.js';
import { judgeRemark, REFUSING_SYMBOL, type RemarkKind } from './remark.js';
import { CONDITION_LABEL, isDecisionLabel, isListLabel } from './review-labels.js';
import {
  answersReview,
  isAdverseField,
  isAdverseValue,
  isBareRejection,
  rulesItselfOut,
  seemsToDecide,
} from './seeming-decision.js';
import { EMPTY_BOX, tickedOption } from './tick-boxes.js';

/** This says that the plan was approved, which approves none of the work. */
const PLAN_APPROVED = /\bplan[ :*`]{1,6}approved\b/gi;
const APPROVAL_WORD = /approved?/i;
const STATES_CONDITION = /^(?:(?:but |approved? )?only (?:if|once|after|when)|provided that|on condition)\b/;

/** A line of the entry, without its bullet. */
interface EntryLine extends TextAt {
  /** The key of the list that the line opens or belongs to, such as `key findings`. */
  list: string | undefined;
}

/** Where an entry states its verdict. */
interface Statement extends TextAt {
  /** The bullets under the verdict. */
  below: TextAt[];
}

/** The lines in which the entry speaks for itself about the work as it is now. */
function ownLines({ document, range, headline }: EntryParts): EntryLine[] {
  const lines: EntryLine[] = [
    { text: headline.split(BEFORE_RUN_ON_LABEL)[0] ?? '', line: range.start, list: undefined },
  ];
  let list: { key: string; indent: number; isBullet: boolean } | undefined;

  for (let line = range.start + 1; line < range.end; line++) {
    const visible = expandTabs(document.visible[line - 1] ?? '');
    if (visible === '' || range.isFolded(line)) continue;

    // Under a label that is no bullet itself, a list needs no indent.
    const [indent, isBullet] = [indentOf(visible), Boolean(document.itemDepths[line - 1])];
    const isInList = list && (indent > list.indent || (indent === list.indent && isBullet && !list.isBullet));
    if (!isInList) {
      const key = parseField(visible)?.key ?? '';
      list = isListLabel(key) || NAMES_EARLIER_REVIEW.test(key) ? { key, indent, isBullet } : undefined;
    }
    lines.push({ text: withoutMarkers(visible), line, list: list?.key });
  }

  return lines.filter(
    ({ list }) => list === undefined || LABELS.keyFindings.test(list) || LABELS.suggestions.test(list),
  );
}

function statementAt({ document, range }: EntryParts, field: FieldAt): Statement {
  const values = valuesOf(document, field, range).filter(({ text }) => !isListLabel(parseField(text)?.key ?? ''));
  const [value, ...below] = values;
  return { text: value?.text ?? '', line: value?.line ?? field.line, below };
}

/** Looks for the verdict at a decision label, in the first line, at `Outcome:` and inside `<details>`, in that order. */
function findStatement(entry: EntryParts): Statement | undefined {
  const decisionField = entry.own.find(({ key }) => isDecisionLabel(key));
  if (decisionField) return statementAt(entry, decisionField);

  const inHeadline = verdictInHeadline(entry.headline.replace(PLAN_APPROVED, 'plan'));
  if (inHeadline) return { text: inHeadline, line: entry.range.start, below: [] };

  const fallback =
    entry.own.find(({ key, value }) => LABELS.outcome.test(key) && readVerdict(value)) ??
    entry.folded.find(({ key }) => isDecisionLabel(key));
  return fallback && statementAt(entry, fallback);
}

/** Whether what precedes the word `approve` on its line cancels it: an empty box, a cross or the start of struck-out text. */
function isCancelled({ visible }: MarkdownDocument, line: number): boolean {
  const [before = ''] = (visible[line - 1] ?? '').replace(/~~[^~]{1,200}~~(?=.*approve)/i, '').split(APPROVAL_WORD, 1);
  const lastBox = before.match(/[☐☑]/g)?.at(-1);
  return lastBox === EMPTY_BOX || before.includes('~~') || REFUSING_SYMBOL.test(before);
}

/** What follows the word `approve`, up to a label that runs on after it. */
function remarkOf(verdictText: string): string {
  const [ownPart = ''] = verdictText.split(BEFORE_RUN_ON_LABEL, 1);
  const text = ownPart.replace(/~~[^~]{1,200}~~|<\/?(?:b|i|em|strong|code|span|br)\b[^<>]{0,200}>|&#?\w{1,8};/g, ' ');
  const word = APPROVAL_WORD.exec(text);
  return word ? text.slice(word.index + word[0].length) : undecorated(text);
}

function judgeBullet(text: string): RemarkKind {
  const isOtherVerdict = isBareRejection(text) || opensCondition(text);
  return isOtherVerdict ? 'objection' : judgeRemark(text);
}

/** Lines such as `Decision: approve` are in every review. */
export const saysVeto: (text: string) => boolean = remembered((text) => says(text, 'vetoes'));

/** Judges a line of an approving entry, other than its verdict and the bullets under that. */
function judgeOtherLine(entry: EntryParts, { text, line, list }: EntryLine): RemarkKind {
  // Reviewers are told that a suggestion never blocks, so even a veto there only raises a doubt.
  if (saysVeto(text)) return LABELS.suggestions.test(list ?? '') ? 'doubtful' : 'objection';
  if (list !== undefined || line === entry.range.start) return 'harmless';

  const field = parseField(text);
  if (STATES_CONDITION.test(remarkWordsOf(field?.value ?? text))) return 'objection';

  if (!field) {
    const isDatedRow = /^\| ?\d{4}-/.test(text);
    const rejects = isDatedRow ? text.split('|').some(isBareRejection) : isBareRejection(text);
    return rejects && !text.startsWith(EMPTY_BOX) ? 'objection' : 'harmless';
  }

  if (CONDITION_LABEL.test(field.key) && !rulesItselfOut(field)) {
    const conditions = valuesOf(entry.document, { ...field, line }, entry.range);
    const isReal = ({ text }: TextAt): boolean => !isPlaceholder(text) && !/^(?:none|no)\b/.test(remarkWordsOf(text));
    return conditions.some(isReal) ? 'objection' : 'harmless';
  }

  return isAdverseField(field) ? 'objection' : 'harmless';
}

/** A second decision that is nested no deeper than the first. `Decision: keep amounts in cents` is no verdict at all. */
function judgeRival(text: string): RemarkKind {
  if (isAdverseValue(text)) return 'objection';
  return readVerdict(text) === 'approve' ? judgeRemark(remarkOf(text)) : 'doubtful';
}

function rivalsOf(entry: EntryParts): TextAt[] {
  const [first, ...later] = entry.own.filter(({ key }) => isDecisionLabel(key));
  if (!first) return [];

  const rivals = later.filter((field) => indentAt(entry.document, field) <= indentAt(entry.document, first));
  return rivals.map((field) => (field.value ? { text: field.value, line: field.line } : statementAt(entry, field)));
}

function unreadable({ text, line }: TextAt): ReadVerdict {
  return { verdict: undefined, statedVerdict: text, verdictLine: line, hasDoubtfulRemark: false };
}

/** An approval stands only if nothing else in its entry takes it back. */
function checkApproval(entry: EntryParts, { text, line, below }: Statement): ReadVerdict {
  const remark = judgeRemark(remarkOf(text));
  const isOnlyInHeadline = line === entry.range.start && !entry.own.some(({ key }) => isDecisionLabel(key));
  const hasConditionBefore = isOnlyInHeadline && says(entry.headline.split(APPROVAL_WORD, 1)[0] ?? '', 'conditions');
  if (remark === 'objection' || hasConditionBefore || isCancelled(entry.document, line))
    return unreadable({ text, line });

  const rivals = rivalsOf(entry).map((rival) => ({ ...rival, kind: judgeRival(rival.text) }));
  const adverse = rivals.find(({ kind }) => kind === 'objection');
  if (adverse) {
    const verdict = readVerdict(adverse.text);
    return { ...unreadable(adverse), verdict: verdict === 'approve' ? undefined : verdict };
  }

  const others = [
    ...below.map((bullet) => ({ ...bullet, kind: judgeBullet(bullet.text) })),
    ...ownLines(entry).map((other) => ({ text: other.text, line: other.line, kind: judgeOtherLine(entry, other) })),
  ];
  const objection = others.find(({ kind }) => kind === 'objection');
  if (objection) return unreadable({ text: `${text}; ${objection.text}`, line: objection.line });

  const hasDoubtfulRemark = remark === 'doubtful' || [...rivals, ...others].some(({ kind }) => kind === 'doubtful');
  return { verdict: 'approve', statedVerdict: text, verdictLine: line, hasDoubtfulRemark };
}

function readStatement(entry: EntryParts, statement: Statement): ReadVerdict {
  const values = [statement, ...statement.below];

  if (values.some(({ text }) => text.includes(EMPTY_BOX))) {
    const allOptions = values.map(({ text }) => text).join(' ');
    const ticked = tickedOption(allOptions);
    if (ticked === undefined) return unreadable({ text: allOptions, line: statement.line });

    const line =
      values.find(({ text }) => text.includes(ticked) && !text.startsWith(EMPTY_BOX))?.line ?? statement.line;
    return readStatement(entry, { text: ticked, line, below: [] });
  }

  const verdict = readVerdict(statement.text);
  return verdict === 'approve' ? checkApproval(entry, statement) : { ...unreadable(statement), verdict };
}

/** Undefined for an entry that is only a note. */
export function readWorkVerdict(entry: EntryParts): ReadVerdict | undefined {
  const statement = findStatement(entry);
  if (statement) return readStatement(entry, statement);

  const isAnswer = answersReview(entry.headline);
  const seeming = ownLines(entry).find(({ text, list }) => seemsToDecide(text, isAnswer || list !== undefined));
  return seeming && unreadable(seeming);
}

// Notices a line that seems to decide on the work, although it has none of the forms that are read as a verdict.
import { type Field, parseField } from '../../../markdown/fields.js';
import { isPlaceholder } from '../../story-file/sections.js';
import { withholdsApproval } from '../verdict.js';
import { clausesOf, holds, remarkWordsOf, says, withoutPhrases } from './phrases.js';
import { REFUSING_SYMBOL } from './remark.js';
import { isDecisionLabel, OUTCOME_LABEL, YES_OR_NO_LABEL } from './review-labels.js';

const YES = /^(?:yes|y|true|ok|approved?|granted|given)$/;
const NO = /^(?:no|nope|false|fail|failed|negative|hold|0)$/;

/** Whether `text` is a rejection and nothing more, as `request_changes` and `abgelehnt` are. */
export function isBareRejection(text: string): boolean {
  const words = remarkWordsOf(text);
  return words !== '' && withoutPhrases(words, 'rejections') === '';
}

/** Whether the value of a label such as `Status:` or `Final decision:` is against the work. */
export function isAdverseValue(value: string): boolean {
  const [firstClause = ''] = clausesOf(value);
  return withholdsApproval(value) || NO.test(firstClause) || isBareRejection(firstClause) || says(value, 'vetoes');
}

/** `Approved: no`, `Status: rejected` and the like. */
export function isAdverseField({ key, value }: Field): boolean {
  if (YES_OR_NO_LABEL.test(key)) return !YES.test(clausesOf(value)[0] ?? '') && !/^[✅✔✓☑👍]/u.test(value);
  return OUTCOME_LABEL.test(key) && isAdverseValue(value);
}

/** `Blocked: no` and `Changes requested: none` name a rejection in order to rule it out. */
export function rulesItselfOut({ value }: Field): boolean {
  return value !== '' && (isPlaceholder(value) || /^(?:no|false|0)$/.test(remarkWordsOf(value)));
}

/** `Review by Ana, decision: later`, or a decision label that lacks its colon. */
function namesDecision(text: string): boolean {
  const beforeColons = text.split(/[:：]/).slice(0, -1);
  if (beforeColons.some((part) => isDecisionLabel(clausesOf(part).at(-1) ?? ''))) return true;

  const words = remarkWordsOf(text).split(' ');
  return words.length <= 3 && isDecisionLabel(words[0] ?? '');
}

/** An entry such as `Addressed the request_changes findings` names a rejection in order to answer it. */
export function answersReview(headline: string): boolean {
  return holds(remarkWordsOf(headline), 'answers');
}

/** `text` is one line, without its bullet. */
export function seemsToDecide(text: string, isInAnswer = false): boolean {
  if (says(text, 'vetoes')) return true;
  if (isInAnswer) return false;

  const field = parseField(text);
  if (field && isAdverseField(field)) return true;
  if (namesDecision(text)) return true;
  if (field && rulesItselfOut(field)) return false;

  const isSymbolicRefusal = REFUSING_SYMBOL.test(text) && /^(?:$|review|[^ ]+$)/.test(remarkWordsOf(text));
  return isSymbolicRefusal || says(text, 'rejections');
}

// The labels that only the Review Log knows, because it has to notice a decision under any name.
import { remembered } from '../../../base/remembered.js';
import { LABELS } from '../labels.js';
import { remarkWordsOf, withoutPhrases } from './phrases.js';

/** What may stand beside the word `decision` in its label: `My final decision (round 2)`. */
const BESIDE_DECISION =
  /\b(?:review|reviewer|reviewers|s|final|finale|overall|my|our|the|new|updated|revised|corrected|merge|qa|security|round|pass|\d+)\b/g;

/** These ask a question, as in `Approved: no`. */
export const YES_OR_NO_LABEL =
  /^(?:approved?|approval|accepted|lgtm|sign(?:ed)? off|mergeable|(?:ready|ok|safe) (?:to|for) merge)$/;

/** These hold a decision only when their value rejects the work. `Status: in review` is none. */
export const OUTCOME_LABEL =
  /^(?:review |final |overall )?(?:review|status|state|outcome|result|recommendation|conclusion|assessment|resolution|vote)$/;

/** Anything under one of these is a condition of the approval beside it. */
export const CONDITION_LABEL =
  /^(?:(?:approval |merge |pre ?)?conditions?(?: (?:of|for) approval)?|conditional on|subject to|blockers?|blocking(?: (?:findings?|issues?))?|must fix|required (?:changes?|fix|fixes|actions?)|(?:changes?|fixes) (?:required|requested|needed)|(?:required |fix )?before merg(?:e|ing))$/;

/** Whether the label is `Decision` or `Verdict`, in any language. */
export const isDecisionLabel: (label: string) => boolean = remembered((label) => {
  if (label.length > 60) return false;

  const words = remarkWordsOf(label).replace(BESIDE_DECISION, '').trim();
  return words !== '' && withoutPhrases(words, 'labels') === '';
});

/** Whether the label introduces one of the lists that every review may have. */
export const isListLabel: (key: string) => boolean = remembered((key) =>
  [LABELS.riskLenses, LABELS.findingClosure, LABELS.keyFindings, LABELS.suggestions].some((label) => label.test(key)),
);

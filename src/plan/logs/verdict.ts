// What the value of a `Decision:` means.
import { remembered } from '../../base/remembered.js';
import { keyOf } from '../../base/text.js';
import { undecorated } from '../../markdown/fields.js';

export type Verdict = 'approve' | 'request_changes' | 'not_reviewable' | 'blocked';

/** What an entry decides. */
export interface ReadVerdict {
  /** Undefined when the entry states none, one that cannot be read, or an approval that does not count. */
  verdict: Verdict | undefined;
  /** The verdict as the entry words it, also when `verdict` is undefined. Undefined for an entry that is only a note. */
  statedVerdict: string | undefined;
  /** In the Review Log, the line that states the verdict, or that takes an approval back. Otherwise the entry's first. */
  verdictLine: number;
  /** True for an approval of work that counts, but whose remark is not plainly harmless. */
  hasDoubtfulRemark: boolean;
}

/** Patterns for the words of each verdict, in lower case and one space apart. */
export const SPELLINGS: readonly [Verdict, string][] = [
  [
    'request_changes',
    'request(?:ed|s)? changes?|changes (?:requested|required|needed)|needs changes|not (?:yet )?approved?|rejected',
  ],
  ['not_reviewable', 'not reviewable'],
  ['blocked', 'blocked'],
  ['approve', 'approved?'],
];

/** A condition stands close to its verdict. Later text is the review's prose. */
export const MAX_VERDICT_LENGTH = 500;

const LEADING = SPELLINGS.map(([verdict, words]) => ({ verdict, pattern: new RegExp(`^(?:${words})(?: |$)`) }));

/** Straight after the word `approve`, these take the approval back. So does a template's `approve | request_changes`. */
const QUALIFIER =
  /^(?:locally|partial(?:ly)?|provisional(?:ly)?|tentative(?:ly)?|in (?:part|principle)|only|but|except|after(?! (?:a )?(?:re |second )?review)|when|for local|revoked|withdrawn|superseded|with (?:\w+ )?(?:conditions?|changes|reservations)|(?:or )?(?:request changes|not reviewable|blocked))\b/;

/** At the start of a clause, these set a condition. */
const CONDITION =
  /^(?:(?:but|only|and) )*(?:only after|only when|if|once|unless|until|provided|assuming|as long as|on condition)\b/;

/** The same for a bullet under the verdict. A bare `if` or `once` is left out, because there it more often starts advice. */
const CONDITION_BULLET =
  /^(?:(?:but )?only (?:if|once|after|when)|provided that|on condition|conditional|subject to|pending)\b/;

const STILL_OPEN =
  /\b(?:pending|awaiting|conditional(?:ly)?|contingent|subject to|still (?:red|failing|fails|required|needed))\b/;
const SETTLED = /\b(?:are|is|were|was|been)(?: now| all)? (?:closed|resolved|addressed|fixed)\b/;
const NEGATION = /\b(?:no|not|nothing|none|without|zero)\b/;

/** `sign-off is pending` leaves something open. `nothing pending` and `the pending findings are closed` do not. */
function leavesSomethingOpen(clause: string): boolean {
  const open = STILL_OPEN.exec(clause);
  if (!open) return false;

  const before = clause.slice(0, open.index);
  const isSettledNow = open[0] === 'pending' && /\b(?:all|the) $/.test(before) && SETTLED.test(clause);
  return !NEGATION.test(before) && !isSettledNow;
}

function clausesOf(sentence: string): string[] {
  return sentence.split(/[,;:(–—]| - /).map(keyOf);
}

function isConditional(text: string, wordsAfterVerdict: string): boolean {
  // A name such as `pending_orders` is no condition.
  const sentences = text.replace(/\bpending[-_]\w/g, '').split(/[.!] /);
  const [firstSentence = ''] = sentences;

  // In `approve. If the cart grows, add an index.` the verdict is a whole sentence, and the `if` starts advice.
  const sentenceGoesOn = keyOf(firstSentence).includes(' ');
  if (sentenceGoesOn && (QUALIFIER.test(wordsAfterVerdict) || CONDITION.test(wordsAfterVerdict))) return true;
  if (clausesOf(firstSentence).some((clause) => CONDITION.test(clause))) return true;

  return sentences.flatMap(clausesOf).some(leavesSomethingOpen);
}

/** The verdict that `value` leads with. Undefined for a conditional approval, and for anything unknown. */
export const readVerdict: (value: string) => Verdict | undefined = remembered((value) => {
  const text = undecorated(value.slice(0, MAX_VERDICT_LENGTH)).trim();
  const words = keyOf(text);
  const found = LEADING.find(({ pattern }) => pattern.test(words));
  if (found?.verdict !== 'approve') return found?.verdict;

  const standsAlone = !words.includes(' ');
  if (standsAlone) return text.includes('?') ? undefined : 'approve';

  const isQuestion = /^[^ ]*\?/.test(text);
  return isQuestion || isConditional(text, words.replace(found.pattern, '')) ? undefined : 'approve';
});

/** Whether `value` is an adverse verdict or a conditional approval. Words that are no verdict withhold nothing. */
export function withholdsApproval(value: string): boolean {
  const words = keyOf(undecorated(value.slice(0, MAX_VERDICT_LENGTH)));
  return LEADING.some(({ pattern }) => pattern.test(words)) && readVerdict(value) !== 'approve';
}

/** Whether a bullet under a verdict makes it depend on something. */
export function opensCondition(text: string): boolean {
  return CONDITION_BULLET.test(keyOf(text.slice(0, MAX_VERDICT_LENGTH)));
}

import { keyOf } from '../../base/text.js';
import { undecorated } from '../../markdown/fields.js';

export type Verdict = 'approve' | 'request_changes' | 'not_reviewable' | 'blocked';

const SPELLINGS: readonly [Verdict, string][] = [
  [
    'request_changes',
    'request(?:ed|s)? changes?|changes (?:requested|required|needed)|needs changes|not (?:yet )?approved?|rejected',
  ],
  ['not_reviewable', 'not reviewable'],
  ['blocked', 'blocked'],
  ['approve', 'approved?'],
];
const LEADING = SPELLINGS.map(([verdict, words]) => ({ verdict, pattern: new RegExp(`^(?:${words})(?: |$)`) }));
const ANY_VERDICT = new RegExp(
  `\\b(?:${SPELLINGS.map(([, words]) => words.replaceAll(' ', '[ _-]')).join('|')})\\b(?!-)`,
  'gi',
);

/** Straight after the word `approve`, these take the approval back. So does a template's `approve | request_changes`. */
const QUALIFIER =
  /^(?:locally|partial(?:ly)?|provisional(?:ly)?|tentative(?:ly)?|in (?:part|principle)|only|but|except|after(?! (?:a )?(?:re |second )?review)|when|for local|revoked|withdrawn|superseded|with (?:\w+ )?(?:conditions?|changes|reservations)|(?:or )?(?:request changes|not reviewable|blocked))\b/;
/** At the start of any clause, these set a condition. */
const CONDITION =
  /^(?:(?:but|only|and) )*(?:only after|only when|if|once|unless|until|provided|assuming|as long as|on condition)\b/;
/** Anywhere, these leave something open, unless they follow a negation: `nothing pending`. */
const STILL_OPEN =
  /\b(?:pending|awaiting|conditional(?:ly)?|contingent|subject to|still (?:red|failing|fails|required|needed))\b/;
/** `the pending findings are closed` leaves nothing open. */
const SETTLED = /\b(?:are|is|were|was|been)(?: now| all)? (?:closed|resolved|addressed|fixed)\b/;
const NEGATION = /\b(?:no|not|nothing|none|without|zero)\b/;
/** A condition stands close to its verdict. Later text is the review's prose. */
const MAX_VERDICT_LENGTH = 500;

function isConditional(text: string, afterVerdict: string): boolean {
  const sentences = text.replace(/\bpending[-_]\w/g, '').split(/[.!] /);
  const clausesOf = (sentence: string): string[] => sentence.split(/[,;:(–—]| - /).map(keyOf);
  const leavesOpen = (clause: string): boolean => {
    const open = STILL_OPEN.exec(clause);
    if (!open || NEGATION.test(clause.slice(0, open.index))) return false;
    return open[0] !== 'pending' || !/\b(?:all|the) $/.test(clause.slice(0, open.index)) || !SETTLED.test(clause);
  };
  const first = clausesOf(sentences[0] ?? '');
  const continues = keyOf(sentences[0] ?? '').includes(' ');
  return (
    (continues && (QUALIFIER.test(afterVerdict) || CONDITION.test(afterVerdict))) ||
    first.some((clause) => CONDITION.test(clause)) ||
    sentences.flatMap(clausesOf).some(leavesOpen)
  );
}

/** The verdict that `value` leads with. Undefined for a conditional approval, and for anything unknown. */
export function readVerdict(value: string): Verdict | undefined {
  const text = undecorated(value.slice(0, MAX_VERDICT_LENGTH)).trim();
  const words = keyOf(text);
  const found = LEADING.find(({ pattern }) => pattern.test(words));
  if (found?.verdict !== 'approve') return found?.verdict;
  if (!words.includes(' ')) return text.includes('?') ? undefined : 'approve';
  return isConditional(text, words.replace(found.pattern, '')) || /^[^ ]*\?/.test(text) ? undefined : 'approve';
}

/** Whether `value` is an adverse verdict or a conditional approval, unlike an approval or words that are no verdict. */
export function withholdsApproval(value: string): boolean {
  const words = keyOf(undecorated(value.slice(0, MAX_VERDICT_LENGTH)));
  return LEADING.some(({ pattern }) => pattern.test(words)) && readVerdict(value) !== 'approve';
}

/** A bare `if` or `once` is left out: under an approval it more often starts advice. */
const CONDITION_BULLET =
  /^(?:(?:but )?only (?:if|once|after|when)|provided that|on condition|conditional|subject to|pending)\b/;

/** Whether a bullet under a verdict makes it depend on something. */
export function opensCondition(text: string): boolean {
  return CONDITION_BULLET.test(keyOf(text.slice(0, MAX_VERDICT_LENGTH)));
}

/** What may come just before a verdict that a first line states, and what makes it a wish or a memory instead. */
const INTRODUCTION = /(?:^|review|verdict|decision|plan|[:,;(–—→>.-])$/i;
const HEDGE =
  /\b(?:not|cannot|never|be|being|until|once|if|when|after|before|previously|was|conditionally|partially|partly)\b|n't\b/i;

/** What may come just after one. Before any other word it only describes a thing: `approved scope`, `blocked users`. */
const SEQUEL =
  /^(?:$| ?[^\p{L} ]| (?:\w+ly|by|with|without|on|in|at|for|as|after|and|but|because|due|since|if|once|until|unless|when|pending|subject|except|again|via|from)\b)/iu;
const EARLIER = /\b(?:previous|prior|earlier|original|last) (?:verdict|decision|review)\W{0,3}$/i;

/** The part of an entry's first line that states a verdict, as in `Plan review APPROVED.` */
export function verdictInHeadline(headline: string): string | undefined {
  const text = headline.slice(0, MAX_VERDICT_LENGTH).replace(/[*`]/g, '');
  for (const { 0: word, index } of text.matchAll(ANY_VERDICT)) {
    const before = text.slice(0, index).trimEnd();
    const standsOut = word === word.toUpperCase() || word.includes('_');
    // The end of a hyphenated word, as in `pre-approved`.
    if (/\w-$/.test(text.slice(0, index))) continue;
    if (EARLIER.test(before) || (!standsOut && !SEQUEL.test(text.slice(index + word.length)))) continue;
    if (INTRODUCTION.test(before) || (standsOut && !HEDGE.test(before.split(/[:;–—]/).at(-1) ?? '')))
      return text.slice(index);
  }
  return undefined;
}

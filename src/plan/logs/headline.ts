// Some entries state their verdict only in their first line: `Plan review APPROVED.`
// The same words also turn up there as prose, as in `Review of the approved suppliers list`.
import { MAX_VERDICT_LENGTH, SPELLINGS } from './verdict.js';

const ANY_SPELLING = SPELLINGS.map(([, words]) => words.replaceAll(' ', '[ _-]')).join('|');
const VERDICT_WORD = new RegExp(`\\b(?:${ANY_SPELLING})\\b(?!-)`, 'gi');

/** What comes just before a verdict that is being stated: `Review: approved`. */
const INTRODUCTION = /(?:^|review|verdict|decision|plan|[:,;(–—→>.-])$/i;

/** After one of these words a verdict is only hoped for or recalled, as in `will be APPROVED tomorrow`. */
const HEDGE =
  /\b(?:not|cannot|never|be|being|until|once|if|when|after|before|previously|was|conditionally|partially|partly)\b|n't\b/i;

/** What may follow a verdict. Before any other word it only describes a thing: `approved scope`, `blocked users`. */
const SEQUEL =
  /^(?:$| ?[^\p{L} ]| (?:\w+ly|by|with|without|on|in|at|for|as|after|and|but|because|due|since|if|once|until|unless|when|pending|subject|except|again|via|from)\b)/iu;

const EARLIER_VERDICT = /\b(?:previous|prior|earlier|original|last) (?:verdict|decision|review)\W{0,3}$/i;

function isStated(before: string, word: string, after: string): boolean {
  const endsHyphenatedWord = /\w-$/.test(before);
  const lead = before.trimEnd();
  if (endsHyphenatedWord || EARLIER_VERDICT.test(lead)) return false;

  // Prose does not write `APPROVED` or `request_changes`, so these need no introduction.
  const standsOut = word === word.toUpperCase() || word.includes('_');
  if (!standsOut) return INTRODUCTION.test(lead) && SEQUEL.test(after);

  const ownClause = lead.split(/[:;–—]/).at(-1) ?? '';
  return INTRODUCTION.test(lead) || !HEDGE.test(ownClause);
}

/** The first line from its verdict onwards, if it states one. */
export function verdictInHeadline(headline: string): string | undefined {
  const text = headline.slice(0, MAX_VERDICT_LENGTH).replace(/[*`]/g, '');

  for (const { 0: word, index } of text.matchAll(VERDICT_WORD)) {
    if (isStated(text.slice(0, index), word, text.slice(index + word.length))) return text.slice(index);
  }

  return undefined;
}

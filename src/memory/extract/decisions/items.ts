// Decisions and alternatives as the one-line items of a summary.
import { shorten } from '../../../base/one-line.js';
import { keyOf } from '../../../base/text.js';
import { VERDICT_LABEL, WINNER_LABEL } from '../../conventions.js';
import { saysRejected } from '../options/chosen.js';
import { statementOf } from '../options/option-names.js';
import { sentencesOf, throughSentenceEnd } from '../sentences.js';
import { ANTI_PATTERN_WORDS, PATTERN_WORDS } from '../vocabulary.js';
import type { Decision, JudgedAlternative } from './records.js';

export interface Wording {
  /** The whole line. */
  text: string;
  /** Its subject alone. */
  name: string;
  /** Whether its words make a decision a pattern, or an alternative an anti-pattern. */
  isPattern: boolean;
}

export interface Item extends Wording {
  /** Counts the epic's records from 0. A decision and its alternatives have the same number. */
  record: number;
  /** The file that it came from. */
  source: string;
}

function bold(text: string): string {
  const inner = text.replaceAll('**', '').trim();
  return inner && `**${inner}**`;
}

function line(head: string, body: string, valuesByLabel: Record<string, string>): string {
  const tail = Object.entries(valuesByLabel).map(([label, value]) => value && `**${label}:** ${value}`);
  return [[bold(head), body].filter(Boolean).join(' — '), ...tail].filter(Boolean).join(' ');
}

/** The words before the first full stop, dash or reason. */
function leadOf(text: string): string {
  const boldLead = /^\*\*([^*]+[^*:])\*\*/.exec(text)?.[1];
  return boldLead ?? throughSentenceEnd(text).split(/ [—–] | \*\*|,? (?:because|porque) /, 1)[0] ?? text;
}

const REASON = /\b(?:because|since|so that|to avoid|porque|pois|para evitar)\b.*/;

function isOnlyAnId(subject: string): boolean {
  return !/\p{L}{3}|\p{Lo}/u.test(subject.replace(/\b(?:decis\S+|ADR)/giu, ''));
}

/** Only the statement counts. `Log refunds, because fraud patterns are slow` makes no pattern. */
function statesPattern(decision: Decision): boolean {
  if (!/padr|pattern|conven/i.test(`${decision.subject} ${decision.choice}`)) return false;

  const statements = [decision.subject, ...sentencesOf(statementOf(decision))];
  return statements.some((text) => PATTERN_WORDS.test(keyOf(text).replace(REASON, '')));
}

/** `story` names the story that it came from, if any. */
export function decisionItem(decision: Decision, story: string): Wording {
  const { subject, choice, why, consequence } = decision;

  return {
    text: line(subject, choice, { Why: why, Consequence: consequence, Story: story }),
    name: isOnlyAnId(subject) && choice ? leadOf(choice) : subject,
    isPattern: statesPattern(decision),
  };
}

/** Every alternative repeats these, and the decision's own line has them whole. */
const LONGEST_WINNER = 300;
const LONGEST_REPEATED_REASON = 1000;

const winners = new WeakMap<Decision, { winner: string; reason: string }>();

/** What won, in a few words: the option that was picked, else the decision's first sentence. And why it won. */
function winnerOf(decision: Decision): { winner: string; reason: string } {
  const known = winners.get(decision);
  if (known) return known;

  const statement = statementOf(decision);
  const sentence = throughSentenceEnd(statement);
  const needsRest = /:\**$/.test(sentence) && !isOnlyAnId(decision.subject);
  const name = decision.option ?? (needsRest ? decision.subject : sentence);
  const winner = shorten(name.replaceAll('**', '').replace(/^Decision(?: \d+)?: /, ''), LONGEST_WINNER);

  const why = decision.why.replace(/ \*\*Context:\*\*.*/, '') || /\b(?:because|porque) .*/.exec(statement)?.[0] || '';
  const found = { winner, reason: why.length > LONGEST_REPEATED_REASON || winner.includes(why) ? '' : why };
  winners.set(decision, found);
  return found;
}

/** A name alone, such as `Threads.`, gives no reason. */
function hasOwnReason({ name, text }: JudgedAlternative): boolean {
  if (name !== '') return text !== '';
  return REASON.test(keyOf(text)) || /[.:;] \S| [—–→-] |\(/.test(text);
}

/** The labels that make an alternative's line true when it is shown alone. */
function verdictLabels(alternative: JudgedAlternative): Record<string, string> {
  const { verdict, decision } = alternative;
  const subject = decision && !isOnlyAnId(decision.subject) ? decision.subject.replaceAll('**', '') : '';
  if (verdict !== 'rejected') return { [VERDICT_LABEL]: verdict, Under: subject };
  if (!decision) return { [VERDICT_LABEL]: saysRejected(alternative) ? '' : verdict };

  const { winner, reason } = winnerOf(decision);
  return {
    [WINNER_LABEL]: winner,
    'Why that won': hasOwnReason(alternative) ? '' : reason,
    Under: subject.includes(winner) ? '' : subject,
  };
}

export function alternativeItem(alternative: JudgedAlternative, story: string): Wording {
  const { name, text, verdict } = alternative;

  return {
    text: line(name, text, { ...verdictLabels(alternative), Story: story }),
    name: name || leadOf(text),
    isPattern: verdict === 'rejected' && ANTI_PATTERN_WORDS.test(keyOf(`${name} ${text}`)),
  };
}

/** The first of each set of items that read the same. */
export function distinct(items: readonly Item[], keyOfItem: (item: Item) => string = ({ text }) => text): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(keyOfItem(item)) && seen.add(keyOfItem(item)));
}

/** Only decisions qualify: a convention that the epic rejected is not one that it produced. */
export function patternsAmong(decisions: readonly Item[]): Item[] {
  return distinct(
    decisions.filter(({ isPattern }) => isPattern),
    ({ text }) => text.replace(/ \*\*Story:\*\* .*/, ''),
  );
}

/** Only what was rejected qualifies, and by name, since the summary lists it already. */
export function antiPatternsAmong(alternatives: readonly Item[]): Item[] {
  const matching = alternatives.filter(({ isPattern }) => isPattern);
  return distinct(matching.map((item) => ({ ...item, text: item.name })));
}
